# A farmhouse with odd and repeated names.
areas:
  - {id: lounge, name: Lounge, floor: Downstairs}
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: mud, name: Mudroom, floor: Downstairs}
  - {id: nursery, name: Nursery, floor: Upstairs}
  - {id: ava, name: "Ava's Room", floor: Upstairs}
  - {id: main, name: Primary Bedroom, floor: Upstairs}
  - {id: barn, name: Barn}
  - {id: patio, name: Back Patio}
devices:
  - {id: lounge, name: Satellite, area: lounge}
  - {id: kitchen, name: Satellite, area: kitchen}
  - {id: nursery, name: Satellite, area: nursery}
  - {id: main, name: Satellite, area: main}
entities:
  - {id: light.arc, name: Arc Lamp, area: lounge, state: "on", attributes: &dim {brightness: 102, color_mode: brightness, supported_color_modes: [brightness]}}
  - {id: light.lounge, name: Ceiling Light, area: lounge, state: "off", attributes: *dim}
  - {id: light.main, name: Ceiling Light, area: main, state: "on", attributes: *dim}
  - {id: light.island, name: Island Pendants, area: kitchen, state: "on", attributes: *dim}
  - {id: light.cabinet, name: Under-Cabinet LED Strip, area: kitchen, state: "off", attributes: *dim}
  - {id: light.night, name: Night Light, area: nursery, state: "on", attributes: *dim}
  - {id: light.ava, name: Light, area: ava, state: "off", attributes: *dim}
  - {id: light.barn, name: Barn Floodlight, area: barn, state: "off"}
  - {id: light.string, name: String Lights, area: patio, state: "off"}
  - {id: switch.coffee, name: Coffee Maker, area: kitchen, state: "off"}
  - {id: switch.heater, name: Space Heater, area: nursery, state: "off"}
  - {id: switch.pump, name: Well Pump, area: barn, state: "on"}
  - {id: fan.main, name: Dyson TP07, area: main, state: "off", attributes: {percentage: 0, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: cover.barn, name: Barn Door, area: barn, state: closed, attributes: {device_class: garage, supported_features: [open, close]}}
  - {id: cover.shade, name: Blackout Shade, area: nursery, state: open,
     attributes: {device_class: shade, current_position: 100, supported_features: [open, close, set_position]}}
  - {id: lock.mud, name: Side Door Deadbolt, area: mud, state: unlocked}
  - {id: lock.front, name: Front Door, area: lounge, state: locked}
  - {id: valve.garden, name: Garden Sprinklers, area: patio, state: closed, attributes: {device_class: water, supported_features: [open, close]}}
  - {id: climate.ecobee, name: Ecobee, area: lounge, state: heat,
     attributes: {temperature: 20, current_temperature: 19, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: media_player.sonos, name: Sonos One, area: kitchen, state: playing,
     attributes: {device_class: speaker, media_title: Blue Train, volume_level: 0.4, media_track: 3, supported_features: [play, pause, volume_set, next_track, previous_track]}}
  - {id: vacuum.dusty, name: Dusty, area: mud, state: docked, attributes: {battery_level: 64, supported_features: [start, stop, pause, return_home, state]}}
  - {id: sensor.nursery, name: Aqara Temperature, area: nursery, state: "17.5", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.damp, name: Aqara Humidity, area: nursery, state: "58", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.freezer, name: Chest Freezer Temperature, area: barn, state: "-18", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.lock, name: Front Door Battery, area: lounge, state: "12", attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.pump, name: Well Pump Power, area: barn, state: "740", attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.washer, name: Washer Status, area: mud, state: rinsing}
  - {id: binary_sensor.window, name: Kitchen Window, area: kitchen, state: "on", attributes: {device_class: window}}
  - {id: binary_sensor.motion, name: Motion Sensor, area: barn, state: "on", attributes: {device_class: motion}}
  - {id: binary_sensor.leak, name: Leak Sensor, area: mud, state: "off", attributes: {device_class: moisture}}
  - {id: person.ava, name: Ava, state: not_home}
  - {id: sun.sun, name: Sun, state: above_horizon}
  - id: weather.home
    name: Forecast Home
    state: cloudy
    attributes:
      {temperature: 7, temperature_unit: °C, humidity: 81, wind_speed: 23, wind_speed_unit: km/h, supported_features: [forecast_daily],
       forecast: [{condition: cloudy, temperature: 9, templow: 3}, {condition: rainy, temperature: 13, templow: 4, precipitation_probability: 80}]}
  - {id: todo.groceries, name: Groceries, attributes: {supported_features: [create_todo_item, delete_todo_item, update_todo_item], todo_items: [{summary: Oat milk}, {summary: Apples}]}}
  - {id: todo.chores, name: Chores, attributes: {supported_features: [create_todo_item, delete_todo_item, update_todo_item], todo_items: [{summary: Fix the fence}, {summary: Email Priya}, {summary: Pay the water bill}]}}
  - id: calendar.family
    name: Family
    attributes:
      events:
        - {summary: Dentist, location: Elm Street Clinic, start: "2025-04-02 14:00+00:00", end: "2025-04-02 15:00+00:00"}
        - {summary: Lunch with Marco, location: Cafe Roma, description: Bring the contract, start: "2025-04-03 12:30+00:00", end: "2025-04-03 13:30+00:00"}
        - {summary: Soccer practice, start: "2025-04-05 09:00+00:00", end: "2025-04-05 10:30+00:00"}
        - {summary: "Mom's Birthday", start: "2025-04-11", end: "2025-04-12"}
