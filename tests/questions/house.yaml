# A home with more kinds of entity than the demo has, and names that don't say what things are.
areas:
  - {id: lounge, name: Lounge, floor: Ground Floor}
  - {id: kitchen, name: Kitchen, floor: Ground Floor}
  - {id: entry, name: Entry, floor: Ground Floor}
  - {id: laundry, name: Laundry Room, floor: Ground Floor}
  - {id: master, name: Master Bedroom, floor: Upstairs}
  - {id: nursery, name: Nursery, floor: Upstairs}
  - {id: yard, name: Backyard}
devices:
  - {id: lock, name: Smart Lock, area: entry}
  - {id: nest, name: Nest, area: lounge}
  - {id: plug, name: Desk Plug, area: lounge}
entities:
  - {id: light.lounge, name: Lounge Light, area: lounge, state: on, attributes: {supported_color_modes: [rgb], brightness: 128, rgb_color: [0, 0, 255]}}
  - {id: light.counter, name: Counter, area: kitchen, state: off}
  - {id: light.pendant, name: Pendant, area: kitchen, state: on}
  - {id: light.reading_master, name: Reading Lamp, area: master, state: on}
  - {id: light.reading_nursery, name: Reading Lamp, area: nursery, state: off}
  - {id: light.love_seat, name: Love Seat Lamp, area: lounge, state: off}
  - {id: switch.power_strip, name: Power Strip, area: lounge, state: off}
  - {id: switch.desk_plug, name: Desk Plug, device: plug, state: on, attributes: {device_class: outlet}}
  - {id: sensor.desk_power, name: Desk Plug Power, device: plug, state: 42.5, attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.desk_energy, name: Desk Plug Energy, device: plug, state: 10, attributes: {device_class: energy, state_class: total_increasing, unit_of_measurement: kWh}}
  - {id: lock.smart_lock, name: Smart Lock, device: lock, state: locked}
  - {id: sensor.lock_battery, name: Smart Lock Battery, device: lock, state: 12, attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: lock.back_door, name: Back Door, area: kitchen, state: unlocked}
  - {id: binary_sensor.back_door, name: Back Door, area: kitchen, state: off, attributes: {device_class: door}}
  - {id: binary_sensor.nursery_window, name: Nursery Window, area: nursery, state: on, attributes: {device_class: window}}
  - {id: binary_sensor.kitchen_window, name: Kitchen Window, area: kitchen, state: off, attributes: {device_class: window}}
  - {id: binary_sensor.kitchen_motion, name: Kitchen Motion, area: kitchen, state: on, attributes: {device_class: motion}}
  - {id: binary_sensor.leak, name: Leak Sensor, area: laundry, state: off, attributes: {device_class: moisture}}
  - {id: binary_sensor.smoke, name: Smoke Alarm, area: entry, state: off, attributes: {device_class: smoke}}
  - {id: binary_sensor.remote_battery, name: Remote Battery, state: on, attributes: {device_class: battery}}
  - {id: cover.blinds, name: Blinds, area: master, state: open, attributes: {device_class: blind, current_position: 40}}
  - {id: cover.garage, name: Garage Door Opener, state: closed, attributes: {device_class: garage}}
  - {id: valve.sprinklers, name: Sprinklers, area: yard, state: open}
  - {id: fan.nursery, name: Nursery Fan, area: nursery, state: on, attributes: {percentage: 33}}
  - {id: climate.nest, name: Nest, device: nest, state: cool, attributes: {current_temperature: 24, temperature: 22, current_humidity: 48}}
  - {id: media_player.sonos, name: Sonos, area: kitchen, state: playing, attributes: {device_class: speaker, volume_level: 0.25, media_title: Blue in Green, media_artist: Miles Davis}}
  - {id: media_player.lg, name: LG, area: lounge, state: off, attributes: {device_class: tv}}
  - {id: vacuum.rosie, name: Rosie, area: lounge, state: cleaning, attributes: {battery_level: 71}}
  - {id: alarm_control_panel.house, name: Alarm, state: disarmed}
  - {id: sensor.nursery_temperature, name: Nursery Temperature, area: nursery, state: 20, attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.nursery_humidity, name: Nursery Humidity, area: nursery, state: 65, attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.master_climate, name: Aqara, area: master, state: 64.4, attributes: {device_class: temperature, unit_of_measurement: °F}}
  - {id: sensor.freezer, name: Freezer Temperature, area: kitchen, state: -18, attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.yard, name: Yard Thermometer, area: yard, state: 29, attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.co2, name: Air Monitor, area: master, state: 1240, attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}}
  - {id: sensor.washer, name: Washer Status, area: laundry, state: running}
  - {id: sensor.water_usage, name: Water Usage, state: 310, attributes: {device_class: water, unit_of_measurement: L}}
  - {id: sensor.bins, name: Next Bin Collection, state: "2026-03-06", attributes: {device_class: date}}
  - {id: person.maya, name: Maya, state: home}
  - {id: person.tom, name: Tom, state: Work}
  - {id: todo.groceries, name: Groceries, attributes: {todo_items: [{summary: rice}]}}
  - {id: todo.aldi, name: Aldi}
  - id: todo.chores
    name: Chores
    attributes:
      todo_items: [{summary: Ring the plumber}, {summary: Fix the gate, due: "2026-03-05"}]
  - id: calendar.family
    name: Family
    attributes:
      events:
        - {summary: Piano lesson, location: Home, start: "2026-03-04T16:00", end: "2026-03-04T16:45"}
        - {summary: Lunch with Priya, location: Cafe Rio, description: Return her umbrella, start: "2026-03-05T12:30", end: "2026-03-05T13:30"}
        - {summary: Swimming, location: City Pool, start: "2026-03-06T07:00", end: "2026-03-06T08:00"}
        - {summary: Swimming, location: City Pool, start: "2026-03-08T07:00", end: "2026-03-08T08:00"}
        - {summary: Grandma's birthday, start: "2026-06-02", end: "2026-06-03"}
  - id: calendar.work
    name: Work
    attributes:
      events:
        - {summary: Budget meeting, start: "2026-03-05T09:00", end: "2026-03-05T10:00"}
