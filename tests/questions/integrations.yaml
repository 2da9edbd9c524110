# Entities as their integrations name them, which is seldom as people do.
areas:
  - {id: hall, name: Hall, aliases: [门厅]}
  - {id: den, name: Den}
  - {id: kitchen, name: Kitchen}
devices:
  - {id: kia, name: Niro}
  - {id: lg, name: Front Load}
entities:
  - {id: sensor.niro_battery, name: Niro Battery Level, device: kia, state: 74, attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.niro_odometer, name: Niro Odometer, device: kia, state: 20400, attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: sensor.niro_range, name: Niro Total Driving Range, device: kia, state: 310, attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: sensor.pixel_battery, name: Pixel 9 Battery level, state: 15, attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.oral_b, name: Oral-B Battery, state: 90, attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.front_load_left, name: Front Load Remaining time, device: lg, state: 75, attributes: {unit_of_measurement: min, icon: "mdi:washing-machine"}}
  - {id: sensor.front_load_state, name: Front Load Run state, device: lg, state: run, attributes: {icon: "mdi:washing-machine"}}
  - {id: sensor.envoy_today, name: Envoy 1221 Energy production today, state: 6.2, attributes: {device_class: energy, state_class: total_increasing, unit_of_measurement: kWh}}
  - {id: sensor.envoy_lifetime, name: Envoy 1221 Lifetime energy production, state: 9100, attributes: {device_class: energy, state_class: total_increasing, unit_of_measurement: kWh}}
  - {id: sensor.p1_power, name: Electricity Meter Power, state: 530, attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.kettle_power, name: Kettle Power, state: 0, attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.garbage, name: Garbage pickup, state: "2026-03-06", attributes: {device_class: date}}
  - {id: sensor.aquarium, name: Aquarium Temperature, state: 25.5, attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.radon, name: Airthings Wave Radon, state: 48, attributes: {unit_of_measurement: Bq/m³}}
  - {id: sensor.outdoor, name: Outdoor Temperature, state: -2, attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: climate.hall, name: Thermostat, area: hall, state: heat, attributes: {current_temperature: 20, temperature: 21}}
  - {id: climate.den, name: Den Thermostat, area: den, state: heat_cool, attributes: {current_temperature: 21, target_temp_low: 19, target_temp_high: 24}}
  - {id: lock.front, name: Front Door, aliases: [前门], area: hall, state: locked}
  - {id: binary_sensor.back, name: Back Door Contact, area: kitchen, state: on, attributes: {device_class: door}}
  - {id: light.sink, name: Sink Spot, area: kitchen, state: on}
  - {id: light.island, name: Island Pendant, area: kitchen, state: on}
  - {id: light.kitchen, name: Kitchen Group, area: kitchen, state: on, attributes: {entity_id: [light.sink, light.island]}}
  - {id: person.lan, name: Lan, aliases: [小兰], state: Work}
  - {id: sun.sun, name: Sun, state: above_horizon, attributes: {next_rising: "2026-03-05T06:38:00+00:00", next_setting: "2026-03-04T17:47:00+00:00"}}
