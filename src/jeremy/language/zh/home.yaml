# Everything that is said about a change to the home.
nouns:
  light: 盏灯
  switch: 个开关
  fan: 台风扇
  lock: 把锁
  device: 个设备
options: {heat: 制热, cool: 制冷, auto: 自动, heat_cool: 冷暖自动, dry: 除湿, fan_only: 送风, eco: 节能, sleep: 睡眠, away: 离家, low: 低档, medium: 中档, high: 高档}

deeds:
  turn_on: ["已打开{names}。", "打开{names}"]
  turn_off: ["已关闭{names}。", "关闭{names}"]
  toggle: ["已切换{names}。", "切换{names}"]
  open: ["已打开{names}。", "打开{names}"]
  close: ["已关上{names}。", "关上{names}"]
  opening: ["正在打开{names}。", "打开{names}"]
  closing: ["正在关上{names}。", "关上{names}"]
  lock: ["已锁上{names}。", "锁上{names}"]
  unlock: ["已解锁{names}。", "解锁{names}"]
  start: ["已启动{names}。", "启动{names}"]
  stop: ["已停止{names}。", "停止{names}"]
  pause: ["已暂停{names}。", "暂停{names}"]
  play: ["{names}已继续播放。", "让{names}继续播放"]
  next: ["{names}已切到下一首。", "把{names}切到下一首"]
  previous: ["{names}已切到上一首。", "把{names}切到上一首"]
  play_media: ["正在{names}上播放{value}。", "在{names}上播放{value}"]
  join: ["已让{value}跟{names}一起播放。", "让{value}跟{names}一起播放"]
  unjoin: ["{names}已退出编组。", "让{names}退出编组"]
  restart: ["{names}已从头播放。", "让{names}从头播放"]
  repeat_one: ["{names}已设为单曲循环。", "把{names}设为单曲循环"]
  repeat_all: ["{names}已设为列表循环。", "把{names}设为列表循环"]
  repeat_off: ["{names}已取消循环。", "取消{names}的循环"]
  shuffle: ["{names}已设为随机播放。", "把{names}设为随机播放"]
  in_order: ["{names}已设为顺序播放。", "把{names}设为顺序播放"]
  announce: ["已在{names}上广播。", "在{names}上广播"]
  send_message: ["已给{names}发消息。", "给{names}发消息"]
  mute: ["{names}已静音。", "把{names}静音"]
  unmute: ["{names}已取消静音。", "取消{names}的静音"]
  dock: ["已让{names}回去充电。", "让{names}回去充电"]
  locate: ["请听{names}的提示音。", "定位{names}"]
  press: ["已按下{names}。", "按下{names}"]
  arm: ["{names}已布防。", "给{names}布防"]
  disarm: ["{names}已撤防。", "给{names}撤防"]
  set: ["已把{names}调到{value}。", "把{names}调到{value}"]
  brightness: ["已把{names}调到{value}。", "把{names}的亮度调到{value}"]
  volume: ["已把{names}的音量调到{value}。", "把{names}的音量调到{value}"]
  up: ["已调高{names}。", "调高{names}"]
  down: ["已调低{names}。", "调低{names}"]
  colour: ["已更改{names}的颜色。", "更改{names}的颜色"]
  change: ["已调整{names}。", "调整{names}"]

which_value: {colour: 要什么颜色？, brightness: 亮度调到多少？, volume: 音量调到多少？, temperature: 调到多少度？, level: 调到多少？}

replies:
  name: "{name}"
  untitled: 这段内容
  name_in_room: "{room}的{name}"
  count: "{count}{noun}"
  either: "{most}还是{last}"
  range: "{low}至{high} {unit}"
  comma: 、
  already: 已经是这样了，不用调整。
  failed: 没能{deed}。
  slow: 我试着{deed}，但没有及时收到回应。
  unavailable: 没能{deed}，它现在不可用。
  unavailable_several: 没能{deed}，它们现在不可用。
  down: 连不上 Home Assistant，没能{deed}。
  token: Home Assistant 拒绝了我的访问令牌，没能{deed}。
  home_down: 连不上 Home Assistant，我什么也没做。
  home_token: Home Assistant 拒绝了我的访问令牌，我什么也没做。
  which: 你是说{choices}？
  which_of_many: 这样的设备有{count}个。你是说哪一个，或者哪个房间？
  what: 我不知道你指的是哪个设备，所以没有改动。
  no_such_kind: 我没有找到能做这件事的设备，所以没有改动。
  nothing_playing: 现在没有在播放。
  no_room: 我不知道有这个房间，所以没有改动。
  no_here: 我不知道这里是哪个房间。请说出房间名，或者设置我所在的区域。
  no_device: 我没有找到“{name}”，所以没有改动。
  no_exception: 我不知道“{name}”指什么，所以没有改动。
  nothing_left: 这样就没有要调整的设备了。
  cannot: "{names}不支持这个操作。"
  out_of_range: 数值要在{low}到{high}之间。
  offer: 要我{deed}吗？
  whole_home: 其中有{count}个开关和插座。要我{deed}吗？
  whole_floor: 我不能让它只打扫一个房间。要我{deed}吗？
  left: 好的，我不动它。
  unmet: "{reading}所以我没有改动。"
  uncheckable: 我无法确认这个条件，所以没有改动。
  nothing_to_undo: 没有可以撤销的操作。
  cannot_undo: 刚才的操作无法撤销。
  taught: 好的，以后“{nickname}”就是{names}。
  taken: “{nickname}”已经是别的设备或房间的名字了。
  bad_nickname: 这个名字不太合适。请换一个简短、不含指令的名字。
  untaught: 已忘掉“{nickname}”这个名字。
