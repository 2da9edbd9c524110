# The names of Jeremy's own sensors.
replies:
  room: Room
  temperature: "{name} Temperature"
  humidity: "{name} Humidity"
  pressure: "{name} Pressure"
