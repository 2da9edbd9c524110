meanings:
  Broadcast: 发一条广播
  SendMessage: 发一条消息
everyone: [大家, 大伙, 所有, 每个, 全家, 全屋, 全部, 家里人]
crowds: [孩子, 他们]
me: [我, 我自己, 我的手机, 我手机]
phone: [的手机, 手机]
verbs: [告诉, 说, 喊, 叫他, 让他, 让她, 知道]
openers: [告, 叫, 让, 喊, 说, 请, 播, 通, 发, 宣]
closings: [吗, 好吗, 谢谢, 行吗, 好不好]
replies:
  what: 要说什么？
  to_whom: 发给谁？
  to_announce: 广播“{message}”
  to_send: 发送“{message}”
  announced: 已在{names}广播。
  sent: 已发送到{names}。
  missed: 没能通知到{names}。
  home_down: 连不上 Home Assistant，没法转达。
  too_long: 消息太长了，最多 {most} 个字。
  no_satellites: 没有别的音箱可以广播。请在 Home Assistant 里公开语音卫星。
  no_satellite_there: 那里没有可以广播的音箱，需要一个已公开的语音卫星。
  no_phone: 我找不到{name}的手机。请在 Home Assistant 里公开它的通知实体，并用这个名字命名。
  quiet: 安静时段里，访客不能发广播。
  despite_quiet: 现在是安静时段，还要广播吗？
  everywhere_instead: 我找不到{name}。要在所有房间广播吗？
  from_room: "，位置是{room}"
  alert_emergency: "家里有人求救{from_room}。"
  alert_poisoning: "家里有人可能中毒，正在求救{from_room}。"
  alert_fire: "家里有人报告着火、冒烟或燃气泄漏{from_room}。请马上到屋外。"
