# The marks of what isn't a command. `^` and `$` are the ends of a clause, and `#` is a number.
expansion_rules:
  unit: (second|seconds|sec|secs|minute|minutes|min|mins|hour|hours|hr|hrs|day|days|week|weeks)
  amount: "(#|a|an|a few|a couple of|half an|a half|a quarter of an|# more|another #|# and a half|the next|the next #)"
  weekday: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  state: (on|off|open|closed|shut|locked|unlocked|up|down|running|playing|too|still|already|been|asleep|awake|sleeping|napping|here|late|raining|ringing|coming|ready)

# Read first. All but numbers and neutral phrases count only at the start of a clause. Only a request
# can be a command and end in a question mark.
words:
  opener: [please, jeremy, hey, hi, hello, ok, okay, oh, um, uh, well, so, and, then, now, also, just,
    actually, right, alright, yes, yeah, no, no wait, wait, sorry, thanks, thank you, kindly, "don't forget to", i mean, i meant]
  request:
    - (can|could|would|will) (you|u)
    - (can|could) we
    - (can|could|may) i (have|get|hear|listen to|watch)
    - (would|do) you mind
    - (is it|would it be) possible (to|for you to)
    - do you think you (can|could)
    - (i wonder|i was wondering) if you (can|could)
    - (would|will) you be (so kind as|kind enough) to
    - (why don't you|how about you|how about)
    - ((i'd|i would) (appreciate|love) it|(it would|it'd) be (great|nice|lovely|helpful)) if you [could|would]
  imperative:
    - (i want|i need|i would like|i'd like|id like|we need|we want|we'd like|i'd love)
    - (let's|lets|let us|go ahead and|do me a (favor|favour) and|you can|you may)
    - (make sure|ensure)
    - (i wanna (hear|listen to|watch)|i feel like (hearing|listening to|some)|i'm in the mood for|i fancy)
  remark: ["(i|we) need to"]
  number: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
    fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
    seventy, eighty, ninety, hundred]
  neutral: ["if you (can|could|would|please|don't mind)", if possible, "when you (can|get a chance)",
    "(%|percent) open", do not disturb, good night, good morning, good evening, "as (high|low|bright|dim|far) as (it goes|it will go|you can)",
    "(can't|cannot) (see|hear|sleep|read|concentrate|think)", "(don't|do not) like (this|that)", "(not|nobody's|no one's|isn't) (watching|listening)"]

marks:
  negation: [don't, dont, do not, never, not, won't, wouldn't, shouldn't, mustn't, can't, cannot,
    couldn't, didn't, doesn't, isn't, aren't, needn't, no need, ^avoid, ^refrain, no way,
    never mind, nevermind, forget it, cancel that, just kidding, no longer,
    "^(stop|quit) (turning|switching|opening|closing|locking|unlocking|dimming|changing|setting)"]
  reported: ["(was|were|is) like$", reads, yelling, shouting, screaming, whispered, heard, said, says, told, tells, asked, asks, saying, shouted, yelled, wrote, mentioned, suggested,
    "^(say|repeat|translate|spell|pretend|imagine|suppose)", '^"', the phrase, the words, the command,
    "(goes|went) like", "(he|she|it|they) (goes|go|went)$", quote, lyrics, "a (sign|note|label|message)"]
  question:
    - ^(is|are|was|were|am|did|does|has|should|shall|can|could|would|will|may|might|must|why|how|what|whats|which|who|whose|where)
    - ^(do|have|had) (i|you|we|they)
    - ^have (the|any|all)
    - ^even (turn|switch|open|close|lock|unlock|start|stop|set|dim)
    - ^when (is|was|were|did|do|does|will|should|are|can)
    - ^(tell me|show me|check|see if|let me know|any idea|i wonder|find out)
    - (whether|to know|check if|see if|tell me (if|what|how|which|when|why))
  hypothesis: ["^if (i|we|you) (were|had|turned|opened|could)", "^if only", "^i wish", "what (happens|would happen|if)"]
  remark:
    - ^(i|i'm|im|i've|i'll|i'd|we|we're|we've|we'll|he|she|they|they're|you're|someone|somebody|nobody|everyone|there|maybe|perhaps|yesterday)
    - ^(it|that|this) ('s|is|was|feels|seems|looks|gets)
    - ^to (turn|switch|open|close|lock|unlock|set|start|stop)
    - ^(its|you (left|turned|opened|closed|locked|unlocked|forgot|always|keep))
  state: [is, are, was, were, has, have, had, will, would, might, seems, looks, keeps, "'s <state>", turns, turned,
    switched, opens, opened, closes, came, comes, went, goes, stays, stayed, stopped, started, broke, left on, left open,
    open$, closed$, locked$, unlocked$, paused$, muted$, dimmed$, likes, wants, usually, always]
  imperative:
    - ^check [[the|some] (it|them|that|thing) [thing] [and [the] thing]] off
    - ^have the (vacuum|robot|mower)
    - ^(turn|switch|set|put|make|get|open|close|shut|lock|unlock|dim|brighten|raise|lower|start|stop|pause|play|resume|add|remove|mark|keep|leave|change|run|activate|arm|disarm|mute|unmute|send|kill|have|tell|ask|increase|decrease|pull|draw|slide|roll|push|move|bring|adjust)
  condition: [if, unless, when, whenever, while, as long as, as soon as, provided, in case, "once (i|it|the|we|you)"]
  exception: [except, but, apart from, aside from, other than, besides, excluding, save for, with the exception]
  time:
    - (in|for|after|within) <amount> <unit>
    - (in|for) a (bit|while|moment)
    - "# <unit> from now"
    - "# (am|pm|o'clock|oclock|a$|p$)"
    - "#:#"
    - "at #$"
    - "at # (turn|switch|open|close|set|start|lock|stop)"
    - at (noon|midnight|midday|sunset|sunrise|dusk|dawn|night|bedtime|half past)
    - (shortly|soon|eventually|in a (mo|tick|jiffy))
    - at [a] quarter (past|to|after|till)
    - (tomorrow|tonight|later|until|till|after|before|afterwards|daily|weekdays|weekends|overnight)
    - (this|in the|every|each) (morning|afternoon|evening|night|day|hour|week|weekend|weekday)
    - (on|every|next|this) <weekday>

endings:
  unfinished: [to, i, we, he, she, they, you, who, will, i'll, we'll, he'll, she'll, they'll, i'd, would, might, may, can, could, should, must, shall, gonna,
    wanna, gotta, did, always, usually, often, sometimes, maybe, perhaps, probably, him, her, them, me, us, someone, somebody, people, and, then]
