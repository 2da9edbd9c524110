meanings:
  SetTimer: 开始计时
  SetAlarm: 定闹钟
  SetReminder: 设提醒
  Defer: 稍后执行
  AskSchedule: 查看定时安排
  CancelScheduled: 取消计时器、闹钟或提醒
  AdjustTimer: 调整计时器
  MoveScheduled: 改闹钟或提醒的时间
  SnoozeAlarm: 让闹钟稍后再响
  StopRinging: 停止响铃
  CancelJustSet: 取消刚才的设置
# These mean something else unless an entry has just rung, or has just been set.
intents:
  StopRinging:
    data:
      - sentences: ["[停][停]停[止|下|下来|一下][吧]", "[把它]关(掉|了)[吧]"]
  CancelJustSet:
    data:
      - sentences:
          - "[不|不对](取消|撤销|删掉)[刚才的|刚才那个|它|这个][吧]"
          - "算了[吧]"
          - "[算了][还是](不用|别)(开|关|定|提醒|提醒我|叫|叫我)了"
between_words: ""
# What may stand before a new time or a bare number.
leads: [到, 至, 成, 为]
# What may stand before the answer to 要提醒你什么？
task_leads: [提醒我]
# Words that don't tell one entry from another.
fillers: [的, 我, 你, 个, 那, 这, 了]
soonest: [下]
newest: [新, 刚]
ourselves: [我, 们, 咱]
weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日, 星期天]
watches_are_reminders: true
turned: {我: 你}
replies:
  in: "{length}后"
  when: "{condition}时"
  whenever: "每当{condition}时"
  comma: 、
  first_time: "{when}（第一次是{first}）"
  last_time: "{when}（最后一次是{last}）"
  but_not: "{when}（{days}除外）"
  skipped: "好的，{days}跳过，{what}还保留着。"
  ended_late: "本该{deeds}，现在已经补上了。"
  event_at: "{when}{task}"
  and_back: "{deeds}，{length}后再{then}"
  answer: "回答“{question}”"
  unanswered: "到了{deeds}的时间，但我答不上来。"
  only_if: "在{condition}的情况下{deeds}"
  named_timer: "{name}计时器"
  plain_timer: "{length}的计时器"
  set_timer: "好的，计时{length}。"
  set_named_timer: "好的，{name}计时{length}。"
  timer_left: "{timer}还剩{left}。"
  timer_paused: "{timer}已暂停，还剩{left}。"
  timer_done: "{timer}时间到了。"
  set_alarm: "好的，闹钟会在{when}响。"
  set_named_alarm: "好的，{task}闹钟会在{when}响。"
  set_reminder: "好的，{when}我会提醒你：{task}。"
  set_command: "好的，{when}我会{task}。"
  set_check: "好的，{when}如果{task}，我会告诉你。"
  name_check: "{when}查看是否{task}的提醒"
  list_check: "{when}如果{task}，我会告诉你。"
  unchecked_watch: "我无法确认是否{condition}。"
  set_watch: "好的，{when}我会告诉你。"
  set_routine: "好的，{when}我会执行{task}。"
  already: "现在已经是这样了，所以我会等下一次。"
  name_alarm: "{when}的闹钟"
  name_named_alarm: "{when}的{task}闹钟"
  name_reminder: "{when}{task}的提醒"
  name_command: "{when}{task}的定时任务"
  name_watch: "{when}的通知"
  name_routine: "{when}执行{task}的定时任务"
  name_notice: "消息：{task}"
  list_alarm: "{when}有闹钟。"
  list_named_alarm: "{when}有{task}闹钟。"
  list_reminder: "{when}：{task}。"
  list_command: "{when}我会{task}。"
  list_watch: "{when}我会告诉你。"
  list_routine: "{when}我会执行{task}。"
  list_notice: "{when}：{text}"
  and_more: "另外还有{count}个。"
  alarm_rings: "{time}的闹钟响了。"
  named_alarm_rings: "{time}的闹钟响了：{name}。"
  reminder_sounds: "提醒你：{task}。"
  watch_sounds: "{condition}。"
  late: "这条消息原定于{when}。{text}"
  stale: "时间已经过了，所以我没有{deeds}。"
  unchecked: "我无法确认条件，所以没有{deeds}。"
  failed: "到了{deeds}的时间。{reply}"
  cancelled: "已取消{what}。"
  cancelled_many: "已取消{count}个{kind}。"
  plural_timer: 计时器
  plural_alarm: 闹钟
  plural_reminder: 提醒
  plural_command: 定时任务
  plural_watch: 通知
  plural_routine: 定时任务
  plural_notice: 消息
  plural_entry: 定时安排
  no_timer: 现在没有计时器。
  no_alarm: 现在没有闹钟。
  no_reminder: 现在没有提醒。
  no_watch: 我没有在留意什么。
  no_notice: 你没有错过什么。
  no_entry: 现在没有这样的安排。
  no_timer_then: 现在没有计时器。
  no_alarm_then: 那时没有闹钟。
  no_reminder_then: 那时没有提醒。
  no_watch_then: 那时没有通知。
  no_entry_then: 那时没有提醒或定时任务。
  no_such: 我没找到这一个，所以没有改动。
  gone: 这一个已经不在了。
  dismissed: "已停止{what}。"
  alarm: 闹钟
  reminder: 提醒
  nothing_to_snooze: 刚才没有闹钟响。
  option: "{name}"
  which: "哪一个：{options}，还是{last}？"
  ask_length: 多长时间？
  ask_when: 什么时候？
  ask_hour: 几点？
  ask_hours: 每天{count}次，分别在几点？
  ask_day: 哪天，几点？
  ask_event: 那是什么时候？
  ask_again: 我不知道那是什么时候。要定在几点？
  for_person: "{person}{task}"
  cancel_several: 一共有{count}个，都取消吗？
  only_now: 计时器只能马上开始、暂停或继续，所以我没有改动。
  cant_reword: 我只能改提醒的时间。请取消后重新设一个。
  ask_task: 要提醒你什么？
  passed: "{when}已经过去了。"
  passed_day: 那个时间已经过去了。
  unclear_time: 我没听清是什么时候，所以没有设置。
  too_often: 最快只能每分钟重复一次。
  bad_length: 我能计时一秒到一周。
  cant_adjust: 不能改这么多。
  unreadable: "我读不了保存的定时安排，不知道之前设了什么。原因见状态页。"
  unsaved: "我没法保存它，重启后会丢失。原因见状态页。"
  full: "最多只能有{most}个定时安排，请先取消一些。"
  cant_watch: 我没办法留意这件事，所以没有设置。
  no_way_back: 我不知道之后该怎么恢复，所以没有改动。
  untimed: 我没弄清该什么时候做，所以什么也没改。请说一个时间，或者传感器能测到的情况。
  not_later: 这件事不能定时去做，所以没有改动。
  one_at_a_time: 我没听懂后半句，所以没有改动。请一件一件地说。
  unsure: 我不确定你说的是哪个设备，所以没有设置。
