# As en/calendar.yaml.
meanings:
  AskEvents: 查看日历
  AddEvent: 往日历里添加日程
  CancelEvent: 从日历里删除日程
  MoveEvent: 更改日程的时间
any_calendar: [日历, 日程表, 日程]
any_event: [日程, 安排, 事件, 活动, 事项, 事情, 计划, 行程, 它, 所有, 全部, 日历, 下一个]
kinds: [会议, 预约, 约会]
home_words: [家, 家里, 线上]
replies:
  timed: "{when}{summary}"
  placed: "{when}在{location}的{summary}"
  count: "共{count}个：{events}。"
  starts: "{summary}是在{when}。"
  ends: "{summary}在{when}结束。"
  lasts: "{summary}时长{length}。"
  until: "离{summary}还有{length}，是在{when}。"
  where: "{summary}在{location}。"
  nowhere: "日历里没有{summary}的地点。"
  note: "备注：{note}"
  none: 那段时间日历上没有安排。
  none_ahead: 日历上近期没有安排。
  none_fits: 日历上没有这样的安排。
  none_named: 没有这样标注的安排。
  none_away: 日历上没有要出门的安排。
  count_none: 0个，日历上没有这样的安排。
  added: "已把{when}的{summary}加到{name}。"
  remind_instead: 我不能在日历里添加重复的日程。要改成到时候提醒你吗？
  one_time: 我只能添加只有一个时间、不重复的日程。
  not_writable: 我没有这样一个可以添加日程的日历。
  unread: "我读不了{name}。"
  no_calendar: 我没有日历。请在 Home Assistant 中把日历公开给语音助手。
  list: "有这些安排：{events}。"
  had: "有过这些安排：{events}。"
  ask_when: 是什么时候？
  ask_exactly: 具体是什么时候？
  ask_title: 这个日程叫什么？
  ask_which: 哪个日程？
  ask_which_of: "日历里有{events}。是哪一个？"
  ask_to: "把{summary}改到什么时候？"
  offer_cancel: "要从日历里删除{events}吗？"
  offer_cancel_many: "要从日历里删除这{count}个日程吗：{events}？"
  cancelled: "已从日历里删除{events}。"
  moved: "已把{summary}改到{when}。"
  partly: "{count}个日程里只删除了{done}个。"
  too_many: "有{count}个日程，我一次最多删除{most}个。请说是哪一天或哪一周。"
  cannot_cancel: "日历{name}不允许删除{summary}。"
  cannot_move: "日历{name}不允许更改{summary}。"
  no_such: "我没有找到{name}这个日历。"
  guest: 访客模式下不能使用日历。
