# Numbered and branded names, a group, a band, blinds that only tilt, and a player in a child's room.
areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: snug, name: Snug, floor: Downstairs}
  - {id: terrace, name: Terrace}
  - {id: office, name: Office, floor: Upstairs}
  - {id: child, name: "Ada's Room", floor: Upstairs}
entities:
  - {id: light.spot_1, name: Spot 1, area: office, state: "off", attributes: &dim {supported_color_modes: [brightness]}}
  - {id: light.spot_2, name: Spot 2, area: office, state: "off", attributes: *dim}
  - {id: light.spot_12, name: Spot 12, area: office, state: "off", attributes: *dim}
  - {id: light.down_1, name: 筒灯1, area: snug, state: "off", attributes: *dim}
  - {id: light.down_2, name: 筒灯2, area: snug, state: "off", attributes: *dim}
  - {id: light.west, name: Terrace West, area: terrace, state: "off", attributes: *dim}
  - {id: light.east, name: Terrace East, area: terrace, state: "off", attributes: *dim}
  - {id: light.bulb, name: TRADFRI bulb GU10 400lm, area: child, state: "on", attributes: *dim}
  - {id: light.group, name: Kitchen Lights, area: kitchen, state: "on", attributes: {entity_id: [light.hob, light.sink]}}
  - {id: light.hob, name: Hob Strip, area: kitchen, state: "on"}
  - {id: light.sink, name: Sink Pendant, area: kitchen, state: "on"}
  - {id: switch.filter, name: Filter X2, area: office, state: "off"}
  - {id: switch.boiler, name: Sonoff Boiler Switch 1, state: "off"}
  - {id: water_heater.tank, name: Hot Water, state: "on", attributes: {temperature: 52}}
  - {id: cover.slats, name: Office Blinds, area: office, state: open, attributes: {device_class: blind, supported_features: 240}}
  - {id: alarm_control_panel.house, name: Alarmo, state: armed_home}
  - {id: climate.nest, name: Nest Thermostat, state: heat, attributes: {temperature: 18, hvac_modes: [heat, "off"]}}
  - {id: climate.radiator, name: Office Radiator, area: office, state: heat, attributes: {temperature: 17, hvac_modes: [heat, "off"]}}
  - id: climate.band
    name: Snug Thermostat
    area: snug
    state: heat_cool
    attributes: {supported_features: 387, hvac_modes: [heat, cool, heat_cool], target_temp_low: 19, target_temp_high: 24}
  - id: climate.split
    name: 空调
    area: child
    state: "off"
    attributes: {temperature: 22, hvac_modes: [cool, "off"], fan_modes: [low, medium, high], fan_mode: high}
  - {id: media_player.kitchen, name: Sonos Era, area: kitchen, state: idle, attributes: {device_class: speaker, volume_level: 0.2}}
  - {id: media_player.child, name: Nest Audio, area: child, state: playing, attributes: {device_class: speaker, volume_level: 0.5}}
