# The names of Jeremy's own sensors.
replies:
  room: 室内
  temperature: "{name}温度"
  humidity: "{name}湿度"
  pressure: "{name}气压"
