# The gate and confirmations.
skip_words: [请, 谢谢, 麻烦你]
expansion_rules:
  agree: (是|是的|对|对的|好|好的|行|可以|嗯|要|确定|确认|我确定|没错|没问题|当然|需要|ok)[啊|呀|吧|了]
  refuse: (不|不是|不要|不用|不行|不必|不需要|不对|别|算了|取消|先不|先不用|停)[啊|了|吧]
intents:
  Yes:
    data: [{sentences: ["<agree>[<agree>]"]}]
  No:
    data: [{sentences: ["<refuse>[<refuse>]"]}]
bare_answers: [是, 是的, 对, 确定, 确认, 不, 不是, 不要]
digits: {零: 0, 〇: 0, 一: 1, 幺: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
pin_words: [我, 的, 密, 码, 是]
entrance_endings: [门, 门禁, 开门器]
entrance_starts: [开锁, 解锁, 开门, 撤防]
warm_up: [六点打开咕噜, 咕噜在哪里]
replies:
  too_long: 这段话太长，我没听明白。请一次说一件事。
  not_understood: 抱歉，我没听懂。
  still_starting: 这个我暂时帮不上，语言模型还在启动。
  nothing_asked: 我没有在等回答，所以什么也没做。
  did_you_mean: "是要我{what}吗？"
  left: 好的，那就不动了。
  guest: 访客模式开着，我不能这么做。
  private: 那是私人内容，我不能在这里说。
  just_forgotten: 这件事刚刚被忘掉了。
  not_exposed: 我控制不了它，它没有公开给语音助手。
  home_down: 我连不上 Home Assistant，所以什么也没做。
  bad_service: "{name}不支持这个操作。"
  not_a_command: 这听起来不像指令，所以我什么也没改。
  CONDITION: 我判断不了这个条件，所以什么也没改。
  EXCEPTION: 我没弄清要除开哪个，所以什么也没改。
  TIME: 我没弄清该什么时候做，所以什么也没改。
  unattended: "{what}需要确认，所以我没有做。"
  confirm: "确定要{what}吗？"
  say_pin: "要{what}，请说出密码。"
  wrong_pin: 密码不对，我什么也没做。
  pin_locked: "密码错误次数太多，请{minutes}分钟后再试。"
  no_pin: 这需要密码，但还没有设置。请先在设置里填写。
  unlock: 解锁{name}
  open: 打开{name}
  disarm: 撤防{name}
  turn_on: 打开{name}
  turn_off: 关闭{name}
  change: 操作{name}
  run: 运行{name}
  end_guest_mode: 关闭访客模式
  tool_slow: 等得太久了，我不确定有没有成功。
  tool_failed: 出了点问题，我不确定有没有成功。
