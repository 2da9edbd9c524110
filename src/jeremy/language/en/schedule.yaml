# The syntax is in language/patterns.py. § stands for a length of time.
words:
  kinds:
    '(timer|count_down)s?': [timer]
    'alarms?( clocks?)?|wake[\s-]?up (calls?|alarms?)': [alarm]
    'reminders?': [reminder]
    'watch(es)?|alerts?|notifications?': [watch]
    '(scheduled|delayed|pending|timed) (commands?|actions?|tasks?)': [command, routine]
    'timers (and|or) alarms|alarms (and|or) timers': [timer, alarm]
    'alarms (and|or) reminders|reminders (and|or) alarms': [alarm, reminder]
  everything: {'scheduled|pending': [timer, alarm, reminder, command, watch, routine, notice]}
  missed: {'miss(ed)?': [notice]}
  reminded: {'remind(ing)? me': [reminder, watch]}
  watched: {'watching|(telling|notifying|alerting|warning) me': [watch]}
  woken: {'wak(e|ing) (me|us)( up)?': [alarm]}
  ordered: {'turn(ing)?|switch(ing)?': [command]}
  weekday: {'mondays?': [0], 'tuesdays?': [1], 'wednesdays?': [2], 'thursdays?': [3], 'fridays?': [4],
            'saturdays?': [5], 'sundays?': [6], 'weekends?': [5, 6]}
  so-often: {'(twice|(two|2) times) (daily|(an?|per|each|every) day)': 2, '(three|3) times (daily|(an?|per|each|every) day)': 3,
             '(four|4) times (daily|(an?|per|each|every) day)': 4}
  pick: {'last|latest|newest|new': newest, 'next|current': soonest}
  holding: {'for( .*)?': true}
patterns:
  sunset: 'at (sunset|sundown|dusk)'
  sunrise: 'at (sunrise|sunup|dawn)'
  month-end: '(on )?the last day of (every|each) month'
  for-hour: '(?<=reminder\s)for(?= <clock> (every|each|on|daily)\b)'
  urging: "^(please )?(don't forget|remember|make sure|be sure) (to|you) (?=(remind|wake) (me|us)\\b)"
  except-days: '(,_)?(except|but not|apart from|excluding|other than)( for)? (on |at )?(the )?<weekday>((,| and| or)+ <weekday>)*'
  starting: '(,_|\s)?((starting|beginning)( from)?|from) '
  onward: ' (onwards?|on(?= to|,|$))'
  bare-from: '^[,\s]*from'
  lasting: '(,_)?for (the next )?'
  up-to: ',_'
  day-part: '(?!)'
  clock: '((\d{1,2}([:.]\d\d)?|(ten|eleven|twelve|<ones>)\b( (thirty|fifteen|forty[\s-]five))?)(_[ap]\.?m\b\.?| o''?clock)?( in the (morning|afternoon|evening)| at night)?|noon|midnight)'
  clocks: '((?<=\bat\s)|(?<=\bfor\s))<clock>(, (at )?<clock>){0,4},? and (again |another )?(at |for )?<clock>(?!_(%|percent|degrees|seconds?|minutes?|hours?|days?))'
  hours: '<clock>((,| and|, and) (at )?<clock>)*'
  dangling: '(\b(is|are|was|starts?|begins?|ends?|opens|closes|arrives|leaves|and)|''s)$|^(and|except)\b'
  second-thought: '[\s,.]*((no|wait|sorry|actually|oops|or rather|i mean|i meant|make (it|that))[\s,.]*)+'
  moment: "<so-often>|<sunset>|<sunrise>|(when(ever)?|once|after|before|as soon as) (?!you\\b)[^,]+?|later( on)?|afterwards|soon|first thing|in a (bit|(little )?while|moment)|at (bed|nap|dinner|lunch|supper|breakfast)[\\s-]?time"
  timelike: '(after|before|when(ever)?|while|once|twice|(\d|<ones>) times|as soon as|on|at|in|by|around|during|every|each|next|later|first thing|some_time)\b'
  timer: 'timer|count_down( timer)?'
  alarm: 'alarms?( clock)?|wake[\s-]?up (call|alarm)'
  clockwork: 'timers?|alarms?|remind(ers?)?|wake'
  reminding: 'remind|reminder|forget|remember to'
  plural: 'timers|alarms|reminders|watches|alerts|notifications|commands|actions|tasks'
  the-alarm: 'alarm(?! clock)'
  in-turn: 'now|then|first'
  a: '(an?|the|my|another|one more|a new|a second) '
  start: "(help me )?(set( up)?|start|create|make|begin|add|schedule|put( on)?|run|give|(i|we) (need|want)|i'd like|can (i|we) (have|get)|let's (have|set|start))( me| us)? "
  word: "(?!\\d)(?!(an?|the|my|and|for|timers?|alarms?|not|don't|is|was|on|off|to|of|from|all|what|how|set|start|no|you|i|new|another|second|cancel|stop|delete|remove|clear|pause|resume|restart|reset|snooze|check|which|any|next|this|that|extend|in|at)\\b)[^\\s§,]+"
  name: '<word>( <word>){0,2}'
  label: "(?!.*\\b(and|then|when|if|at|after|tomorrow|tonight)\\b|\\d)[^§,]{1,60}?"
  called: ',? (called|named|labell?ed|and (call|name) it|with the name|for|to) (the |my )?'
  which: "(?!(all|the|my|of)\\b)[^§,]{1,80}?"
  # "The code for the burglar alarm" is a code, and no alarm's name.
  modifier: "(?!(all|the|my|of)\\b)((?! (for|of) (the|my|our)\\b)[^§,]){1,80}?"
  leading: '<before=modifier>'
  all: '(all|both|every|each)( of)? '
  # "the pasta timer", "all of my alarms", "the reminder to call mum"
  target: "<all=all>?<my>?(an? )?(active |running )?(<which=leading>('s)? )??<kinds=kinds>( (?=to(day|night|morrow)|this |next )<which=which>| ((set )?for|at|on|to|about|called|named|that|of) <my>?<which=which>)?"
  on-timer: '(on|for|in|of|until|till|before) <target>( (goes off|ends|rings|finishes|is (up|done|over)))?'
  erase: 'cancel|delete|remove|clear|erase|discard|drop|scrap|get rid of|forget( about)?|never_mind|disable|unset'
  hush: 'stop|end|kill|dismiss|silence|abort|(turn|switch|shut) off'
  whenever: 'whenever|(every|each|any)_time'
  when: '(<standing=whenever>|when|as soon as|once|the moment|(the )?next time)'
  alert: '(notify|alert|warn|ping) (me|us)'
  tell: '(tell (me|us)|let (me|us) know|announce)'
  ahead: "(?!.*\\b(was|were|did|last|will|does|do|next|should)\\b)(?!is\\b)\\S.*?"
  event: "(?!.*(\\b(is|are|was|were|did|has|have|will|can|you)\\b|'s))\\S.*?"
  order: '(?=(please )?<verb>)\S.*?'
  remind: "(remind (me|us)|<start>?<a>?reminder( for (me|us))?|(don't|do not) let (me|us) forget|remember(?= to))"
  asking: "(what|what's|where|where's|who|who's|how|why|which|when|whether|if)\\b"
  mark: ''
  state: 'on|off'
  span: '(for (another )?§( more)?|until \S.*|till \S.*)'
  oops: '((no|wait|sorry|oops|actually|on second thoughts?)[,.]? )'
  other: "(?!(me|us|you|him|her|them|to|that|about|of|at|in|on|every)\\b)((my|the|our) )?[a-z]+ (to|that|about) \\S.*"
  # It ends where a clause can, so that "don't" and "you forgot to" are no part of it.
  occasion: "\\S.*?(?<!n't)(?<!\\bnot)(?<!\\bnever)(?<!\\bto)(?<!\\byou)(?<!\\bwill)(?<!'ll)(?<!\\bcan)"
  in-advance: '(before(hand)?|ahead( of time)?|in advance|earl(y|ier))( it( starts)?| that| then)?'
sentences:
  StartTimer:
    - '<start>?<a>?§([\s-]long)? (<name=name> )?(<timer>)(<called><name=label>)?'
    - '<start>?<a>?(<name=name> )?(<timer>)( on)?,? ((for|of|to|at|in|lasting) )?(about )?§( from now)?(<called><name=label>)?'
    - '<start>?<a>?(<timer>)<called><name=label>,? (for|of|to) §'
    - '<start>§ on <a>?(<name=name> )?(<timer>)'
    - '(put )?§ on the clock|put § on( for (the |my )?<name=name>)?'
    - '(time|count down( from)?) §|time (the |my )?<name=name> for §|<start>a §'
    - '(tell (me|us)|let (me|us) know) (in §|when § (is|are|has|have) (up|over|passed))'
  AskTimer:
    - '<start><a>?(<name=name> )?(<timer>) for <amount>'
    - '<start><a>?(<name=name> )?(<timer>)(<called><name=name>)?|(new )?timer'
  WakeUp:
    - '(<day=text>,? )??(wake|get) (me|us) up( <when=text>)?'
    - '(<day=text>,? )??wake (me|us)( <when=text>)?'
    - 'wake (me|us) <when=text> up|(i|we) (need|want|have) to (wake|get|be) up (by )?<when=text>'
    - '<start><a>?(wake[\s-]?up (call|alarm)|morning alarm) (for )?<when=text>'
  SetAlarm:
    - "<start><a>?(<timer>) for <when=text>|<tell> when it('s| is) <when=text>"
    - '(<day=text>,? )??<start><a>?(repeating |recurring )?(<alarm>)( to (go off|ring|wake me( up)?))?,? (for |to )?<when=text>'
    - '<a>?(<alarm>) (for |(?=at|in))<when=text>'
    - '<start><a>?<day=text> (<alarm>) (for )?<when=text>'
    - '<start><a>?<when=text> (<alarm>)'
    - '<start><a>?<name=name> (<alarm>) (for |to )?<when=text>'
    - '<start><a>?(<alarm>) (for |to )?<when=text><called><name=label>'
    - '<start><a>?(<alarm>)<called><name=label> (for|(?=at))_<when=text>'
    - '<start>(an?|another|my|a new) (<alarm>)'
  RemindLead: ['(<remind>|<opening>*|please)']
  Remind:
    - '<remind>'
    - '<remind>[,:]? (to|that|about|of|for|saying) (?!<asking>)<task=rest>'
    - '<remind>[,:]? (?!<asking>|(to|that|about|of|for|again)\b)<task=rest>'
    - 'remind <task=other>'
  Hours: ['(at )?<hours=hours>']
  RemindUntimed:
    - "(?=<timelike>)<occasion>,? (can you |please )?remind (me|us) (to|that|about) <task=rest>"
  RemindAhead:
    - '(?!<asking>)<task=occasion>[,.;]? (so |and )?(can you |please )?<remind>( (about|of) (it|that))? § <in-advance>'
    - '<remind> § (before|ahead of) (?!\d|to |that |noon|midnight|<small>)<task=rest>'
    - '<remind> (about|of) <task=text>,? § <in-advance>'
  RemindThen: ['(?!<asking>)<task=occasion>[,.;]? (so |and )?(can you |please )?remind (me|us)( then| (about|of) (it|that))?']
  RemindOn:
    - '<remind> (to|that|about|of) <task=text>,? (<when>|if) <condition=text>'
    - '<remind> (<when>|if) <condition=text>,? (to|that|about) <task=text>'
    - '(<when>|if) <condition=text>,? <remind> (to|that|about|of) <task=text>'
  Task: ["(?!(never_mind|cancel|stop|nothing|no|forget it)$)(to |that |about )?<task=rest>"]
  Tell:
    - '(<tell-me>)?how (much( more)?( time)?|long|much longer|many (more )?(minutes|seconds|hours))( is| are| is there| do (i|we) have| have (i|we) got|''s)?( still)?( left| remaining| remains| to go)? <on-timer>'
    - '(<tell-me>)?how (much time|long|much longer) (does|has) <target> (have|got)( left| to go)?'
    - '(<tell-me>)?(<what-is> )?(the )?((time )?(left|remaining)|remaining time|status|time) <on-timer>'
    - '(<tell-me>)?(how (much( more)? time|long|much longer)( is| is there| do (i|we) have|''s)? (left|remaining|to go)|time (left|remaining))<surely=mark>'
    - 'how much longer|how (much( time)?|long|much longer)( is|''s)?( left)? (on|for|until) <my>?<which=which>( (is|are) (done|ready))?'
    - '<target> status|(check( on)?|list|show( me)?|read( me| out)?|tell me( about)?|<what-is>|how(''s| is| are)) <target>( doing| going| set (for|to|at)| at)?'
    - '(<tell-me>)?(what|which|how many) <kinds=kinds>( (do|did|have) (i|we)( have| got| set)?| are( there)?| (i|we) have)?( set| running| active| on| going| coming up)?( (for )?<which=which>)??'
    - '(do|did|have) (i|we) (have |got |set )(any |an? )<kinds=kinds>( set| running| on| going)?( (for )?<which=which>)??'
    - '((is|are) there )?(any|an?) <kinds=kinds>( set| running| on| going)( (for )?<which=which>)??|(is|are) there (any|an?) <kinds=kinds>( (for )?<which=which>)?'
    - '(is|are) <target> (still )?(running|set|on|going|done|paused|up)'
    - '(when|what time)( is|''s| does| will| did i set) <target>( set( for)?| go off| going off| ring| end| finish| for)?'
    - '(<what-is>|what (do|have) (you|i|we) (have|got)|(is there )?anything|list (everything|what''s)) <kinds=everything>'
    - '(what )?(did|have) (i|we) <kinds=missed>( anything)?'
    - 'what are you <kinds=watched>( for)?'
    - '(when|what time) (are|will) you (going to )?<kinds=woken>|what (did i ask you to|are you going to|will you) <kinds=reminded>( about| of| to do)?'
  Pause: ['(pause|hold|freeze|suspend) <target>', 'put <target> on (hold|pause)']
  Resume: ['(resume|continue|unpause|unfreeze) <target>', 'start <target> (back up|up again)|(carry|go) on with <target>']
  Restart: ['(restart|reset) <target>', 'start <target> (over|again)']
  Extend:
    - '(add|put) (another |an extra )?§( more)?( (to|on|onto) <target>)?'
    - '(extend|increase|lengthen) (<target>|it) (by|for) (another )?§'
    - 'give <target> (another )?§( more)?'
  Shorten:
    - '(remove|take|subtract|cut|knock) (off |away )?§ (from|off( of)?) <target>|take § off'
    - '(shorten|decrease|reduce) <target> by §'
  Move: ['(change|move|reschedule|switch|push|update) <target> (to|for) <when=text>']
  Later:
    - '(push|move|put|set) (<target> back|back <target>)( by)? §|(delay|postpone) <target> (by|for) §'
    - '(move|make|set) <target> § later'
  Earlier: ['(move|make|set) <target> § (earlier|sooner)|bring <target> forward( by)? §']
  Correct:
    - '<oops>*(make (it|that)|(change|move|switch) (it|that) to|i (meant|said)) <when=text>( instead)?'
    - '<oops>+(?!(a|one) (sec|second|minute)$)<when=text>( instead)?|<when=text> instead'
  Cancel:
    - '(<erase>|<hush>) <target>|(turn|switch|shut) <target> off|<my>?<kinds=kinds> off'
    - '(<erase>|<hush>) <target>,? (except( for)?|but( not)?|apart from|other than) <my>?(one (at|for|about|to) )?<but=which>( one| <kinds>)?'
    - 'skip <target><once=mark>'
    - "(don't|do not|no need to|you don't (need|have) to) <kinds=woken> (?!before|until|till|after|if|when|unless)<which=which>"
    - 'no <kinds=kinds> (for )?(?=to(day|night|morrow)|this |on <weekday>)<which=which>'
    - "(<erase>) <kinds=ordered> <which=which>|(don't|do not) <kinds=ordered> <which=which> after all<maybe=mark>"
    - '<kinds=kinds> (cancel|stop)'
    - "i (don't|do not|no longer) need <target>( any_more)?"
    - '<erase> <all=all>?(everything|things) (that''s |that is )?<kinds=everything><all=mark>'
    - '(stop|quit) <kinds=reminded> (to|about|of|that) <my>?<which=which>'
    - "(don't|do not|no need to|you don't (need|have) to) <kinds=reminded> (to|about|of) <my>?<which=which>( any_more| after all)?<maybe=mark>"
    - '(stop|quit) <kinds=watched> ((for|when|whenever|if|about) )?<my>?<which=which><maybe=mark>'
    - '<erase> <my>?<kinds=everything> <which=which>'
  Choice:
    - '<all=all>(them|the timers)|(all|both)<all=mark>'
    - '<my>?(one )?((for|at|about|to) )?<which=which>( one| <kinds>)?'
  TakeBack: ['<oops>*(never_mind,? )?((cancel|undo|delete|remove|scrap|scratch)( that| it)?|never_mind( that)?)']
  Silence: ['(stop,? )*stop( it| that| now)?|(turn|switch|shut) (it|that) off']
  Snooze: ['snooze( it| that| <my>?<kinds>)?( (for )?(another )?§)?']
  LaterStill: ['(give me |add )?(another )?§( more)?|remind me again (in §|later)']
  Watch:
    - '<alert> (<when>|if) <condition=text><surely=mark>'
    - '<tell> <when> <condition=ahead>'
    - '<tell> if <condition=event>'
    - 'let (me|us) know if <condition=text> (ever|later)'
    - '(<when>|if) <condition=text>,? (then )?(please )?(<alert>|<tell>)'
    - '(watch|keep an eye out) for (when )?<condition=text>'
  OnEvent:
    - '<when> <both=rest>'
    - '<command=order>,? <when> <condition=text>'
  OnlyIf:
    - '(only )?if <both=rest>'
    - '<command=order>,? (but )?(only )?if <condition=text>'
  Check: ['(check and )?(<tell>|<alert>) if <condition=text>', 'if <condition=text>,? (then )?(<tell>|<alert>)']
  Untimed:
    - '<command=order>[,.]? <moment>'
    - '<moment>,? <command=order>'
  Clause: ['<condition=text>(,? then)?']
  Order: ['(turn|switch|open|close|shut|lock|unlock|dim|brighten|activate|(set|start|stop|pause)(?! (an?|up)\b)) <rest>']
  Keep: ['(keep|leave) <thing=text> <state=state>( running)? <span=span>']
  InAWhile:
    - 'wait (for )?§,? (and )?(then )?<command=order>'
    - '<start><a>?(<timer>) (for § (to|and then) (?=turn|switch)<command=order>|to (?=turn|switch)<command=order> (in|after) §)'
  Sleep: ['<start><a>?sleep timer ((on|for) <thing=text> (for|of|to) §|(for|of) § (on|for) <thing=text>)']
# How each of these intents is said as a plain command.
plainly:
  Keep: "turn {state} {thing} {span}"
  InAWhile: "{command} in §"
  Sleep: "turn off {thing} in §"
# Words that are put another way before they are read.
reworded: {month-end: on the 31st of every month, for-hour: at, urging: ''}
# How a time of the sun is said as something to watch for.
sun: {sunset: when the sun sets, sunrise: when the sun rises}
# What a sentence may have taken from the front of a time: "for 7 every day", "the weekend".
time_leads: ['at ', 'the ']
fillers: [the, a, an, my, your, to, of, for, about, is, it, i, me, you, one]
turned: {my: your, me: you, i: you, "i'm": "you're", "i've": "you've", "i'll": "you'll", mine: yours,
         "i am": you are, "i was": you were, myself: yourself, our: your}
replies:
  in: "in {length}"
  hour: "{hour:02}:00"
  time_parts: "{first} at {second}"
  when: "when {condition}"
  whenever: "whenever {condition}"
  comma: ", "
  first_time: "{when} (the first time {first})"
  last_time: "{when} (the last time {last})"
  but_not: "{when} (but not {days})"
  skipped: "I'll skip it {days}, and keep the {what}."
  ended_late: "I was to {deeds}, and have done it now."
  event_at: "{task} {when}"
  and_back: "{deeds}, then {then} after {length}"
  only_if: "{deeds} if {condition}"
  named_timer: "{name} timer"
  plain_timer: "timer for {length}"
  set_timer: "Timer set for {length}."
  set_named_timer: "{name} timer set for {length}."
  timer_left: "Your {timer} has {left} left."
  timer_paused: "Your {timer} is paused, with {left} left."
  timer_done: "Your {timer} is done."
  set_alarm: "Your alarm will ring {when}."
  set_named_alarm: "Your {task} alarm will ring {when}."
  set_reminder: "I'll remind you {when}: {task}."
  set_command: "Okay, {when} I'll {task}."
  set_check: "I'll look {when}, and tell you if {task}."
  name_check: "check {when} of whether {task}"
  list_check: "{when} I'll tell you if {task}."
  unchecked_watch: "I couldn't check whether {condition}."
  set_watch: "I'll tell you {when}."
  set_routine: "Okay, {when} I'll run {task}."
  already: " That is so already, so I'll wait for the next time."
  name_alarm: "alarm {when}"
  name_named_alarm: "{task} alarm {when}"
  name_reminder: "reminder {when}: {task}"
  name_command: "command to {task} {when}"
  name_watch: "watch for {when}"
  name_routine: "{task} routine {when}"
  name_notice: "message: {task}"
  list_alarm: "An alarm rings {when}."
  list_named_alarm: "Your {task} alarm rings {when}."
  list_reminder: "{when}: {task}."
  list_command: "{when} I'll {task}."
  list_watch: "I'll tell you {when}."
  list_routine: "{when} I'll run {task}."
  list_notice: "{when}: {text}"
  and_more: "There are {count} more."
  alarm_rings: "This is your {time} alarm."
  named_alarm_rings: "This is your {time} alarm: {name}."
  reminder_sounds: "Reminder: {task}."
  watch_sounds: "{condition}."
  late: "This was due {when}. {text}"
  stale: "It's too late now to {deeds}, so I haven't."
  unchecked: "I didn't {deeds}, because I couldn't check the condition."
  failed: "It was time to {deeds}. {reply}"
  cancelled: "I've cancelled the {what}."
  cancelled_many: "I've cancelled {count} {kind}."
  plural_timer: timers
  plural_alarm: alarms
  plural_reminder: reminders
  plural_command: scheduled commands
  plural_watch: watches
  plural_routine: scheduled routines
  plural_notice: messages
  plural_entry: scheduled items
  no_timer: You have no timers.
  no_alarm: You have no alarms.
  no_reminder: You have no reminders.
  no_watch: I'm not watching for anything.
  no_notice: You haven't missed anything.
  no_entry: Nothing is scheduled.
  no_timer_then: You have no timers.
  no_alarm_then: You have no alarms then.
  no_reminder_then: You have no reminders then.
  no_watch_then: I'm not watching for anything then.
  no_entry_then: Nothing is scheduled then.
  no_such: I can't find that one, so I've changed nothing.
  gone: That one is no longer set.
  dismissed: "I've stopped the {what}."
  alarm: alarm
  reminder: reminder
  nothing_to_snooze: Nothing has just gone off.
  option: "the {name}"
  which: "Which one: {options}, or {last}?"
  ask_length: For how long?
  ask_when: For when?
  ask_hour: At what time?
  ask_hours: At which {count} times?
  at_hour: " at {time}"
  daily: every day
  daily_at: every day at {hours}
  ask_task: What should I remind you of?
  passed: "That would be {when}, which has passed."
  passed_day: That time has passed.
  unclear_time: I couldn't tell when you meant, so I've set nothing.
  too_often: I can repeat something once a minute at most.
  bad_length: I can time anything from a second to a week.
  cant_adjust: I can't change it by that much.
  unreadable: "I can't read my saved schedule, so I don't know what was set. The status page says why."
  unsaved: "I can't save it, so a restart would lose it. The status page says why."
  full: "I can keep {most} things scheduled at most. Cancel some first."
  cant_watch: I can't watch for that, so I've set nothing.
  no_way_back: I wouldn't know how to put that back afterwards, so I've changed nothing.
  untimed: I can't tell when that is, so I've changed nothing. Give me a time, or something that a sensor shows.
  not_later: I can't do that at a later time, so I've changed nothing.
  one_at_a_time: I didn't follow the second part, so I've changed nothing. Tell me one at a time.
  unsure: I'm not sure which device you mean, so I've scheduled nothing.
