# A flat whose devices have their makers' names.
areas:
  - {id: living, name: 客厅}
  - {id: main, name: 主卧}
  - {id: kid, name: 儿童房}
  - {id: balcony, name: 阳台}
  - {id: hall, name: 玄关}
devices:
  - {id: living, name: 音箱, area: living}
  - {id: main, name: 音箱, area: main}
entities:
  - {id: light.living, name: 吸顶灯, area: living, state: "on", attributes: &dim {brightness: 102, color_mode: brightness, supported_color_modes: [brightness]}}
  - {id: light.main, name: 吸顶灯, area: main, state: "off", attributes: *dim}
  - {id: light.strip, name: 电视墙灯带, area: living, state: "on", attributes: *dim}
  - {id: light.kid, name: 小夜灯, area: kid, state: "on", attributes: *dim}
  - {id: light.hall, name: 玄关射灯, area: hall, state: "off"}
  - {id: switch.water, name: 热水器, area: balcony, state: "off"}
  - {id: fan.air, name: 米家空气净化器, area: living, state: "off", attributes: {supported_features: [turn_on, turn_off]}}
  - {id: cover.main, name: 主卧窗帘, area: main, state: open, attributes: {device_class: curtain, supported_features: [open, close]}}
  - {id: lock.door, name: 入户门锁, area: hall, state: locked}
  - {id: climate.main, name: 格力空调, area: main, state: cool,
     attributes: {temperature: 26, current_temperature: 28, hvac_modes: ['off', heat, cool], supported_features: [target_temperature, turn_on, turn_off]}}
  - {id: vacuum.stone, name: 石头扫地机, area: living, state: docked, attributes: {supported_features: [start, stop, return_home, state]}}
  - {id: sensor.kid, name: 儿童房温度, area: kid, state: "23", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.damp, name: 客厅湿度, area: living, state: "66", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: binary_sensor.window, name: 阳台窗户, area: balcony, state: "on", attributes: {device_class: window}}
  - {id: weather.home, name: 天气, state: rainy, attributes: {temperature: 31, temperature_unit: °C, humidity: 81}}
  - {id: sun.sun, name: 太阳, state: above_horizon}
  - {id: todo.shop, name: 购物清单, attributes: {supported_features: [create_todo_item, delete_todo_item, update_todo_item], todo_items: [{summary: 酱油}]}}
  - {id: calendar.home, name: 日历, attributes: {events: [{summary: 家长会, location: 实验小学, start: "2025-04-03 15:00+00:00", end: "2025-04-03 16:00+00:00"}]}}
