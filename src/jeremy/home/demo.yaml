# The home of `--demo`, and an example of a file for `--home`.
areas:
  - {id: living_room, name: Living Room, aliases: [客厅], floor: Downstairs}
  - {id: kitchen, name: Kitchen, aliases: [厨房], floor: Downstairs}
  - {id: hall, name: Hall, aliases: [门厅], floor: Downstairs}
  - {id: office, name: Office, aliases: [书房], floor: Upstairs}
  - {id: bedroom, name: Bedroom, aliases: [卧室], floor: Upstairs}
  - {id: garage, name: Garage, aliases: [车库], floor: Downstairs}
  - {id: garden, name: Garden, aliases: [花园]}
media: [Sounds/ocean_waves.mp3, Sounds/海浪声.mp3, Bach/Cello Suites/01 Prelude.mp3]
entities:
  - id: light.living_room_lamp
    name: Living Room Lamp
    aliases: [客厅灯]
    area: living_room
    state: off
    attributes:
      supported_color_modes: [rgb, color_temp]
      brightness: 180
  - id: light.standing_light
    name: Standing Light
    aliases: [落地灯]
    area: living_room
    state: off
    attributes:
      supported_color_modes: [rgb, color_temp]
      brightness: 180
  - id: light.kitchen_light
    name: Kitchen Light
    aliases: [厨房灯]
    area: kitchen
    state: off
    attributes:
      brightness: 255
  - id: light.desk_lamp
    name: Desk Lamp
    aliases: [台灯]
    area: office
    state: on
    attributes:
      brightness: 200
  - id: light.bed_light
    name: Bed Light
    aliases: [床头灯]
    area: bedroom
    state: on
    attributes:
      supported_color_modes: [rgb, color_temp]
      brightness: 100
  - id: light.porch_light
    name: Porch Light
    aliases: [门廊灯]
    area: garden
    state: off
    attributes:
      brightness: 200
  - id: switch.heater
    name: Heater
    aliases: [电暖器]
    area: office
    state: off
  - id: switch.humidifier
    name: Humidifier
    aliases: [加湿器]
    area: living_room
    state: off
  - id: switch.coffee_maker
    name: Coffee Maker
    aliases: [咖啡机]
    area: kitchen
    state: off
  - id: fan.ceiling_fan
    name: Ceiling Fan
    aliases: [吊扇]
    area: bedroom
    state: off
    attributes:
      percentage: 50
  - id: lock.front_door
    name: Front Door
    aliases: [前门, 大门]
    area: hall
    state: locked
  - id: cover.garage_door
    name: Garage Door
    aliases: [车库门]
    area: garage
    state: closed
    attributes:
      device_class: garage
      supported_features: [open, close]
  - id: cover.bedroom_curtains
    name: Bedroom Curtains
    aliases: [卧室窗帘]
    area: bedroom
    state: open
    attributes:
      device_class: curtain
  - id: cover.kitchen_window
    name: Kitchen Window
    aliases: [厨房窗户]
    area: kitchen
    state: open
    attributes:
      device_class: window
  - id: cover.office_window
    name: Office Window
    aliases: [书房窗户]
    area: office
    state: closed
    attributes:
      device_class: window
  - id: valve.garden_sprinkler
    name: Garden Sprinkler
    aliases: [花园喷头]
    area: garden
    state: closed
    attributes:
      device_class: water
  - id: climate.thermostat
    name: Thermostat
    aliases: [空调, 温控器]
    area: hall
    state: heat
    attributes:
      current_temperature: 20
      temperature: 21
      min_temp: 7
      max_temp: 30
  - id: media_player.tv
    name: TV
    aliases: [电视]
    area: living_room
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.3
      media_title: The Evening News
      media_track: 1
      source_list: [Netflix, YouTube, HDMI 1]
  - id: media_player.kitchen_speaker
    name: Kitchen Speaker
    aliases: [厨房音箱]
    area: kitchen
    state: idle
    attributes:
      device_class: speaker
      volume_level: 0.3
      source_list: [BBC Radio 4, Classic FM, 中国之声]
  - id: media_player.bedroom_speaker
    name: Bedroom Speaker
    aliases: [卧室音箱]
    area: bedroom
    state: idle
    attributes:
      device_class: speaker
      volume_level: 0.2
  - id: assist_satellite.office
    name: Office Satellite
    area: office
  - id: assist_satellite.bedroom
    name: Bedroom Satellite
    area: bedroom
  - id: notify.alex_phone
    name: Alex's Phone
    aliases: [小明的手机]
  - id: vacuum.robot_vacuum
    name: Robot Vacuum
    aliases: [扫地机器人, 扫地机]
    area: hall
    state: docked
  - id: scene.movie_night
    name: Movie Night
    aliases: [观影模式]
  - id: script.party_time
    name: Party Time
    aliases: [派对模式]
  - id: sensor.office_temperature
    name: Office Temperature
    aliases: [书房温度]
    area: office
    state: 19.5
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.kitchen_temperature
    name: Kitchen Temperature
    aliases: [厨房温度]
    area: kitchen
    state: 23
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.outdoor_temperature
    name: Outdoor Temperature
    aliases: [室外温度]
    area: garden
    state: 6.5
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.phone_battery
    name: Phone Battery
    aliases: [手机电量]
    state: 64
    attributes:
      device_class: battery
      unit_of_measurement: "%"
  - id: binary_sensor.back_door
    name: Back Door
    aliases: [后门]
    area: kitchen
    state: off
    attributes:
      device_class: door
  - id: person.alex
    name: Alex
    aliases: [小明]
    state: home
  - id: weather.home
    name: Weather
    aliases: [天气]
    state: partlycloudy
    attributes:
      temperature: 7
      temperature_unit: °C
      humidity: 70
      wind_speed: 12
      wind_speed_unit: km/h
      supported_features: [forecast_daily]
      forecast:
        - {condition: partlycloudy, temperature: 9, templow: 3, precipitation_probability: 10}
        - {condition: rainy, temperature: 8, templow: 4, precipitation_probability: 80}
        - {condition: sunny, temperature: 11, templow: 2, precipitation_probability: 0}
  - id: todo.shopping_list
    name: Shopping List
    aliases: [购物清单]
    attributes:
      todo_items: [{summary: milk}]
  - id: calendar.family
    name: Family Calendar
    aliases: [家庭日历]
