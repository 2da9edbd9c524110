# The tags are explained in en/calendar.yaml.
lists:
  summary: {wildcard: true}
  calendar: {wildcard: true}
intents:
  JeremyAddEvent:
    data:
      - sentences:
          - "(把|将)[的]{summary}(加|添加|记|写)(到|进|入|在)[我的|{calendar}](日历|日程)[里|上|中]"
          - "(在|往)[我的|{calendar}](日历|日程)[里|上|中](加|添加|加上|记上)[一个][的]{summary}"
words:
  polite: 请问|请|帮我|麻烦|你|那|jeremy
  aside: 根据|按照
  "ask:what": 什么|啥|哪些|告诉我|(查|看|读|念|说)[一]下|看看|查看|查询|怎么样
  "ask:who": 谁
  "ask:when": 什么时候|几点|哪天|几号|星期几|周几|啥时候
  "ask:where": 哪[里|儿]|什么地方|地点
  "ask:count": 几(个|节|场|次|件)|多少(个|节|场|次)
  "ask:count days": 几天|几个晚上
  "ask:length": 多久|多长时间
  "ask:until": 还有(多久|几天|多少天)
  "ask:whether": 吗|么|有没有|是不是|要不要
  follow: 呢
  "topic book": 日历|日程[表]
  topic: 安排|行程|活动|计划
  "topic soft": 会议|开会|约会|预约
  "topic keyword": 课|课程|上课
  "hint soft": 会
  "hint having": 我有
  hint: 事[情|儿]|要(做|干)
  "hint free": 有空|有时间|空闲
  "hint busy": 忙
  "hint busy ask:whether": 忙不忙
  "hint away": 出门|外出
  "order:next": 下一(个|场|节|次)|下个|接下来
  "order:first": 第一(个|场|节)
  "order:last": 最后一(个|场|节)
  end: 结束
  "filler own": 我[们]|有人|要
  pronoun: 它|那个
  filler: 的|了|是|在|有|和|跟|去|上|里|中|都|还|一起|开始|离|距离|啊|呀|来|得|需要|开|举行|举办
home_words: [家, 家里, 线上]
replies:
  timed: "{when}{summary}"
  placed: "{when}在{location}的{summary}"
  list: "有这些安排：{events}。"
  had: "有过这些安排：{events}。"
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
  ask_when: 是什么时候？
  one_time: 我只能添加只有一个时间、不重复的日程。
  not_writable: 我没有这样一个可以添加日程的日历。
  unread: "我读不了{name}。"
  no_calendar: 我没有日历。请在 Home Assistant 中把日历公开给语音助手。
