# The words of commands. A command is any order of these phrases and a device's or room's name, with
# no word left over. Each key lists what its phrases say, as fields of `home.changes.order.Order`.
expansion_rules:
  turn: (turn|switch|power|flip|flick|put)
  track: (track|song|episode|tune|one|video|item)
  base: "[the|its|it's|your|his|her] (base|dock|charger|home|base station|station|docking station|charging (station|dock|base))"
  thankful: "((i'd|i would) (appreciate|love) it|(it would|it'd) be (great|nice|lovely|helpful)) if you [could|would]"
  minding: "((would|do) you mind|how about|try)"
  bit: "([a] (bit|little|little bit|touch|tad|notch|smidge)|slightly|somewhat)"

# These come before the name.
verbs:
  "": [turn, switch, set, put, make, change, adjust, flip, flick, bring, move, send, power, take, give me, crank, bump,
    pop, stick, whack, knock, nudge, go, roll, pull, slide, use, select, update, "<minding> (turning|switching|setting|putting)"]
  indirect: [tell, ask, let, have, get, "(make sure|ensure) [that]"]
  act=on: ["<turn> on", activate, enable, power up, fire up, boot up, wake up, engage]
  act=on kind=light: [light up, illuminate, let there be light]
  act=off: ["<turn> off", "(turn|switch|shut) of", deactivate, disable, kill, cut, cut off, shut off, shutoff, shut down, power down, extinguish, douse, put out, turn out]
  act=toggle: [toggle]
  act=open: [open up, extend, roll out, uncover, draw back, draw open, pull back]
  act=close: [close, retract, roll in, close up, close down, shut, draw]
  act=lock: [lock, secure, bolt, relock]
  act=lock everywhere: [lock up, lock down]
  act=unlock: [unlock, unbolt, unlatch]
  act=start: [start, start up, begin, run, launch, execute, trigger, kick off]
  act=press: [press, push]
  act=stop: [halt, end]
  act=stop kind=music: [stop playing]
  act=stop kind=vacuum: ["stop (cleaning|vacuuming|hoovering)"]
  act=start kind=vacuum: [vacuum, hoover, clean, clean up, sweep, mop, "(start|begin|resume|continue) (cleaning|vacuuming|hoovering)"]
  act=start kind=mower: [mow, start mowing]
  act=open kind=sprinkler: [water, irrigate, "start (watering|irrigating)"]
  act=close kind=sprinkler: ["stop (watering|irrigating)"]
  act=dock: [return, dock, recall, park, recharge]
  act=locate: [locate]
  act=mute: [silence]
  act=arm: [arm]
  act=disarm: [disarm]
  act=oscillate: [start oscillating]
  act=still: [stop oscillating]
  step=up: [increase, raise, boost, pump up, lift]
  step=down: [decrease, reduce, drop]
  step=up property=brightness: [brighten, brighten up, lighten]
  step=down property=brightness: [darken, fade, soften]
  step=up property=temperature: [warm up, heat up, warm, heat]
  step=down property=temperature: [cool down, cool, cool off]
  step=up property=speed: [speed up]
  step=down property=speed: [slow down, slow]
  step=down property=volume: [quieten, quiet down]

# These can stand anywhere.
words:
  "": [please, jeremy, hey, hi, ok, okay, oh, um, uh, er, erm, now, right now, right away, immediately, just, only, quickly, kindly, again, for me, for us,
    "thanks [a lot|so much]", "thank you [very much|so much]", cheers, "if you (can|could|would|don't mind)", if possible, "(can|could|would|will) (you|u|we)", "(can|could|may) i (have|get)",
    "(i|we) (want|would like) [you to|to]", "(i'd|we'd|id) like [you to|to]", "(i|we) need [you to]", "(let's|lets)", go ahead,
    "(is it|would it be) possible to", do you think you could, "why don't you", "don't forget to", level, setting, even, yes, yeah, well, currently,
    alright, all right, possibly, real quick, quick, go ahead and, "do me a (favor|favour) [and]", help me, try to, try and, "for the (baby|kids|children|guests|dog|cat)",
    "be (so kind as|kind enough) to", "when you (can|get a chance)", <thankful>]
  act=on: ["[back] on", "(turned|switched) on", "<minding> (turning|switching) on"]
  act=off: ["[back] off", "(turned|switched) off", "<minding> (turning|switching) off"]
  act=off needs=light: [out]
  act=open: [open, "<minding> opening"]
  act=close: [closed, shut, "<minding> closing"]
  act=lock: [locked, "<minding> locking"]
  act=unlock: [unlocked, "<minding> unlocking"]
  act=start: [going, running, started, to start]
  act=start kind=vacuum: ["[out|off] to (clean|vacuum)", "[to] start (cleaning|vacuuming)"]
  act=stop: [stop]
  act=pause: [pause, "(hit|press) pause", on pause, on hold]
  act=play: [play, "(hit|press) play", resume, unpause, un pause, continue, "(keep|start|resume|continue) playing"]
  act=next: ["(change|switch) [the|this] (song|track)", "(play|put on) (a different|another) (song|track)", "[play|go to|skip to|skip ahead to|skip forward to|move to|move on to|switch to] [the] next [<track>]", "skip [ahead|forward] [this|the|the current|a|one] [<track>]"]
  act=previous: ["replay [that|this|the] [<track>]", "[play|go to|go back to|skip to|skip back to|back to|return to|replay] [the] (previous|last|prior) <track>", previous,
    "(go|skip) back [a|one] <track>", skip back]
  act=mute: [mute, on mute]
  act=unmute: [unmute, un mute, off mute]
  act=dock: ["[go|return] [back] to <base>", "(go|return|back) home", "[back] to (charge|recharge)"]
  act=oscillate: [oscillate]
  act=shuffle: [shuffle, on shuffle]
  property=oscillation: [oscillation, swing]
  property=brightness: [brightness, intensity, light level]
  property=colour: [color, colour, hue]
  property=white: ["(color|colour|light|white) (temperature|temp)"]
  property=temperature: ["[target] (temperature|temp)", set point, setpoint]
  property=volume: [volume, sound, loudness]
  property=speed: [speed]
  property=position: [position]
  property=tilt: [tilt, slats]
  property=humidity: [humidity]
  property=option: [mode, preset, source, input, effect]
  step=up: ["[back] up", higher]
  step=down: ["[back] down", lower]
  step=up property=brightness: [brighter, lighter, more light, more bright, less dim]
  step=down property=brightness: [dim, dimmer, less light, darker, less bright]
  step=up property=temperature: [warmer, hotter]
  step=down property=temperature: [cooler, colder]
  step=up property=volume: [louder, more volume]
  step=down property=volume: [quieter, softer, less loud]
  step=up property=speed: [faster, stronger]
  step=down property=speed: [slower, weaker]
  size=small: [<bit>]
  size=large: [a lot, much, way, lots]
  level=max: ["[the|its] (max|maximum|highest)", full, full blast, full power, top speed, "as high as it (goes|will go)"]
  level=max property=brightness: ["[the|its] brightest", bright, "as bright as (possible|it goes)"]
  level=max property=volume: ["[the] loudest"]
  level=min: ["[the|its] (min|minimum|lowest)"]
  level=min property=brightness: ["[the|its] dimmest", "as dim as (possible|it goes)"]
  level=fully: [all the way, fully, completely, entirely, wide]
  level=half: [half, halfway, half way, midway, medium, mid, middle]
  level=quarter: ["(a|one) quarter [of the way]"]
  level=three_quarters: ["three quarters [of the way]"]
  level=low: [low]
  level=high: [high]
  unit=percent: ["%", percent, per cent]
  unit=degrees: [degree, degrees, °]
  number=1 unit=degrees: [a degree]
  number=2 unit=degrees: ["a couple [of] degrees"]
  unit=°C: ["[degree|degrees|°] (celsius|centigrade|c)"]
  unit=°F: ["[degree|degrees|°] (fahrenheit|f)"]
  unit=kelvin: ["[degrees] (kelvin|k)"]
  link=to: ["[back] to", at, into, with, "to (a|about|around|be)"]
  link=by: [by]
  pronoun: [it, them, that, this, those, these, that one, "(both|all) of them", them all, them both]
  again: [too, as well, also, "[do] [the] same [thing] [for|with|in|to]", likewise]
  option=heat: [heat, heating]
  option=cool: [cool, cooling]
  option=auto: [auto, automatic]
  option=heat_cool: [heat cool]
  option=dry: [dry, dehumidify]
  option=fan_only: [fan only, fan mode]
  option=eco: [eco, economy]
  option=away: [away]
  option=home: ["(home|stay) mode", "(for|to) (home|stay)", stay]
  option=night: [night mode, "(for|to) [the] night"]
  option=vacation: ["(vacation|holiday)"]
  kelvin=2200: [candlelight, candle light]
  kelvin=2700: ["(warm|soft) white", warm, warm light]
  kelvin=4000: ["(neutral|natural) white", neutral]
  kelvin=6000: ["(cool|cold|bright) white", cool, cold]
  kelvin=6500: [daylight, day light]
  colour=255,255,255: [white]
  colour=255,0,0: [red]
  colour=255,165,0: [orange]
  colour=255,191,0: [amber]
  colour=255,255,0: [yellow]
  colour=255,215,0: [gold, golden]
  colour=0,128,0: [green]
  colour=0,255,0: [lime, lime green]
  colour=144,238,144: [light green]
  colour=0,128,128: [teal]
  colour=0,255,255: [cyan, aqua]
  colour=64,224,208: [turquoise]
  colour=0,0,255: [blue]
  colour=173,216,230: [light blue]
  colour=135,206,235: [sky blue]
  colour=0,0,128: [navy, navy blue, dark blue]
  colour=75,0,130: [indigo]
  colour=128,0,128: [purple]
  colour=238,130,238: [violet]
  colour=230,230,250: [lavender]
  colour=255,0,255: [magenta, fuchsia]
  colour=255,192,203: [pink]
  colour=255,105,180: [hot pink]
  colour=220,20,60: [crimson]
  colour=255,127,80: [coral]
  colour=165,42,42: [brown]

# These mean this only as the last word.
last:
  act=off: [of]
  size=small: ["[some] more", further]
  act=dock: [back, home]
  option=home: [home]
  option=night: [night]

# These can follow "make sure".
indirect:
  "": [is, are, "'s"]

# With only a room named, these are about people: "go up to the bedroom", "get off the porch".
weak_verbs: [drop, pop, stick, whack, knock, nudge, go, move, send, take, bring, roll, pull, slide, use, get, have, let, tell, ask, give me, put]
# Of the words that can stand anywhere, those that can also begin a command.
verbs_too: [open, shut, stop, pause, play, resume, unpause, skip, mute, unmute, dim, lower]
articles: [the, my, our]
alarm_clocks: [alarm, alarms, time]  # "Timer" is often heard as "time".
only_sound: [music, song, songs, tunes]
burglar_alarm: [the alarm]
# With no device named, these are everyday talk: "cool!", "I need water", "let's go home".
never_alone: [cool, cold, warm, heat, water, clean, sweep, mop, mow, slow, drop, fade, lift, of, wide, middle, bright, going, running,
  started, kill, cut, run, end, park, warm up, heat up, cool down, cool off, clean up, wake up, lighten, lock down, shut down, home, go home, back home, return home, return, back, recharge, silence, secure, dry, away, stay, night, holiday, vacation, draw, push, begin, neutral, shut]

# What joins and divides the parts of a sentence.
joints:
  and: [and, then, and then, "&", plus, as well as, along with, after that, and after that, so, ",", ";", ".", "!", "?"]
  correction: ["no", no wait, wait, no no, no sorry, sorry, i mean, i meant, actually, or rather, rather, make that, scratch that, oops, my bad]
  retraction: [never mind, nevermind, forget it, forget that, cancel that, just kidding, "(actually|no|wait) don't"]
  except: ["except [for]", "(apart|aside) from", other than, besides, excluding, minus, instead of, rather than, save for, with the exception of, but not, and not, not,
    "(but|and) (leave|keep|skip)", leaving]
  keep: [keep, leave]
  but: [but]
  if: [if, "[but] only if", in case, provided that]
  unless: [unless]
  courtesy: [and a half, hundred and, each and every, "if you (can|could|would|don't mind)", if possible, go ahead and, "do me a (favor|favour) and",
    try and, keep playing, be so kind as to, "((i'd|i would) (appreciate|love) it|(it would|it'd) be (great|nice|lovely|helpful)) if you [could|would]"]
# Said of what is left out, as in "but leave the lamp on".
left_alone: [on, off, open, closed, alone, please, though, running, playing]
# The first words of a reason.
reasons: [because, cause, cos, since, so, for, i, we]
# Words that start like this say more of the command, where a reason starts afresh.
attaching: [in, on, at, by, of, to, near, next, beside, over, above, under, behind, from, inside, outside, with, without, bar, a, an, and, then, plus, also, or]
# What can begin the command that follows a condition.
then: [then, please]
refusals:
  refusal: ["[please] (don't|dont|do not|never|no need to)"]

# Values of two numbers.
figures:
  change: ["from # [%|percent|degrees|°] [up|down] to #"]
  range: ["[to] between # [degrees|°] and #", "[to] [a] range [of|from] # [degrees|°] to #",
    "[to] (heat|cool) (to|at|below|above) # [degrees|°] [,] [and] (heat|cool) (to|at|below|above) #"]

# Answers to "which one?".
choices:
  filler: [the, one, ones, please, i mean, i meant, just, only, "that's", that is, which is, um, uh, oh]
  all: [both, all, both of them, all of them, every one, everywhere]
  none: [neither, none, neither of them, none of them, "no", cancel, never mind, nevermind, forget it, stop]
  "0": [first, former]
  "1": [second]
  "2": [third]
  "-1": [last, latter]
