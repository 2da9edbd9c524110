# A house whose names are as integrations and owners leave them.
areas:
  - {id: kitchen, name: Kitchen, floor: First Floor}
  - {id: living, name: Living Room, floor: First Floor}
  - {id: dining, name: Dining Room, floor: First Floor}
  - {id: game, name: Game Room, floor: Basement}
  - {id: bed1, name: Bedroom 1, floor: Second Floor}
  - {id: bed2, name: Bedroom 2, floor: Second Floor}
  - {id: guest, name: Guest House, floor: Grounds}
  - {id: bath, name: Master Bathroom, floor: Second Floor}
  - {id: front, name: Front yard, floor: Grounds}
  - {id: roof, name: Rooftop Terrace, floor: Second Floor}
  - {id: office, name: Home Office, floor: First Floor}
  - {id: garage, name: Garage, floor: First Floor}
devices:
  - {id: kitchen_speaker, name: Satellite, area: kitchen}
  - {id: living_speaker, name: Satellite, area: living}
  - {id: dining_speaker, name: Satellite, area: dining}
  - {id: game_speaker, name: Satellite, area: game}
  - {id: bed1_speaker, name: Satellite, area: bed1}
  - {id: bed2_speaker, name: Satellite, area: bed2}
  - {id: guest_speaker, name: Satellite, area: guest}
  - {id: bath_speaker, name: Satellite, area: bath}
  - {id: front_speaker, name: Satellite, area: front}
  - {id: roof_speaker, name: Satellite, area: roof}
  - {id: office_speaker, name: Satellite, area: office}
  - {id: garage_speaker, name: Satellite, area: garage}
entities:
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.cabinet, name: Under-Cabinet LED, area: kitchen, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.living, name: Living Room, area: living, state: "on",
     attributes: {supported_color_modes: [rgb], color_mode: rgb, brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.chandelier, name: Chandelier, area: dining, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.game, name: Light, area: game, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.bed1, name: Light, area: bed1, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.bed2, name: Bedroom 2 Light, area: bed2, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.guest, name: Guest House Light, area: guest, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.vanity, name: Vanity Lights, area: bath, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.path, name: Pathway Lighting, area: front, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.office, name: Tom's Reading Light, area: office, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: switch.tub, name: Hot Tub, area: roof, state: "off"}
  - {id: switch.fountain, name: Smart Plug (Fountain), area: front, state: "on"}
  - {id: switch.towel, name: Towel Warmer, area: bath, state: "off"}
  - {id: switch.wifi, name: Guest Wi-Fi, area: office, state: "on"}
  - {id: fan.bath, name: Exhaust Fan, area: bath, state: "off",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: fan.bed2, name: Bedroom Fan, area: bed2, state: "on",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: cover.shutter, name: Roller Shutter, area: office, state: "open",
     attributes: {device_class: shutter, current_position: 100, supported_features: [open, close, set_position, stop]}}
  - {id: cover.awning, name: Awning, area: roof, state: "closed",
     attributes: {device_class: awning, current_position: 0, supported_features: [open, close, set_position, stop]}}
  - {id: cover.gate, name: Driveway Gate, area: front, state: "closed",
     attributes: {device_class: gate, supported_features: [open, close]}}
  - {id: cover.garage1, name: Garage Door 1, area: garage, state: "open",
     attributes: {device_class: garage, supported_features: [open, close]}}
  - {id: cover.garage2, name: Garage Door 2, area: garage, state: "closed",
     attributes: {device_class: garage, supported_features: [open, close]}}
  - {id: lock.front, name: Front Door Lock, area: living, state: "locked"}
  - {id: lock.guest, name: Smart Lock, area: guest, state: "unlocked"}
  - {id: valve.main, name: Main Water Shutoff, area: garage, state: "open",
     attributes: {device_class: water, supported_features: [open, close]}}
  - {id: valve.drip, name: Drip Line, area: front, state: "closed",
     attributes: {current_position: 0, reports_position: true, supported_features: [open, close, set_position]}}
  - {id: climate.main, name: Thermostat, area: living, state: "heat",
     attributes: {temperature: 20, current_temperature: 22, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: climate.guest, name: Thermostat, area: guest, state: "cool",
     attributes: {temperature: 24, current_temperature: 22, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: media_player.nest, name: Nest Hub, area: kitchen, state: "idle",
     attributes: {volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: media_player.roof, name: Outdoor Speakers, area: roof, state: "playing",
     attributes: {device_class: speaker, volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: media_player.game, name: Apple TV, area: game, state: "paused",
     attributes: {volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: vacuum.down, name: Roborock Downstairs, area: living, state: "docked",
     attributes: {supported_features: [start, stop, pause, return_home, state]}}
  - {id: vacuum.up, name: Roborock Upstairs, area: bed1, state: "cleaning",
     attributes: {supported_features: [start, stop, pause, return_home, state]}}
