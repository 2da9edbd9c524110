meanings:
  AskTime: 报时间
  AskTimeDifference: 算时差
  AskDate: 报日期
  CountDays: 算还有多少天
replies:
  time: "现在是{time}。"
  time_in: "{place}现在是{time}。"
  time_ahead: "{place}现在是明天{time}。"
  time_behind: "{place}现在是昨天{time}。"
  time_then: "是{time}。"
  date: "今天是{date}。"
  year: "今年是{year}年。"
  other_year: "是{year}年。"
  day_is: "是{date}。"
  day_was: "是{date}。"
  is_today: 就是今天。
  to_go: "还有{length}。"
  ago: "已经过去{length}了。"
  time_there: "那是{place}的{time}。"
  time_there_ahead: "那是{place}第二天的{time}。"
  time_there_behind: "那是{place}前一天的{time}。"
  here: 这里
  no_zone: "我不知道{place}在哪个时区，可以问附近的大城市。"
  which_city: "{place}有好几个时区，你问哪个城市？"
  own_zone: "现在是{time}，这里的时区是{zone}。"
  ahead: "{place}比{other}快{length}，那里现在是{time}。"
  behind: "{place}比{other}慢{length}，那里现在是{time}。"
  level: "{place}和{other}没有时差，现在都是{time}。"
  week: "{date}在{year}年的第{week}周。"
  weeks: "{weeks}周"
  weeks_and: "{weeks}周零{days}"
  days_in: "一共有{count}天。"
  lunar: "{date}是农历{animal}年{written}。"
  leap: 闰
  animal: "是{animal}年。"
  lunar_unknown: 我只知道1900年到2100年的农历。
# What may stand beside a time without naming anything.
idle: [的, 是, 了, 这, 个, 在, 到, 天, 号, 日, 还, 离]
animals: [鼠, 牛, 虎, 兔, 龙, 蛇, 马, 羊, 猴, 鸡, 狗, 猪]
