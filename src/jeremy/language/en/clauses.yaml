# The small words that give a sentence its shape. What its parts ask for is left to the parsers.
links:
  if: [if, "[but] only if", but if, in case, provided that]
  unless: [unless]
  when: [when, as soon as, once, the moment, "[the] next time"]
  whenever: [whenever, "(every|each|any) time", anytime]
  none: ["if (you|possible)", when you, "once (a|an|per|more|again|every)", "(at|just|only) once", "(what|as|even) if"]
# A condition that is said as a time.
sun:
  the sun sets: ["at (sunset|sundown|dusk)"]
  the sun rises: ["at (sunrise|sunup|dawn)"]
words:
  joints: ["[(,|;|.)] and [then|also]", "[(,|;|.)] (then|also|after that)", ",", ";"]
  in_turn: [now, then, first, after that]
  between_conditions: ["[,] and [if]"]
  closers: []
  not_closers: []
  then: [", [then]", then]
  refusals: [don't, do not, never]
  # Beside the verbs of devices.
  requests: [add, put, remove, delete, cancel, cross, remind, wake, tell, read, give, say, announce, play, run, create,
    send, snooze, skip, show, check, list, what, how, is, are, will, do i, who, where, remember, another, "(a|an) (timer|alarm|reminder)",
    let me know, "(can|could|would|will) you", please]
  # These open a request, but are more often the middle of a condition.
  not_in_conditions: [is, are, will]
  task_leads: [to, that, about]
  # An "if" or a "when" after one of these is part of a question.
  inquiring: [ask, check, see, know, tell, find out, wonder, notify, alert, warn]
  delivering: ["(tell|give|read) (me|us)", read out, announce]
  manners: ["(can|could|would|will) you", "i (want|need) you to", "i'd like you to", you should, "(that|which) [will]", then, and, to, you, do this, please, just]
  holding: ["for [about|around|another|the next|just]"]
  vague: ["later [on]", afterwards, soon, shortly, first thing, "in a (bit|while|little while|moment)",
    "at (bed|nap|dinner|lunch|supper|breakfast) time", "at (bedtime|naptime|dinnertime|lunchtime)",
    "(twice|three times|four times) (a|per) day", "(after|before) (breakfast|lunch|dinner|supper|work|school|bed)"]
  third_person: [she, he, they, her, him, them]
verb_first: true
# What is left of these once their time is taken out, and how that is said as a plain command.
plainly:
  Keep: {as: "turn {state} {thing}", length: hold}
  After: {as: "{command}", length: delay}
  Switch: {as: "turn {command}", length: delay}
  Sleep: {as: "turn off {thing}", length: delay}
intents:
  Keep: {data: [{sentences: ["(keep|leave) {thing} {state} [running] [more]"]}]}
  After: {data: [{sentences: ["wait [and] [then] {command}"]}]}
  Switch: {data: [{sentences: ["(set|start) [a] timer (to|and then) (turn|switch) {command}"]}]}
  Sleep: {data: [{sentences: ["(set|start) [a|the] sleep timer [of] (on|for) {thing} [of|to]"]}]}
lists:
  thing: {wildcard: true}
  command: {wildcard: true}
  state: {values: [on, off]}
