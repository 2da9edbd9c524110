espeak: cmn
# The plain voice of espeak-ng 1.51 reads characters as English words and digits.
espeak_program: cmn-latn-pinyin

# --- Hearing --- (en.yaml says what each key is for)
style: "灯打开了吗？是谁把它关掉的？计时器还有几分钟？"
name_separator: "、"
full_stop: "。"
decisive: 不 别 没 勿 甭 未 开 关 闭 锁 解 启 停 取 消 删 升 降 高 低 全 都 所 除 只 秒 分 时 半
hedges: 吗 呢 么 是 否 如 果 该 哪 谁 怎 几 说 明 昨
numbers: 零 一 二 两 三 四 五 六 七 八 九 十 百 千 万
unfinished: 把 和 跟 在 给 到 成 将 并 嗯 呃 那个 然后 还有 除了 如果 但是
stop: [停, 停止, 停下, 别响了, 别说了, 安静, 闭嘴, 知道了, 关掉, 取消]
phantoms: [谢谢观看, 谢谢收看, 字幕由, 字幕by, 请不吝点赞]

# --- Speaking ---
words: {unavailable: 不可用, unknown: 未知, "&": 和, "=": 等于, "+": 加, "×": 乘以, "÷": 除以, "#": 井号}
minus: 负{}
below_zero: 零下{}
point: "{}点{}"
range: "{}到{}"
ratio: "{0}比{1}"
pairs: {}
fractions:
  several: "{part}分之{count}"
  mixed: "{whole}又{fraction}"
  half_of: 半
  measures: 杯 勺 匙 茶匙 汤匙 碗 个 片 块 根 瓶 袋 斤 公斤 磅 升 小时 天
cents: {}
scales: {万: 万, 亿: 亿, 万亿: 万亿, 千万: 千万, 百万: 百万}
codes:
  cues: '[密号编代]码|[验取提][证件货]码|口令|电话(?![交付])|手机(?=[号是:])|座机|分机|热线|急救|报警|火警|拨|打$|邮编|[账帐卡单编尾房]号|房间号|门牌|车牌|航班|PIN'
  counted: '[个点天周年次盏件条项位台扇只本杯张度岁米块元万亿秒分克斤]|小时|公[里斤]|毫[升克安]'
  right_before: '[密证]码是?|拨打?'
  right_after: '是?(急救|报警|火警)|号?房间'
  digits: {1: 幺}
  space: ""
  pause: ","
  star: 星号
  plus: 加
dot: 点
time:
  hour: "{hour}点"
  early: "{hour}点零{minute}分"
  other: "{hour}点{minute}分"
date: "{month}月{day}日"
with_year: "{year}年{date}"
# Before these, 2 is a count.
two: 两
counters: 个 点 小时 分钟 秒 天 周 年 次 盏 件 条 项 位 台 扇 只 本 杯 张 度 岁 公里 米 公斤 块
units:
  "°C": ["{}度"]
  "°F": ["华氏{}度"]
  "°": ["{}度"]
  "%": ["百分之{}"]
  "$": ["{}美元"]
  "€": ["{}欧元"]
  "£": ["{}英镑"]
  "¥": ["{}元"]
  W: ["{}瓦"]
  kW: ["{}千瓦"]
  Wh: ["{}瓦时"]
  kWh: ["{}千瓦时"]
  V: ["{}伏"]
  hPa: ["{}百帕"]
  mbar: ["{}毫巴"]
  lx: ["{}勒克斯"]
  "μg/m3": ["每立方米{}微克"]
  m3: ["{}立方米"]
  dB: ["{}分贝"]
  km/h: ["每小时{}公里"]
  m/s: ["每秒{}米"]
  mph: ["每小时{}英里"]
  km: ["{}公里"]
  m: ["{}米"]
  cm: ["{}厘米"]
  mm: ["{}毫米"]
  kg: ["{}公斤"]
  g: ["{}克"]
  L: ["{}升"]
  ml: ["{}毫升"]
  mL: ["{}毫升"]
  min: ["{}分钟"]
  h: ["{}小时"]
