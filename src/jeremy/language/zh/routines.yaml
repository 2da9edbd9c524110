# The syntax is in language/patterns.py.
words:
  told: {'(?!)': ''}
  # Phrases that have to keep their meaning.
  reserved: {'是的?|好的?|对|不|不要|停止?|取消|救命|撤销|算了|确认|jeremy': true}
patterns:
  run: '运行|执行|启动|开始|播报|播放|来一?[个份]|生成'
  routine: '(这个)?(例程|流程|例行程序)'
  described: '(?!)'
  that: '(?!)'
  phrase-end: '(的时候|时|的话|[之以]?后)?_[,:]_你?(就|请)?(帮我)?'
  before-order: '(的时候|时|的话|[之以]后)?你?(就|请)?(帮我)?(?=<verb>)'
  # The start of the order, which must not be taken for the end of the phrase.
  unfinished: '(不要|别|不用|不许|不)再?$|(?<=.)(如果|要是|除非)|(分钟|小时)[之以]?后?$'
  forbidding: '^(不要|别|不用|不许)'
  next-order: '<joint>(?=(帮我)?<verb>)'
sentences:
  Run:
    - '(<run>)(一下)?<my>?<name=text><routine>?'
    - '<name=text><routine>'
  Teach:
    - '(以后|从现在起)?,?(当|每当|如果|只要|每次)我们?一?说(?!.*(指的是|意思是|是指|就是))<lesson=rest>'
    - '(以后|从现在起),?我们?一?说(?!.*(指的是|意思是|是指|就是))<lesson=rest>'
    - '我们?一?说(?=.*(的时候|时,|就(?!是)))(?!.*(指的是|意思是|是指))<lesson=rest>'
  # Words before a routine's phrase that add nothing to it.
  Phrase: ['(我们?[要该]?|该|要)<name=text>了?', '<name=text>了', '(我们?[要该]?|该|要)<name=rest>']
  List:
    - '(我们?|你)?都?有(哪些|什么)<routine>|(列出|查看|显示)(所有的?)?<my>?<routine>'
  Describe:
    - '<name=text><routine>?(会做什么|是做什么的|有哪些步骤)'
    - '我说<name=text>(的时候|时)?你?会(做什么|怎么样)'
  Delete:
    - '(删除|删掉|忘掉|移除)<my>?<name=text>的?<routine>'
    - '把<name=text>的?<routine>(删除|删掉|删了)'
  Say: ['(说|回答)[,:]?_<words=rest>']
replies:
  taught: "好的。以后你说“{name}”，我就{steps}。"
  retaught: "好的，已替换。以后你说“{name}”，我就{steps}。"
  does: "“{name}”的步骤是：{steps}。"
  step_joint: "，然后"
  step_say: "说“{words}”"
  step_plans: 说出今天的计划
  step_errors: 报告 Home Assistant 的错误
  names: "现有的例程是{names}。"
  deleted: "已删除例程“{name}”。"
  no_such: "没有叫“{name}”的例程。"
  in_file: "“{name}”写在例程文件夹的文件里，需要在那里修改。"
  in_example: "“{name}”是内置的，只有你要求时才会执行。"
  reserved: "“{phrase}”需要保留原来的意思，请换一句话。"
  bad_step: "我做不到“{step}”，所以没有保存这个例程。{why}"
  full: "我最多只能学{most}个例程，请先删除一个。"
  skipped: "我跳过了“{step}”。{why}"
  unchecked: "我无法确认“{condition}”，所以跳过了相关的步骤。"
  no_area: "我不知道叫“{area}”的房间，所以没有执行“{name}”。"
  too_long: "执行了{most}步之后我停下了。"
  nothing_to_do: "“{name}”现在没有要做的事。"
  gone: "到了执行“{name}”的时间，但这个例程已经不在了。"
  stale: "时间已经过了，所以我没有执行“{name}”。"
  plan: "关于今天，{day}你说过：“{words}”。"
  no_hub: 我没有连接 Home Assistant，所以读不到它的错误。
  digest_title: "Home Assistant 错误，{day}"
  digest: "Home Assistant 的日志里有{count}种错误，其中{known}种在笔记里有记录。"
  no_errors: Home Assistant 没有记录到错误。
  written: "报告在笔记的 {file} 里。"
  from_note: "来自 {file}：{text}"
  no_note: 笔记里没有相关内容。
