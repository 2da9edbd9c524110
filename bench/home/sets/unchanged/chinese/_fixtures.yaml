# A house for the Chinese requests.
areas:
  - {id: living, name: 客厅, floor: 一楼}
  - {id: kitchen, name: 厨房, floor: 一楼}
  - {id: entry, name: 玄关, floor: 一楼}
  - {id: balcony, name: 阳台, floor: 一楼}
  - {id: garage, name: 车库, floor: 一楼}
  - {id: master, name: 主卧, floor: 二楼}
  - {id: kids, name: 儿童房, floor: 二楼}
  - {id: study, name: 书房, floor: 二楼}
devices:
  - {id: living_speaker, name: Satellite, area: living}
  - {id: kitchen_speaker, name: Satellite, area: kitchen}
  - {id: entry_speaker, name: Satellite, area: entry}
  - {id: balcony_speaker, name: Satellite, area: balcony}
  - {id: garage_speaker, name: Satellite, area: garage}
  - {id: master_speaker, name: Satellite, area: master}
  - {id: kids_speaker, name: Satellite, area: kids}
  - {id: study_speaker, name: Satellite, area: study}
entities:
  - {id: light.chandelier, name: 客厅吊灯, area: living, state: "off",
     attributes: {supported_color_modes: [rgb], color_mode: rgb, brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.strip, name: 电视灯带, area: living, state: "on",
     attributes: {supported_color_modes: [rgb], color_mode: rgb, brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.kitchen, name: 厨房灯, area: kitchen, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.entry, name: 玄关灯, area: entry, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.bedside, name: 床头灯, area: master, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.kids, name: 小夜灯, area: kids, state: "off",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.desk, name: 台灯, area: study, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: light.porch, name: Porch Light, area: balcony, state: "on",
     attributes: {supported_color_modes: [brightness], color_mode: brightness, brightness: 153}}
  - {id: switch.humidifier, name: 加湿器, area: kids, state: "off"}
  - {id: switch.boiler, name: 热水器, area: kitchen, state: "on"}
  - {id: switch.tank, name: 鱼缸插座, area: living, state: "on"}
  - {id: fan.study, name: 落地扇, area: study, state: "on",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: fan.purifier, name: 空气净化器, area: living, state: "off",
     attributes: {percentage: 50, supported_features: [set_speed, turn_on, turn_off]}}
  - {id: cover.living, name: 客厅窗帘, area: living, state: "open",
     attributes: {device_class: curtain, current_position: 100, supported_features: [open, close, set_position, stop]}}
  - {id: cover.master, name: 主卧窗帘, area: master, state: "closed",
     attributes: {device_class: curtain, current_position: 0, supported_features: [open, close, set_position, stop]}}
  - {id: cover.window, name: 厨房窗户, area: kitchen, state: "open",
     attributes: {device_class: window, current_position: 100, supported_features: [open, close, set_position, stop]}}
  - {id: cover.garage, name: 车库门, area: garage, state: "closed",
     attributes: {device_class: garage, supported_features: [open, close]}}
  - {id: lock.front, name: 大门, area: entry, state: "unlocked"}
  - {id: valve.water, name: 总水阀, area: kitchen, state: "open",
     attributes: {supported_features: [open, close]}}
  - {id: climate.living, name: 客厅空调, area: living, state: "cool",
     attributes: {temperature: 24, current_temperature: 22, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: climate.master, name: 主卧空调, area: master, state: "off",
     attributes: {temperature: 24, current_temperature: 22, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: media_player.tv, name: TV, area: living, state: "playing",
     attributes: {device_class: tv, volume_level: 0.4, media_track: 3, is_volume_muted: false, supported_features: [play, pause, volume_set, volume_mute, next_track, previous_track, turn_on, turn_off]}}
  - {id: vacuum.robot, name: 扫地机器人, area: living, state: "docked",
     attributes: {supported_features: [start, stop, pause, return_home, state]}}
  - {id: sensor.outside, name: 室外温度, area: balcony, state: "33",
     attributes: {device_class: temperature, unit_of_measurement: °C}}
