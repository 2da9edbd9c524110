meanings:
  AskWeather: tell the weather
  AskSun: tell the time of sunrise or sunset
# A place that is only these words is this home.
here: [the, my, our, here, home, outside, outdoors, area, town, city, local, location, near, me, around, in, out, there, this, current]
conditions:
  clear-night: clear
  exceptional: unusual
  fog: foggy
  hail: hailing
  lightning: thundery
  lightning-rainy: thundery with rain
  partlycloudy: partly cloudy
  pouring: pouring with rain
  snowy-rainy: sleeting
  windy-variant: windy and cloudy
skies: {rain: rain, snow: snow, sun: sunshine, cloud: cloud, fog: fog, storm: storm}
measures: {temperature: temperature, humidity: humidity, wind_speed: wind speed, uv_index: UV index,
  feels_like: apparent temperature}
replies:
  sunrise: "The next sunrise is {when}."
  sunset: "The next sunset is {when}."
  no_sun: "I don't have the sun's times. Expose the Sun's next rising and next setting to Assist in Home Assistant."
  sun_elsewhere: "I only have the sun's times for here, not for {place}."
  now: "It's {condition} and {temperature}."
  now_plain: "It's {condition}."
  measure: "The {measure} is {value}."
  no_measure: "The weather service gives no {measure}."
  forecast: "The forecast {when}: {parts}."
  range: "{low} to {high}"
  chance: "{chance} chance of rain"
  amount: "{measure} {value}"
  comma: ", "
  not_ahead: "There is no {sky} in the forecast."
  no_forecast: "I have no forecast for then."
  no_service: "I have no weather service. Expose a weather entity to Assist in Home Assistant."
  elsewhere: "I only have the weather for here, not for {place}."
  unavailable: "The weather service is unavailable."
  past: I have no record of past weather.
