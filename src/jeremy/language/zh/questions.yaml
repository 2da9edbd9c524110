meanings:
  AskHome: 回答家里的情况
  AskRooms: 列出房间

lists:
  about: {wildcard: true}
intents:
  AskHome:
    data:
      - sentences: ["{about}[现在]在(哪|哪里|哪儿)[呢]"]
        slots: {ask: where}

# The tables are explained in en/questions.yaml.
pointers:
  here: [这里, 这儿, 这边, 屋里, 屋内, 房间, 房间里, 这个房间, 这屋, 室内, 屋子里, 屋子]
  inside: [家里, 家中, 全屋, 整个家, 家, 我家, 咱家]
  outside: [外面, 室外, 户外, 外边, 屋外, 外头]
  speaker: [我]

subjects:
  car: [车, 车子, 汽车, 电车, 电动车, 电动汽车]
  solar: [太阳能, 太阳能板, 光伏, 光伏板, 逆变器]
  mains: [电表, 电网, 市电, 总用电]
  bin: [垃圾, 垃圾桶, 垃圾车]
  washer: [衣服, 洗衣]
  dishwasher: [碗, 洗碗]
  phone: [手机]
  tablet: [平板, 平板电脑]
  commute: [通勤, 上班, 路况]
  internet: [网, 网络, 宽带]
  plant: [花, 植物, 绿植, 土壤, 花盆]
  ink: [墨, 墨水, 墨盒, 硒鼓]
  post: [信箱]
  range: [续航]
  today: [今日, 今天, 当日]
unspecific: [值, 浓度, 读数, 状态]
signs:
  car: [续航, 里程, 胎压]
  solar: [发电]

not_air_words: [冰箱, 冷冻, 烤箱, 水温, 热水, 鱼缸, 土壤, 电池, 处理器, 设备]


states: {
  "on": 开着, "off": 关着, open: 开着, closed: 关着, opening: 正在打开, closing: 正在关闭,
  locked: 锁着, unlocked: 没锁, locking: 正在上锁, unlocking: 正在解锁, unlatched: 开着, jammed: 卡住了,
  home: 在家, away: 不在家, not_home: 不在家, work: 在公司, school: 在学校,
  running: 在运行, stopped: 已停止, idle: 空闲, playing: 正在播放, paused: 已暂停, muted: 已静音,
  heat: 在制热模式, cool: 在制冷模式, heat_cool: 在冷暖模式, auto: 在自动模式, fan_only: 在送风模式,
  heating: 在制热, cooling: 在制冷, cleaning: 正在清扫, mowing: 正在割草, returning: 正在返回,
  docked: 在充电座上, charging: 在充电, not_charging: 没在充电, plugged: 插着电, unplugged: 没插电,
  armed: 已布防, armed_home: 已在家布防, armed_away: 已离家布防, armed_night: 已夜间布防, disarmed: 已撤防,
  triggered: 已触发, detected: 已触发, clear: 未触发, wet: 有水, dry: 是干的, low: 电量低, normal: 正常,
  connected: 已连接, disconnected: 已断开, problem: 有故障, risen: 已升起, set: 已落下,
  rainy: 在下雨, pouring: 在下大雨, snowy: 在下雪, sunny: 是晴天, cloudy: 是阴天, partlycloudy: 是多云,
  run: 在运行, active: 在运行, washing: 在洗涤, rinsing: 在漂洗, spinning: 在脱水, drying: 在烘干,
  finished: 已结束, done: 已结束, complete: 已结束, ready: 已就绪, changing: 正在切换,
  unavailable: 不可用, unknown: 状态未知}
zones: {work: 公司, school: 学校}
quantities: {
  monetary: 费用, distance: 里程, water: 用水量, gas: 用气量, signal_strength: 信号强度, sound_pressure: 噪音, data_rate: 网速,
  temperature: 温度, target: 设定温度, humidity: 湿度, target_humidity: 设定湿度, dew_point: 露点,
  battery: 电量, power: 功率, energy: 用电量, brightness: 亮度, illuminance: 照度, volume: 音量,
  speed: 速度, position: 开度, pressure: 气压, wind_speed: 风速, uv_index: 紫外线指数,
  carbon_dioxide: 二氧化碳浓度, aqi: 空气质量指数, pm25: PM2.5, moisture: 含水量, voltage: 电压,
  value: 读数}
extremes:
  temperature: [最冷, 最暖和, 更冷, 更暖和]
  humidity: [最干燥, 最潮湿, 更干燥, 更潮湿]
  brightness: [最暗, 最亮, 更暗, 更亮]
  value: [最低, 最高, 更低, 更高]
changes: {"on": 打开, "off": 关闭, open: 打开, closed: 关闭, locked: 上锁, unlocked: 解锁, home: 回家,
  away: 出门, detected: 触发, running: 启动, stopped: 停止, playing: 播放, cleaning: 清扫, docked: 回充}
colours: {red: 红色, orange: 橙色, yellow: 黄色, green: 绿色, cyan: 青色, blue: 蓝色, purple: 紫色,
  pink: 粉色, white: 白色, warm: 暖白色}

replies:
  "yes": 是的。
  "no": 不是。
  sentence: "{clause}。"
  in_room: "{room}的{name}"
  and_more: "另外{count}个"
  is: "{names}{state}"
  are: "{names}{state}"
  not: "不是{state}"
  at_level: "{state}，{value}"
  set_to: "{state}，设定为{value}"
  playing: "正在播放{title}"
  paused: "暂停在{title}"
  by_artist: "{artist}的{title}"
  range: "{low}到{high}"
  in_zone: "在{zone}"
  located: "在{room}"
  equals: "是{value}"
  setting: "现在是{value}"
  already: "那段时间开始时，{name}就已经{state}。"
  removed: 一个已移除的设备
  quantity_of: "{name}的{quantity}"
  one_of: "{names}中的一个"
  all_are: "{count}个都{state}。"
  none: "没有{state}的。"
  nothing: "没有{state}的设备。"
  nobody: "没有人{state}。"
  count: "{count}个：{names}。"
  count_none: "0个，没有{state}的。"
  rooms: "{names}。"
  no_detail: "{name}没有这项信息。"
  no_such: "我没有找到{name}。"
  no_sensor: "那里没有{quantity}读数。"
  no_sensor_at_all: "我没有能测{quantity}的传感器。"
  no_reading: "{name}现在没有读数。"
  sensor_failed: "{name}不可用，现在没有读数。"
  down: 我连不上 Home Assistant，现在无法查看。
  token: Home Assistant 拒绝了我的访问令牌，现在无法查看。
  place: "{room}"
  here: 这里
  outside: 外面
  it_is: "{place}现在是{value}。"
  reading_at: "{place}的{quantity}是{value}。"
  reading_of: "{name}的{quantity}是{value}。"
  average: "平均{quantity}是{value}。"
  above: "高于{value}"
  below: "低于{value}"
  at_least: "不低于{value}"
  at_most: "不高于{value}"
  equal: "是{value}"
  extreme_place: "{place}{word}，是{value}。"
  extreme: "{name}{word}，是{value}。"
  compared_place: "{place}{word}，是{value}，另一处是{other}。"
  compared: "{name}{word}，是{value}，另一个是{other}。"
  same: "两边一样，都是{value}。"
  since_then: "{name}现在是{value}，{when}是{other}。"
  was: "{name}{when}是{value}。"
  peak: "{name}{word}是{value}，在{when}。"
  stayed: "{name}一直是{value}。"
  ranged: "{name}在{low}到{high}之间。"
  averaged: "{name}平均是{value}。"
  grew: "{name}在那段时间累计{value}。"
  no_history: "我没有{name}那段时间的记录。"
  became: "变为{state}"
  last_became: "{name}上次{change}是在{when}。"
  never_became: "最近{days}天没有{name}{change}的记录。"
  not_then: "那段时间没有{name}{state}的记录。"
  has_been: "{name}{state}，已经{duration}了。"
  has_been_at_least: "{name}{state}，至少有{duration}了。"
  total: "{name}{state}的时间一共是{duration}。"
  times_one: "{name}{change}了1次。"
  times: "{name}{change}了{count}次。"
