# `words` is read as in en/questions.yaml. A sentence with any other word isn't about the weather.
words:
  polite: 请问|请|帮我|麻烦|你|那|jeremy
  ask: 怎么样|怎样|如何|咋样|什么|多少|多大|多|告诉我|[你]知道|(查|看|说|报)[一]下|查询
  "ask when": 什么时候|哪天|几点
  "ask verb": 吗|么|是不是|有没有
  "ask verb future": 会不会|要不要|用不用|需不需要
  future: 会|将|预计|要|需要|等会[儿]|待会[儿]|一会[儿]
  follow: 呢
  "or ask": 还是
  filler: 的|了|是|在|有|我[们]|现在|目前|还|带|穿|出门|这里|这边|本地|情况|啊|呀|大|级|可能|概率|几率
  outside: 外面|室外|户外|外边
  topic: 天气|天
  "topic ask verb": 天气好不好|天气好吗
  "topic future": "[天气]预报"
  "sky:rain": 下雨|雨|降雨|降水|雨天
  "sky:rain future": "[雨]伞"
  "sky:rain ask verb": 下不下雨
  "sky:snow": 下雪|雪
  "sky:sun": 晴[天]|[出]太阳
  "sky:cloud": 阴[天]|多云
  "sky:fog": 雾
  "sky:storm": 打雷|雷雨|冰雹
  "measure:temperature": 温度|气温|冷|热|度
  "measure:temperature ask": 几度|冷不冷|热不热
  "measure:temperature future": 最高|最低
  "measure:temperature topic future": 外套
  "measure:humidity": 湿度
  "measure:wind_speed topic": 风|风力|刮风
  "measure:uv_index topic": 紫外线[指数]
  "measure:feels_like topic": 体感[温度]
conditions: {clear-night: 晴, cloudy: 阴, exceptional: 天气异常, fog: 有雾, hail: 有冰雹, lightning: 有雷电,
  lightning-rainy: 有雷雨, partlycloudy: 多云, pouring: 有大雨, rainy: 有雨, snowy: 有雪, snowy-rainy: 雨夹雪,
  sunny: 晴, windy: 有风, windy-variant: 多云有风}
skies: {rain: 雨, snow: 雪, sun: 晴天, cloud: 阴天, fog: 雾, storm: 雷雨}
measures: {temperature: 气温, humidity: 湿度, wind_speed: 风速, uv_index: 紫外线指数, feels_like: 体感温度}
replies:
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
