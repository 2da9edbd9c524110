meanings:
  AskSun: 报日出或日落的时间
  AskWeather: 报天气
# A place that is only these words is this home.
here: [这里, 这边, 这儿, 本地, 当地, 外面, 室外, 户外, 外边, 我们, 家, 附近, 的, 本市]
conditions: {clear-night: 晴, cloudy: 阴, exceptional: 天气异常, fog: 有雾, hail: 有冰雹, lightning: 有雷电,
  lightning-rainy: 有雷雨, partlycloudy: 多云, pouring: 有大雨, rainy: 有雨, snowy: 有雪, snowy-rainy: 雨夹雪,
  sunny: 晴, windy: 有风, windy-variant: 多云有风}
skies: {rain: 雨, snow: 雪, sun: 晴天, cloud: 阴天, fog: 雾, storm: 雷雨}
measures: {temperature: 气温, humidity: 湿度, wind_speed: 风速, uv_index: 紫外线指数, feels_like: 体感温度}
replies:
  sunrise: "下一次日出是{when}。"
  sunset: "下一次日落是{when}。"
  no_sun: 我没有日出日落的时间。请在 Home Assistant 里把太阳的“下个日出”和“下个日落”公开给 Assist。
  sun_elsewhere: "我只有这里的日出日落时间，没有{place}的。"
  now: "现在{condition}，{temperature}。"
  now_plain: "现在{condition}。"
  measure: "{measure}是{value}。"
  no_measure: "天气服务没有提供{measure}。"
  forecast: "预计{when}{parts}。"
  range: "{low}到{high}"
  chance: "降水概率{chance}"
  amount: "{measure}{value}"
  comma: ，
  not_ahead: "预报里没有{sky}。"
  no_forecast: 我没有那时的天气预报。
  no_service: 我没有天气服务。请在 Home Assistant 中把天气实体公开给语音助手。
  elsewhere: "我只有本地的天气，没有{place}的。"
  unavailable: 天气服务不可用。
  past: 我没有过去的天气记录。
