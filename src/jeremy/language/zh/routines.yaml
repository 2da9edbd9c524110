# See en/routines.yaml.
meanings:
  RunRoutine: 执行例程
  SayPhrase: 执行例程
  TeachRoutine: 学一个例程
  AskRoutines: 查看例程
  DeleteRoutine: 删除例程
words:
  run: ["(运行|执行|启动|开始|播报|播放|生成)[一下]", "来[一](个|份)"]
  around_a_name: ["我[们][的|要|该]", 该, 要, 了, 这个, 那个, 例程, 流程, 例行程序, 给我, 好吗, 呀, 啦]
  teaching: ["[以后|从现在起][,](当|每当|如果|只要|每次)我[们][一]说", "(以后|从现在起)[,]我[们][一]说"]
  phrase_ends: [",", ":", '"', 的时候, 的话, "时(,|就)", "[你]就"]
  meaning: [指的是, 意思是, 是指, 就是]
  saying: [说, 回答]
described: {}
reserved: [是, 是的, 好, 好的, 对, 不, 不要, 停, 停止, 取消, 救命, 撤销, 算了, 确认, jeremy]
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
  how_to_teach: "我没有保存例程。请这样说：“当我说晚安的时候，关闭所有灯。”"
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
