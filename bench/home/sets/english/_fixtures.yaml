# A house for the English requests.
areas:
  - {id: kitchen, name: Kitchen, floor: Ground Floor}
  - {id: lounge, name: Living Room, floor: Ground Floor}
  - {id: entry, name: Entryway, floor: Ground Floor}
  - {id: garage, name: Garage, floor: Ground Floor}
  - {id: master, name: Master Bedroom, floor: Upstairs}
  - {id: kids, name: Kids' Room, floor: Upstairs}
  - {id: study, name: Study, floor: Upstairs}
  - {id: yard, name: Backyard, floor: Outdoors}
devices:
  - {id: kitchen_speaker, name: Satellite, area: kitchen}
  - {id: lounge_speaker, name: Satellite, area: lounge}
  - {id: entry_speaker, name: Satellite, area: entry}
  - {id: garage_speaker, name: Satellite, area: garage}
  - {id: master_speaker, name: Satellite, area: master}
  - {id: kids_speaker, name: Satellite, area: kids}
  - {id: study_speaker, name: Satellite, area: study}
  - {id: yard_speaker, name: Satellite, area: yard}
entities:
  - {id: light.island, name: Island Pendants, area: kitchen, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.counter, name: Counter Strip, area: kitchen, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.floor_lamp, name: Floor Lamp, area: lounge, state: "on",
     attributes: {supported_color_modes: [rgb], color_mode: rgb, brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.tv_backlight, name: TV Backlight, area: lounge, state: "off",
     attributes: {supported_color_modes: [rgb], color_mode: rgb, brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.master, name: Master Bedroom Light, area: master, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.night, name: Night Light, area: kids, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.desk, name: Desk Lamp, area: study, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.patio, name: Patio Lights, area: yard, state: "off",
     attributes: {supported_color_modes: [onoff]}}
  - {id: switch.coffee, name: Coffee Machine, area: kitchen, state: "off"}
  - {id: switch.heater, name: Space Heater, area: study, state: "on"}
  - {id: switch.pump, name: Pool Pump, area: yard, state: "off"}
  - {id: fan.master, name: Ceiling Fan, area: master, state: "on",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: fan.study, name: Desk Fan, area: study, state: "off",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: cover.left, name: Left Blind, area: lounge, state: "open",
     attributes: {device_class: blind, current_position: 100, supported_features: [open, close, set_position, stop]}}
  - {id: cover.right, name: Right Blind, area: lounge, state: "open",
     attributes: {device_class: blind, current_position: 100, supported_features: [open, close, set_position, stop]}}
  - {id: cover.master, name: Drapes, area: master, state: "closed",
     attributes: {device_class: curtain, current_position: 0, supported_features: [open, close, set_position, stop]}}
  - {id: cover.garage, name: Garage Door Opener, area: garage, state: "closed",
     attributes: {device_class: garage, supported_features: [open, close]}}
  - {id: light.garage, name: Garage Door Opener, area: garage, state: "off",
     attributes: {supported_color_modes: [onoff]}}
  - {id: lock.entry, name: Smart Lock, area: entry, state: "unlocked"}
  - {id: lock.rear, name: Rear Door Lock, area: kitchen, state: "locked"}
  - {id: valve.sprinklers, name: Smart Sprinkler, area: yard, state: "closed",
     attributes: {supported_features: [open, close]}}
  - {id: climate.nest, name: Nest, area: lounge, state: "heat",
     attributes: {temperature: 20, current_temperature: 22, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: media_player.tv, name: Samsung, area: lounge, state: "paused",
     attributes: {device_class: tv, volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: media_player.sonos, name: Sonos One, area: kitchen, state: "playing",
     attributes: {device_class: speaker, volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: vacuum.dusty, name: Dusty, area: lounge, state: "docked",
     attributes: {supported_features: [start, stop, pause, return_home, state]}}
  - {id: humidifier.kids, name: Humidifier, area: kids, state: "off",
     attributes: {humidity: 40}}
  - {id: alarm_control_panel.home, name: Home Alarm, area: entry, state: "disarmed",
     attributes: {supported_features: [arm_home, arm_away, arm_night]}}
  - {id: sensor.outside, name: Outside Temperature, area: yard, state: "4",
     attributes: {device_class: temperature, unit_of_measurement: °C}}
