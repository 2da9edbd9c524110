# The words by which code routes a request to a specialist, and keeps the model honest.
# `^` and `$` are the ends of a clause, and `#` is a number. A longer phrase overrules those within it.
expansion_rules:
  act: (turn|switch|set|put|open|close|shut|lock|unlock|dim|brighten|raise|lower|start|stop|pause|resume|add|remove|
    delete|cancel|change|adjust|activate|deactivate|arm|disarm|mute|unmute|send|order|book|call|text|email|schedule|
    save|notify|remind|play|buy|reserve|print|feed|water|create|update|increase|decrease)
  acted: (turned|switched|set|put|opened|closed|shut|locked|unlocked|dimmed|brightened|raised|lowered|started|stopped|
    paused|resumed|added|removed|deleted|cancelled|canceled|changed|adjusted|activated|deactivated|armed|disarmed|
    muted|unmuted|sent|ordered|booked|called|texted|emailed|scheduled|saved|noted|notified|played|bought|reserved|placed|
    printed|fed|watered|created|updated|increased|decreased|done|made|arranged|checked|secured|contacted|taken care|completed)
  acting: (turning|switching|setting|putting|opening|closing|shutting|locking|unlocking|dimming|starting|stopping|pausing|
    adding|removing|deleting|cancelling|canceling|changing|adjusting|activating|arming|sending|ordering|booking|calling|
    scheduling|saving|playing|printing)
  state: (on|off|open|closed|shut|locked|unlocked|running|playing|armed|home)

joints: [and then, and also, and, then, also, plus]
ifs: [if]
plain_words: [the, my, our, all, a, "on", "off", up, down, of, in, to, for, at, from, "'s", is, are, both, please, too]
# What may stand beside a name without being a part of it.
links: [so, because, since, during, against, with, by, back, now, again, right, just, quickly, thanks, as, behind, bit, little, track, song,
  or, has, have, was, were, been, still, currently, doing, left, says, reading, get, got, gets]

# Taken off the start of a clause first.
openers:
  opener: [please, jeremy, hey, hi, ok, okay, oh, um, uh, well, so, and, then, now, also, just, actually, sure, yes, alright,
    certainly, of course, kindly, "(can|could|would|will) you", "(i want|i need|i'd like|i would like) (you to|to)", "let's", go ahead and]

moods:
  question:
    - ^(is|are|was|were|am|did|do|does|has|have|should|shall|can|could|would|will|may|might|why|how|what|whats|which|who|whose|where|when)
  # These ask for words, not for a change.
  talk:
    - ^(tell|explain|describe|name|list|suggest|recommend|translate|spell|define|say|compare|summarize|summarise|sing|recite|teach)
    - ^(make (me|us) (laugh|smile)|play (a game|a quiz|twenty questions)|set the scene)
    - ^(check|see if|let me know|any idea|i wonder|find out|look up)
    - ^(give me (a|an|some|#|two|three) (fact|joke|riddle|recipe|tip|tips|idea|ideas|example|word|name|names|fun)|make up|write (me|a poem|a story|a haiku)|remind me (what|where|who|when|which|how)|help me)
  verb:
    - ^<act>
    - ^(make|get|kill|cut|flip|flick|bring|crank|bump|skip|return|dock|run|brew|cook|boil|preheat|wake|message|phone|dial|pay|unpause|stick|jot|scribble|pop|draw|secure|fire up|power|ping|nudge)
  negation: [don't, dont, do not, never, not, won't, shouldn't, mustn't, isn't, aren't, no need, never mind]
  if: [^if]
  remark: ["^(i|i'm|i've|we|we're|it 's|it is|there|he|she|they)", is, are, was, were]
  feeling: [so, too, very, a bit, really, quite, getting, feel, feels, feeling, "(i'm|i am|we're|we are|it 's|it is|is) (cold|hot|dark|freezing|boiling|chilly|shivering|sweating|stuffy|gloomy|loud|damp)", "can't (see|hear)"]
  beside: ["(next to|beside|near|behind|under|above|over|by|opposite|left of|right of|with) [the|my|our] #", "# 's"]
  correction: [^no, wait, i mean, i meant, sorry, instead, rather, scratch that, oops]
  or: [or, either, neither]
  it: [it, them, that one, those]
  other: ["don't forget", "^if you (can|could|would|don't mind)", ^if possible, "it ('s|is|was|gets|feels)", is it, "^(make|get) sense"]

topics:
  # About the world, whatever devices or tools it mentions.
  general:
    - ^(why|explain|define|translate|spell|who (invented|discovered|wrote|made|was))
    - "^how (does|do|can|to|would|should)"
    - "(^what|^who) (is|are|'s) (a|an)"
    - "(just|you) (ask|asked|say|said|tell|told)"
    - (story|joke|poem|haiku|riddle|fun fact|difference between|history of|meaning of|tell me about|mean$|tip|tips)
  story: [story, poem, haiku, recipe, steps, in detail, sing, joke]
  advice: ["should (i|we)", suggest, recommend, any ideas]
  personal: [my, our, "(did|have|had|am|was) (i|we)", "do (i|we) (like|have|keep|prefer|own|usually)", her, his]
  state: ["<state>$", "(is|are|'s) [still] <state>", "<state> (or|now|right now|at the moment)", status, state, right now, at the moment, currently, battery]
  here: [here, this room, inside, indoors, outside, the house]
  usual: [usual, usually, favourite, favorite, "(i|we) like", preferred]
  today: [today, this year, what year, tomorrow, how old, until]
  below: [below, under, less, lower, colder, cooler, coldest, drier, darker, emptier]
  above: [above, over, more, higher, warmer, hotter, warmest, damper, wetter, brighter, fuller]
  # The keys of `hints`.
  cold: [cold, colder, coldest, chilly, freezing, cooler, frozen, shivering, temperature, degrees, heat]
  hot: [hot, hotter, warm, warmer, warmest, boiling, sweating, stuffy, roasting]
  dark: [dark, darker, gloomy, bright, brighter, brightness, "can't see", blinding]
  loud: [loud, louder, quiet, quieter, noisy, volume, "can't hear"]
  damp: [damp, damper, humid, humidity, muggy, dry, drier]
  # The nouns in tools' names.
  weather: [weather, rain, raining, umbrella, forecast, sunny, snow, windy, coat, jacket, sunscreen]
  events: [calendar, agenda, appointment, appointments, meeting, meetings, "(am i|are we) (busy|free)", plans]
  schedule: [my schedule, timer, timers, alarms, reminder, reminders, scheduled]
  list: [list, shopping, groceries, to do, todo, tasks]
  timer: [timer, countdown, count down, time left]
  alarm: [alarm, "wake (me|us)", "get me up", "be up"]
  reminder: [reminder, "remind (me|us)", "(ping|nudge|prompt) me", "don't let me forget"]
  notes: ["(my|our) (note|notes|notebook)"]
  note: ["(my|our|a) (note|notes|notebook)", note$, jot, write down]
  other: [^list, "(a|the) list of"]

# What a feeling or a quantity is about: what to read, what to change, and what can't help.
hints:
  cold: {quantity: temperature, kinds: heater thermostat, never: [turn_off, decrease]}
  hot: {quantity: temperature, kinds: fan thermostat ac, never: [turn_off, increase]}
  dark: {quantity: brightness, kinds: light, never: []}
  loud: {quantity: volume, kinds: player, never: [turn_on, start, resume, next_track, previous_track]}
  damp: {quantity: humidity, kinds: humidifier dehumidifier, never: []}

# A deed is done only if one of its words was said. Any other is offered.
deeds:
  turn_on: ["on", "(turn|switch|put|flip|flick|power) on (the|my|our|a)", activate, enable, fire up, power up, light up, illuminate]
  turn_off: ["off", out$, put out, kill, cut, deactivate, disable, shut down, power down, extinguish, douse]
  open: [open, opened, open up]
  close: [close, closed, shut, close up]
  lock: [lock, locked, lock up, secure, bolt]
  unlock: [unlock, unlocked, unbolt]
  start: [start, start up, begin, run, going, running, launch, brew, clean]
  stop: [stop, halt, stop playing, stop cleaning]
  pause: [pause, paused, hold, on hold]
  resume: [resume, unpause, continue, play$, playing, carry on]
  next_track: [next, skip, "skip to [the] next"]
  previous_track: [previous, "(last|prior) (song|track)", go back, skip back, "skip [back] to [the] previous"]
  return_to_base: [return, dock, base, charger, home$, recharge]
  mute: [mute, silence, on mute]
  unmute: [unmute, off mute]
  increase: [up, increase, raise, boost, higher, brighten, brighter, louder, warmer, faster, crank]
  decrease: [down, decrease, reduce, lower, dim, dimmer, darker, quieter, softer, cooler, slower]
  add: [add, put, stick, write, jot, scribble, pop, need, include]
  remove: [remove, delete, clear, cross, tick, take, from, done, bought]
  other: ["on (the|my|our|a|this|that|those|these|#)"]
amounts:
  to: [to, at]
  by: [by]
  percent: ["%", percent]
  degrees: [degree, degrees, °]
  brightness: [brightness, brighter, dimmer, dim, brighten, darker]
  volume: [volume, louder, quieter]
  temperature: [temperature, warmer, cooler]
  speed: [speed, faster, slower]
  position: [position]
  half: [half, halfway]
  max: [max, maximum, full]
  min: [min, minimum]
  no_number: ["(that|this|the|next|last|which) one"]

# The verbs that tools' names start with. One that alters something runs only if its verb was said.
tool_verbs:
  get: [what, which, how, when, any]
  list: [what, which, how, when, any, list]
  search: [what, find, search, look]
  set: [set, start, wake, remind, give, need, put, make, create, time, ping, nudge, count, get me, add]
  start: [set, start, give, need, put, make, create, time, count]
  add: [add, put, write, jot, save, stick, note]
  cancel: [cancel, delete, remove, stop, scrap, drop, clear, kill, get rid, forget, scratch]

# What the model's own sentences mustn't say. `state` counts only beside `thing`.
claims:
  own_deed:
    - (i|i've|i have|we've|i just|i've just|i have just|i have now|i've now|i've already|i already|i've also|i have successfully|i've successfully|i went ahead and|i've gone ahead and) <acted>
    - (i'll|i will|i shall|i'm going to|i am going to|let me|i can now) [go ahead and|just|now] <act>
    - (i'm|i am) [now] <acting>
    - (i'll|i will) (remember|make sure|take care|do (that|it|so)|get (that|it|right)|let you know|keep (that|it|an eye))
    - ^(done|all done|consider it done|got it done|will do|on it|right away|no problem|it 's done|that 's done|taken care of)$
  deed:
    - ^(all|everything|both) [is|are|'s] [now] (<acted>|<state>)$
    - ^<acted>$
    - ^<acted> (the|it|them|all|your|on|off|to your)
    - ^<acting> (on|off|it|them|your|now)
    - ^(opening|closing|locking|unlocking|setting|starting|dimming) the
    - (is|are|'s|they're) now (<acted>|<state>)
    - (<acted>|<state>) (successfully|for you|as requested)
    - successfully <acted>
    - (is|are) on (its|the|their) way
    - ^(it|they|that) ('s|is|are|has been|have been) [all] (<state>|done|set|ordered|booked|sent|saved|added|taken care of)$
  state:
    - (is|are|'s|has been|have been|will be|should be) [all|currently|already|still] <state>$
    - (is|are) [all] (turned|switched) (on|off)$
    - (has|have) [now] been <acted>
    - (is|are) set (to|for)
    - (is|are) currently
    - <state> now
    - (<state>|set|added|started)$
  thing: [light, lights, lamp, lamps, door, doors, window, windows, fan, heater, heating, thermostat, lock, garage, blinds, curtains,
    tv, alarm, timer, reminder, oven, vacuum, switch, music, volume, list, your, everything, gate, valve, temperature in]

replies:
  one_moment: One moment.
  too_slow: Sorry, that was taking too long, so I stopped.
  unavailable: Sorry, the language model isn't answering.
  cannot: Sorry, I can't do that.
  did_nothing: I haven't changed anything.
  dont_know: I don't know that.
  unknown_room: I don't know that room.
  left: All right, I'll leave it.
  unmet: So I changed nothing.
  not_all: I couldn't work out all of that.
  from_note: That's from your note {file}.
  add_items: add {items} to {name}
  offer_tool: Shall I {name}?
  offer_tool_with: "Shall I {name}: {values}?"
