# The gate and confirmations.
skip_words: [please, jeremy, thanks, thank you]
expansion_rules:
  agree: (yes|yeah|yep|yup|sure|ok|okay|alright|all right|of course|certainly|absolutely|correct|confirm|confirmed|i confirm|go ahead|go on|do it|do that|do so|sounds good|good idea|that's right|i am|i'm sure|i am sure|that would be (nice|great|good))
  refuse: (no|nope|nah|no way|not now|not really|don't [do it|do that|bother]|do not|cancel [it|that]|never mind|nevermind|leave it|forget it|stop|i'm fine|it's fine|no need)
intents:
  Yes:
    data: [{sentences: ["<agree> [<agree>|do]"]}]
  No:
    data: [{sentences: ["[actually] <refuse> [<refuse>]"]}]
bare_answers: [yes, yeah, yep, yup, no, nope, confirm, go ahead, do it]
digits: {zero: 0, oh: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
pin_words: [the, my, pin, code, number, is, it's, its, it, please]
# A switch, button or script whose name ends or starts like this is taken to open a way in.
entrance_endings: [door, gate, opener, garage door switch, gate switch]
entrance_starts: [unlock, disarm, open the garage, open garage]
warm_up: [turn on the glimmer at six, where does the glimmer go]
replies:
  too_long: That's too long for me to follow. Please say one thing at a time.
  not_understood: Sorry, I didn't understand that.
  still_starting: I can't help with that yet. My language model is still starting.
  nothing_asked: I'm not waiting for an answer, so I've done nothing.
  did_you_mean: "Do you want me to {what}?"
  left: Okay, I've left it.
  guest: I can't do that while guest mode is on.
  private: That was a private matter, so I won't say it here.
  just_forgotten: I've just been told to forget that.
  not_exposed: I can't control that. It isn't exposed to Assist.
  home_down: I can't reach Home Assistant, so I've done nothing.
  bad_service: "{name} can't do that."
  not_a_command: That didn't sound like a request, so I've changed nothing.
  CONDITION: I can't check that condition, so I've changed nothing.
  EXCEPTION: I couldn't tell what to leave out, so I've changed nothing.
  TIME: I couldn't tell when to do that, so I've changed nothing.
  unattended: "I didn't {what}, because that needs confirming."
  confirm: "Are you sure you want me to {what}?"
  say_pin: "To {what}, say your PIN."
  wrong_pin: That isn't the PIN, so I've done nothing.
  pin_locked: "There have been too many wrong PINs. Try again in {minutes} minutes."
  no_pin: That needs a PIN, and none is set. Set one in my settings.
  unlock: unlock {name}
  open: open {name}
  disarm: disarm {name}
  turn_on: turn on {name}
  turn_off: turn off {name}
  change: change {name}
  run: run {name}
  end_guest_mode: turn off guest mode
  tool_slow: That took too long, so I can't say whether it worked.
  tool_failed: Something went wrong, so I can't say whether that worked.
