# With one of these, a sentence is about Jeremy even while a media player is in use.
addressed: [your, "you're", you are, hear you, speak, talk, mic, mike, listening, are you]
expansion_rules:
  volume: ([the|your] volume|your voice)
  microphone: "[the|your] (microphone|mic|mike)"
  a_bit: "[a bit|a little [bit]]"
lists:
  percent:
    range: {from: 0, to: 100}
intents:
  SetVolume:
    data:
      - sentences: ["[set|turn|change] <volume> [up|down] [to] {percent}[ ][%|percent]"]
      - sentences: ["[set|turn] <volume> to [the] (max|maximum|full)", "speak as loud[ly] as you can"]
        slots: {percent: 100}
  StepVolume:
    data:
      - sentences:
          - (speak|talk) <a_bit> (up|louder|more loudly) <a_bit>
          - <a_bit> louder
          - "[turn] (<volume>|yourself) up <a_bit>"
          - (turn up|raise|increase) <volume> <a_bit>
          - (you're|you are) too (quiet|soft)
          - i (can't|cannot) hear you
        slots: {direction: 1}
      - sentences:
          - (speak|talk) <a_bit> (quieter|softer|more quietly|more softly|lower)
          - "[turn] (<volume>|yourself) down <a_bit>"
          - (turn down|lower|decrease|reduce) <volume> <a_bit>
          - (you're|you are) too loud
          - (not so loud|<a_bit> quieter)
        slots: {direction: -1}
  GetVolume:
    data:
      - sentences: ["<what_is> <volume> [set to|at]", how loud are you]
  Microphone:
    data:
      - sentences:
          - (mute|turn off|switch off|disable) <microphone>
          - (turn|switch) <microphone> off
          - (mute yourself|stop listening)
        slots: {muted: true}
      - sentences:
          - (unmute|turn on|switch on|enable) <microphone>
          - (turn|switch) <microphone> [back] on
          - (unmute yourself|start listening [again])
        slots: {muted: false}
  Hush:
    data:
      - sentences:
          - stop (talking|speaking|ringing|beeping)
          - (be quiet|quiet|silence|shut up|hush|[that's|that is] enough)
  Stop:
    data:
      - sentences: ["[ok|okay] stop [it|that|now]"]
replies:
  volume: My volume is {percent}%.
  muted: The microphone is off. Use the button, the panel or Home Assistant to turn it back on.
  unmuted: The microphone is on.
  stopped: Stopped.
  quiet: Okay.
  satellite: I can't change this speaker from here. Use its own controls in Home Assistant.
  test: This is Jeremy. The speaker works.
