# `words` is read as in questions.yaml. Any other word is looked for in the events.
#   topic    it is about the calendar      hint      it is if a day is named or an event fits
#   book     it names the calendar         own       it is about the household's plans
#   keyword  also looked for in events     soft      looked for, but needn't be found
lists:
  summary: {wildcard: true}
  calendar: {wildcard: true}
intents:
  JeremyAddEvent:
    data:
      - sentences:
          - "(add|put|schedule|book) [a|an] {summary} (to|on|in|into) <the> [{calendar}] (calendar|diary) [for]"
          - "(add|create) [a|an] [new] calendar event [for|called] {summary}"
words:
  polite: please|[hey ]jeremy|ok|okay|so|thanks|for me|(can|could|would) you
  aside: (according to|from|based on|looking at) (my|our|the)
  "ask:what": what|whats|which|read[ me| out]|show[ me]|list|tell me[ about]|check|describe|summarize|summarise|give me|how does|how is|hows|look at
  "ask:what detail": details|(more|anything) about|notes
  "ask:who": (what is|whats) the name of the person|which person|who|whos|whom|whose
  "ask:when": when|whens|what time|(what|which) (day|date|night)[s]
  "ask:where": where|wheres|location|address|(what|which) (place|restaurant|venue)
  "ask:count": how many
  "ask:count days": how many (days|nights|evenings|mornings)
  "ask:length": how long
  "ask:until": how (long|much time|many days) (until|till|before)
  "ask:whether": (tell me|check|see|do you know) (if|whether)
  verb: is|are|am|do|does|will|have|has|should|can
  "verb past": did|was|were
  past: had
  follow: and|what about|how about
  "topic book": calendar|calendars|(my|our) (schedule|agenda|diary)
  topic: schedule|agenda|event|events|plans|planned|scheduled|(my|our) day|commitments|engagements
  "topic ahead": coming up|upcoming|(my|our) week
  "topic soft": appointment|appointments|meetings
  "topic keyword": class|classes|lesson|lessons|lecture|lectures|birthdays
  hint: >-
    (i|we) (have|got) (on|going on|anything)|(i|we) doing|(am i|are we) (doing|going)|happening|going on|anything|on
  "hint having": (i|we) (have|got)
  "filler own": (i|we) have to
  "hint free": free|available|(i|we) have [any ][free ]time
  "hint busy": busy|booked
  "hint away": >-
    (leaving|leave) (the house|home)|(away from|outside|outside of|out of) (home|the house)|going (out|anywhere)|
    go (out|anywhere)
  soft: meet|seeing|see
  "soft noun": meeting
  "order:next": next
  "order:first": first|earliest
  "order:last": last|final|latest
  end: end|ends|finish|finishes|over|done
  "filler own": my|our|me|us|i|we|im|anyone|anybody|someone|somebody|coming
  "verb own": any
  "filler indefinite": a|an
  pronoun: it|that
  filler: >-
    the|its|there|to|for|in|at|of|with|about|this|like|look|looks|need|
    going|go|come|people|start|starts|begin|begins|be|get|got|having|
    else|left|still|all|times|things|supposed|set|held|located|take place|joining|attending|name of|now|right now|currently|or|answer [with ]yes or no
home_words: [home, house, online, zoom, teams, microsoftteams, googlemeet, phone, remote]
replies:
  timed: "{summary} {when}"
  placed: "{summary} at {location}, {when}"
  list: "You have {events}."
  had: "You had {events}."
  count: "{count}: {events}."
  starts: "{summary} is {when}."
  ends: "{summary} ends {when}."
  lasts: "{summary} lasts {length}."
  until: "{summary} is in {length}, {when}."
  where: "{summary} is at {location}."
  nowhere: "{summary} has no location in the calendar."
  note: "The note says: {note}"
  none: There is nothing in the calendar for then.
  none_ahead: There is nothing coming up in the calendar.
  none_fits: I don't see that in the calendar.
  none_named: No event is marked as one.
  none_away: Nothing in the calendar is away from home.
  count_none: "0. I don't see any in the calendar."
  added: "Added {summary} to {name}, {when}."
  ask_when: When is it?
  one_time: I can only add an event that happens once, at one time.
  not_writable: I have no such calendar that I can add to.
  unread: "I couldn't read {name}."
  no_calendar: I have no calendar. Expose one to Assist in Home Assistant.
