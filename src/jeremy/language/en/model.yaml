# What the language model's own sentences are screened for. Requests aren't read here.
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
  sky: (sunny|cloudy|overcast|raining|rainy|snowing|windy|foggy|stormy)

# A request with one of these may get more than three sentences.
at_length: [a story, bedtime story, short story, another story, poem, haiku, recipe, steps, in detail, sing a, sing me, joke]

# Taken off the start of a clause first.
openers:
  opener: [ok, okay, oh, well, so, and, then, now, also, just, actually, sure, yes, alright, certainly, of course]

# `state` counts only beside `thing`, and `changing` only beside `now`.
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
  present:
    - ^it ('s|is) [currently|still|quite|very] (<sky>|# degrees|# °|# (am|pm|o'clock)|#$)
    - there ('s|is|are) (no|some) [new|breaking] (news|headlines)
    - ^the (time is|current (time|temperature|weather|price)|latest (news|headlines))
  now: [today, "today 's", tonight, tomorrow, right now, at the moment, this (morning|afternoon|evening|week|weekend), "(warm|cold|hot|cool|mild|nice|chilly|dark|degrees) (outside|out there|in here)"]
  changing: [<sky>, weather, forecast, temperature, degrees, °, rain, snow, news, headlines, traffic, trading, "(warm|cold|hot|cool|mild|nice|chilly|dark|degrees) (outside|out there|in here)"]

replies:
  one_moment: One moment.
  too_slow: Sorry, that was taking too long, so I stopped.
  unavailable: Sorry, the language model isn't answering.
  cannot: Sorry, I can't do that.
  did_nothing: I haven't changed anything.
  dont_know: I don't know that.
  cannot_look: I can't look that up.
  left: All right, I'll leave it.
  not_all: I couldn't work out all of that.
  from_note: That's from your note {file}.
  run: "{name}"
  offer: Shall I {what}?
  offer_with: "Shall I {what}: {values}?"
