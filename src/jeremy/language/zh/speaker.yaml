meanings:
  ChangeOwnVolume: 调整我的音量
  AskOwnVolume: 说出我的音量
  SwitchMicrophone: 开关我的麦克风
  SwitchGuestMode: 开关访客模式
  AskOwnSwitch: 说出它是否开着
  BeQuiet: 不再说话
  Stop: 停下
expansion_rules:
  microphone: "[你的](麦克风|话筒)"
lists:
  percent: {range: {from: 0, to: 100}}
  way: {values: [{in: (大|高), out: up}, {in: (小|低), out: down}]}
  state: {values: [{in: (打开|开启), out: "on"}, {in: (关闭|关掉|关上|关了), out: "off"}]}
intents:
  ChangeOwnVolume:
    data:
      - sentences: ["[把]你[的](音量|声音)(调|设|设置|改)(到|为|成)[百分之]{percent}[%][<end>]"]
      - sentences: ["[把]你[的](音量|声音)[再][调]{way}[一点|点|一些][<end>]"]
  SwitchMicrophone:
    data:
      - sentences: ["{state}<microphone>[<end>]", "[把]<microphone>{state}[<end>]"]
      - sentences: ["(静音<microphone>|[把]<microphone>静音)[<end>]", "(别|不要)[再]听了"]
        slots: {state: "off"}
  SwitchGuestMode:
    data:
      - sentences: ["({state}访客模式|[把]访客模式{state})[<end>]"]
  BeQuiet:
    data:
      - sentences: ["(别|不要)[再](说|响|叫)了", "(安静|闭嘴)[一点|点][儿][<end>]"]
  Stop:
    data:
      - sentences: ["停[止|下[来]][<end>]"]
replies:
  volume: 我的音量是{percent}%。
  muted: 麦克风已关闭。可以用按钮、面板或 Home Assistant 重新打开。
  unmuted: 麦克风已打开。
  stopped: 已停止。
  quiet: 好的。
  guest_on: 访客模式已打开。
  guest_off: 访客模式已关闭。
  mute_it: 关闭麦克风
  unmute_it: 打开麦克风
  guest_mode_on: 打开访客模式
  guest_mode_off: 关闭访客模式
  out_of_range: 我的音量范围是0到100%。
  satellite: 我没法从这里调整这个音箱，请在 Home Assistant 里操作。
  test: 我是 Jeremy，扬声器工作正常。
