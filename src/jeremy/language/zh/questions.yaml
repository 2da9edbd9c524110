# The tags are explained in en/questions.yaml.
words:
  polite: 请问|请|麻烦[你]|帮我|你|那|那么|嗯|jeremy|谢谢|我想问[一下]
  "polite ask:tell": 告诉我|[我]想知道|[你]知道|(查|看|检查|查看|查询|确认)[一]下|查查|看看|查询|查看|报一下
  aside: 我[要|准备](出门|睡觉|睡|走)了|(出门|睡觉|睡)[之]前|对了
  format: "[请][只]回答是或(否|不是)"
  "ask:whether": 吗|么|嘛|是不是|是否|有没有|对吗|对吧
  "ask:what": 什么|啥
  "ask:which": 哪(个|些|一个|盏|扇|台|几个|几盏|边)|列出
  "ask:count": 几(个|盏|扇|台|把|道)|多少(个|盏|扇|台)
  "ask:tell": 多少|多|多大|怎么样|怎样|如何|咋样|几|百分之(几|多少)
  "ask:who": 谁
  "ask:where": 哪[里|儿]|什么地方
  "ask:which room": (哪个|哪间|哪一个)(房间|屋[子])|哪间
  "ask:when": 什么时候|啥时候|几点[钟]|何时
  "ask:how_long": 多久|多长时间
  "ask:times": 几次|多少次|几回
  "ask:tell advice": 要不要|该不该|应不应该|[我]应该|[我]需要
  "ask:whether state:on state:open": 开没开[着]
  "ask:whether state:off state:closed": 关没关[好|上]
  "ask:whether state:locked": 锁没锁[好|上]
  "ask:whether state:home": 在不在家
  "ask:whether quantity:temperature direction:up": 热不热
  "ask:whether quantity:temperature direction:down": 冷不冷
  "ask:whether quantity:humidity direction:up": 潮不潮[湿]|湿不湿
  "ask:whether quantity:humidity direction:down": 干不干[燥]
  "ask:whether direction:up": 高不高
  "ask:whether direction:down": 低不低
  "ask:tell quantity:temperature": 多少度|几度|多少摄氏度
  status: 状态|情况|读数|数值|在干(什么|嘛)|正常
  follow: 呢
  and: 和|跟|与|以及
  or: 或[者]
  "or ask:whether": 还是
  me: 我
  "than comparative": 比|比起
  if: 如果|要是|假如|当|每当|一旦|只要|若|的话|的时候|时|以后|之后|后|就
  past: 上[一]次|最后[一次]|最近一次|过|刚才|之前
  any: 有|还有|任何
  every: 都|所有|全部|全|每个
  "not final": 没|没有
  not: 不|未|不再
  pronoun: 它[们]|这个|那个|他|她
  article: 我[们]的|我[们]家的
  filler: >-
    的|了|着|是|在|里|里面|内|中|上|现在|目前|当前|此刻|还|正在|正|已经|一下|啊|呀|吧|啦|被|到|为|得|
    很|太|有点|一共|总共|用[了]|消耗[了]|耗|剩[下|余]|还剩|一直|变|一些|一点|个
  soft: 总|智能|空气
  "room rooms": 房间
  "place:here": 这里|这儿|这边|屋里|屋内|房间里|这个房间|这屋|室内
  "place:inside": 家里|家中|全屋|整个家
  "place:outside": 外面|室外|户外|外边|屋外|外头

  "state:on state:open": 开|开着|打开|开启
  "state:on": 亮着|亮了
  "state:open": 拉开|敞开|升起
  "state:off state:closed": 关|关着|关闭|关掉|关上|关好
  "state:off": 灭|熄灭
  "state:closed": 拉上|合上
  "state:locked": 锁着|锁了|锁上|锁好|上锁|锁住|锁定|反锁
  "state:unlocked": 解锁|开锁
  "state:home": 在家[里]|回家|到家|回来
  "state:away": 出门|出去|离家|外出
  "state:running": 运行|工作|运转|转|启动
  "state:stopped state:finished state:done state:complete": 停|停止|结束|完成|洗完|洗好
  "state:playing": 播放|放|播
  "state:paused": 暂停
  "state:muted": 静音
  "state:heating": 制热|加热
  "state:cooling": 制冷
  "state:cleaning": 打扫|清扫|扫地
  "state:docked": 回充|回基站|充电座
  "state:charging": 充电
  "state:armed": 布防
  "state:disarmed": 撤防
  "state:detected": 触发|检测到|报警
  "state:connected": 在线|连接|连上
  "state:unavailable state:disconnected": 离线|掉线|不可用|断开
  "state:problem": 故障|问题|异常
  "state:rainy state:pouring state:lightning-rainy kind:weather": 下雨
  "state:snowy state:snowy-rainy kind:weather": 下雪
  "state:set kind:sun": 太阳(落下|下山|落山)
  "state:risen kind:sun": 太阳(升起|出来)
  "state:sunny kind:weather": 晴天|天晴
  "state:playing kind:media_player": 歌[曲]|音乐|节目
  "state:detected kind:binary_sensor.motion kind:binary_sensor.occupancy": 动静|移动
  "state:detected kind:binary_sensor.smoke": 烟[雾]
  "state:wet kind:binary_sensor.moisture": 漏水|水浸

  "quantity:temperature": 温度|气温|室温
  "quantity:temperature direction:up": 热|暖[和]
  "quantity:temperature direction:down": 冷|凉[快]
  "quantity:target quantity:target_humidity setting": 设定|设置|设|目标|调
  "quantity:humidity": "[相对]湿度"
  "quantity:humidity direction:up": 潮[湿]|湿
  "quantity:humidity quantity:moisture direction:down": 干[燥]
  "quantity:dew_point": 露点[温度]
  "quantity:battery": 电量|电池
  "quantity:battery direction:down": "[快]没电|电量不足|(该|需要|要)(充电|换电池)"
  "quantity:battery direction:up": 充满[电]
  "quantity:battery quantity:energy quantity:power": 电
  "quantity:energy quantity:power ask:tell": (用|耗)了(多少|几)[度]电
  "quantity:energy quantity:power": 用电[量]|耗电[量]|能耗
  "quantity:power": 功率
  "quantity:brightness quantity:illuminance": 亮度
  "quantity:brightness quantity:illuminance direction:up": 亮
  "quantity:illuminance quantity:brightness direction:down": 暗
  "quantity:illuminance": 光照|照度
  "quantity:volume": 音量|声音
  "quantity:speed quantity:wind_speed": 风速|转速|速度
  "quantity:position": 位置|开度
  "quantity:position ask:tell": 开了(多少|多大)
  "quantity:pressure": 气压
  "quantity:uv_index": 紫外线[指数]
  "quantity:carbon_dioxide": (二氧化碳|co2)[浓度]
  "quantity:aqi quantity:pm25 quantity:carbon_dioxide": 空气质量
  "quantity:pm25": pm2.5
  "quantity:voltage": 电压
  "detail:colour": 颜色
  "detail:mode": 模式
  "detail:source": 信号源|频道

  "direction:up": 高|大
  "direction:down": 低|小|少
  "direction:up comparative": 升高|上升
  "direction:down comparative": 降低|下降
  comparative: 更|比较|变化
  superlative: 最
  average: 平均
  "bound:above": 高于|超过|大于|以上|高过
  "bound:below": 低于|不到|小于|以下|少于|不足|低过
  "bound:at_least": 至少|达到|不低于|升到
  "bound:at_most": 不超过|不高于|降到
  "unit:degree": 度|°
  "unit:°C": 摄氏[度]|° c
  "unit:°F": 华氏[度]|° f
  "unit:%": 百分之|%
  "unit:other": 瓦|ppm

  # The 干 of 干嘛 is not "dry".
  name: 门锁|门窗|干[了|过|的][些|点](嘛|啥|什么)|干活|干吗(了|去)
  vague: 设备|东西|电器
  "kind:person": 人
  "kind:person any": 有人
  "kind:person every": 大家|所有人
  "kind:person every not": 没[有]人

not_air_words: [冰箱, 冷冻, 烤箱, 水温, 热水, 鱼缸, 土壤, 电池, 处理器, 设备]

between_conditions: ",?(?:并且|而且|同时|且)"
# What asks for agreement at the end of a statement.
tag: ",?(?:对吧|对吗|是吧|是吗)[?？]?$"
asked_by: "{statement}吗"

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
  unavailable: 不可用, unknown: 状态未知}
quantities: {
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
