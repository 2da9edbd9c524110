replies:
  unknown: 我不知道，没有人告诉过我。
  nothing_earlier: 更早的情况我不知道。
  unsure: 我不确定，不过{told}
  told: "{day}{name}告诉过我：“{text}”"
  told_then: 后来，{told}
  told_also: 另外，{told}
  noted: 笔记{file}里写着：“{text}”
  meant_name: 说的是{name}。
  meant_date: 也就是{date}。
  note: 笔记{file}里写着：{text}
  learned: 这是{name}{day}告诉我的。
  before: 之前，{text}
  later: 不过后来：{text}
  said: "{name}说：{text}"
  about: "{name}：{text}"
  common_noun: "{name}"
  you: 你
  unnamed: 用户
  sentence: "{text}。"
  near_day: "{word}（{date}）"
  day_at: "{day}{time}"
  stretch: "{first}到{last}"
  in_month: "{year}年{month}"
  in_year: "{year}年"

# The keys are explained in en/answers.yaml.
to_speaker: {我: 你, 俺: 你, 我们: 你们, 咱们: 你们, 咱: 你们, 咱家: 你家, 我俩: 你们俩, 咱俩: 你们俩}
to_others: {我: "{name}", 俺: "{name}", 我们: 你们, 我俩: "{name}他们俩", 我家: 你家}
present_verbs: []
past_verbs: []
bare_i: {}
to_antecedent: {他: "{name}", 她: "{name}", 它: "{name}", 他们: "{name}", 她们: "{name}", 它们: "{name}"}
to_past: {要去: 去了, 会去: 去了, 要来: 来了, 会来: 来了, 要和: 和, 要跟: 跟, 要带: 带}
openers: [对了, 其实, 顺便说一下, 另外, 而且, 但是, 不过, 嗯, 哦]
common_openings: []
plain_prepositions: []
other_prepositions: []
months: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekdays: [周, 星期, 礼拜]
counted: [昨, 今, 明, 前天, 后天, 去年, 前年, 后年, 上周, 下周, 这周, 本周, 上个, 下个, 这个, 上星期, 下星期, 上礼拜, 下礼拜, 上月, 下月, 本月, 以后, 之后, 以前, 之前, 天后, 周后, 月后, 星期后, 天前, 周前, 月前]
yearly: [生日, 纪念日, 出生, 生于, 生的, 每年]
ages: [前几天, 前些天, 前阵子, 前段时间, 前不久, 过几天, 过些天, 这几天, 最近, 毫克, 剂量, 药]
asks_told: [告诉你, 跟你说]
only_asks: [多久, 多长时间, 几点, 几号, 哪天, 来着]
asks_earlier: [以前, 之前, 原来, 原先, 从前, 旧的]

asks_amount: [多少, 多大, 多高, 多远, 几岁, 几个, 号码, 电话, 密码]
asks_several: [哪些, 所有, 都有, 都对, 都要, 谁有, 有谁, 几个]
times: [周, 星期, 礼拜, 月, 点, 早上, 上午, 中午, 下午, 晚上, 每天, 睡前, 饭后]
tells_change: [现在, 改, 换, 挪, 搬, 涨, 降, 调到, 取消, 推迟, 提前, 不再, 不去, 不用, 不成, 以后, 新, 其实, 辞, 转到, 转去, 卖了, 回来, 停了, 戒]
tells_more: [也, 还有, 还会, 还要, 还喜欢, 另外, 另一, 第二]
