# See en/clauses.yaml.
links:
  if: [如果, 要是, 假如, 假若, 如若]
  unless: [除非]
  when: [当, 等, 等到, 一旦, 下次]
  whenever: [每当, 每次, 每回, 只要]
  none: ["等(等|会|一会|一下|下|于)", "当(前|天|然|地|作|成|心)", "(相|适|叮|便)当", "(稍|中|高|平)等"]
sun:
  太阳落下: ["[在](日落|太阳下山)(的时候|时|后)"]
  太阳升起: ["[在]日出(的时候|时|后)"]
words:
  joints: ["[(,|;|。)](然后|然后再|并|并且|接着|同时|顺便|另外|再)", ",", ";", 。]
  in_turn: [现在, 先, 然后, 再]
  between_conditions: ["[,](并且|而且|同时|且)"]
  # These end a condition, which then needs no word to open it.
  closers: [的时候, 时, 的话, 之后, 以后, 后]
  not_closers: ["(最|随|背|落|今|往|向|前)后", "(临|暂|及|随|平|准|按|小|实)时"]
  then: [",[那][就|都|再]", "[那]就"]
  refusals: [不要, 别, 不用, 不许]
  requests: [把, 将, 让, 加, 添加, 删, 取消, 提醒, 叫, 告诉, 说, 回答, 播, 放, 念, 读, 查, 定, 设, 计时, 倒计时, 运行, 执行, 记,
    什么, 多少, 怎么, 几, 吗, 帮我, 请]
  not_in_conditions: []
  task_leads: []
  inquiring: [问, 看看, 查, 知道, 告诉, 通知]
  delivering: ["(告诉|跟|给)我", "[给我](播报|报|念|读)"]
  manners: [的时候, 时, 的话, 之后, 以后, 你, 就, 请, 帮我, 麻烦, 的例程, 的流程, 例程, 流程]
  holding: [持续]
  vague: ["[吃完][早|午|晚]饭(前|后)", "(睡|睡觉|起床|出门|下班|放学)(前|后)", "(等|待|过)[一]会[儿]", 回头, 稍后, "一天(两|三|四)次", "晚点[儿]", "天(黑|亮)了"]
  third_person: [她, 他, 他们, 她们]
verb_first: false
plainly:
  Keep: {as: "打开{thing}", length: hold}
  Until: {as: "打开{thing}", time: 直到}
  After: {as: "{command}", length: delay}
  Sleep: {as: "关闭{thing}", length: delay}
intents:
  Keep: {data: [{sentences: ["让{thing}亮[着]"]}]}
  Until: {data: [{sentences: ["[把]{thing}[一直]开[着]到"]}]}
  After: {data: [{sentences: ["定时{command}"]}]}
  Sleep: {data: [{sentences: ["[给|把]{thing}定时关[闭|掉|机]"]}]}
lists:
  thing: {wildcard: true}
  command: {wildcard: true}
