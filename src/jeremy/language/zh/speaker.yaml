addressed: [你的, 你音量, 你声音, 你大, 你小, 你再, 你太, 说, 听, 麦克风, 话筒]
expansion_rules:
  volume: "[你[的]](音量|声音)"
  microphone: "[你的](麦克风|话筒)"
  a_bit: (一点|点|一些|些)[儿]
lists:
  percent:
    range: {from: 0, to: 100}
intents:
  SetVolume:
    data:
      - sentences: ["[把]<volume>(调|设|设置|改)(到|为|成)[百分之]{percent}[%][<end>]"]
      - sentences: ["[把]<volume>(调|开)到最大[<end>]"]
        slots: {percent: 100}
  StepVolume:
    data:
      - sentences:
          - "[你][说[话|得]][再]大[点]声[<a_bit>][<end>]"
          - "[把]<volume>[再][调](大|高)[<a_bit>][<end>]"
          - <volume>太小了
          - 我听不(见|清)你[说话]
        slots: {direction: 1}
      - sentences:
          - "[你][说[话|得]][再]小[点]声[<a_bit>][<end>]"
          - "[把]<volume>[再][调](小|低)[<a_bit>][<end>]"
          - (<volume>太大了|你太吵了)
        slots: {direction: -1}
  GetVolume:
    data:
      - sentences: ["<volume>[现在][是|有](多少|多大)"]
  Microphone:
    data:
      - sentences:
          - (关闭|关掉|关上|静音)<microphone>[<end>]
          - "[把]<microphone>(关闭|关掉|关上|关了|静音)[<end>]"
          - (别|不要)[再]听了
        slots: {muted: true}
      - sentences: ["(打开|开启)<microphone>[<end>]", "[把]<microphone>(打开|开启|取消静音)[<end>]"]
        slots: {muted: false}
  Hush:
    data:
      - sentences: ["(别|不要)[再](说|响|叫)了", "(安静|闭嘴)[<a_bit>][<end>]"]
  Stop:
    data:
      - sentences: ["停[止|下[来]][<end>]"]
replies:
  volume: 我的音量是{percent}%。
  muted: 麦克风已关闭。可以用按钮、面板或 Home Assistant 重新打开。
  unmuted: 麦克风已打开。
  stopped: 已停止。
  quiet: 好的。
  satellite: 我没法从这里调整这个音箱，请在 Home Assistant 里操作。
  test: 我是 Jeremy，扬声器工作正常。
