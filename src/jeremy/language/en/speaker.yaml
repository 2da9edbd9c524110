meanings:
  ChangeOwnVolume: change my volume
  AskOwnVolume: tell my volume
  SwitchMicrophone: switch my microphone
  SwitchGuestMode: switch guest mode
  AskOwnSwitch: tell whether that is on
  BeQuiet: stop talking
  Stop: stop
expansion_rules:
  microphone: "[the|your] (microphone|mic|mike)"
lists:
  percent: {range: {from: 0, to: 100}}
  way: {values: [up, down]}
  state: {values: ["on", "off"]}
intents:
  ChangeOwnVolume:
    data:
      - sentences: ["[set|turn|change] your volume [up|down] [to] {percent}[ ][%|percent]"]
      - sentences: ["turn (your volume {way}|{way} your volume)"]
  SwitchMicrophone:
    data:
      - sentences: ["(mute|disable) <microphone>", (mute yourself|stop listening)]
        slots: {state: "off"}
      - sentences: ["(unmute|enable) <microphone>", "(unmute yourself|start listening [again])"]
        slots: {state: "on"}
      - sentences: ["(turn|switch) ({state} <microphone>|<microphone> [back] {state})"]
  SwitchGuestMode:
    data:
      - sentences: ["(turn|switch) {state} [the] guest mode", "[turn|switch] [the] guest mode {state}"]
  BeQuiet:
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
  quiet: Okay, I'll be quiet.
  guest_on: Guest mode is on.
  guest_off: Guest mode is off.
  mute_it: mute my microphone
  unmute_it: unmute my microphone
  guest_mode_on: turn on guest mode
  guest_mode_off: turn off guest mode
  out_of_range: My volume goes from 0 to 100%.
  satellite: I can't change this speaker from here. Use its own controls in Home Assistant.
  test: This is Jeremy. The speaker works.
