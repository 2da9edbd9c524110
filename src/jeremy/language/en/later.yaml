# The syntax is in language/patterns.py. § stands for a length of time.
words:
  weekday: {'mondays?': [0], 'tuesdays?': [1], 'wednesdays?': [2], 'thursdays?': [3], 'fridays?': [4],
            'saturdays?': [5], 'sundays?': [6], 'weekends?': [5, 6]}
  so-often: {'(twice|(two|2) times) (daily|(an?|per|each|every) day)': 2, '(three|3) times (daily|(an?|per|each|every) day)': 3,
             '(four|4) times (daily|(an?|per|each|every) day)': 4}
  holding: {'for( .*)?': true}
patterns:
  sunset: 'at (sunset|sundown|dusk)'
  sunrise: 'at (sunrise|sunup|dawn)'
  except-days: '(,_)?(except|but not|apart from|excluding|other than)( for)? (on |at )?(the )?<weekday>((,| and| or)+ <weekday>)*'
  starting: '(,_|\s)?((starting|beginning)( from)?|from) '
  onward: ' (onwards?|on(?= to|,|$))'
  bare-from: '^[,\s]*from'
  lasting: '(,_)?for (the next )?'
  up-to: ',_'
  day-part: '(?!)'
  clock: '((\d{1,2}([:.]\d\d)?|(ten|eleven|twelve|<ones>)\b( (thirty|fifteen|forty[\s-]five))?)(_[ap]\.?m\b\.?| o''?clock)?( in the (morning|afternoon|evening)| at night)?|noon|midnight)'
  clocks: '((?<=\bat\s)|(?<=\bfor\s))<clock>(, (at )?<clock>){0,4},? and (again |another )?(at |for )?<clock>(?!_(%|percent|degrees|seconds?|minutes?|hours?|days?))'
  second-thought: '[\s,.]*((no|wait|sorry|actually|oops|or rather|i mean|i meant|make (it|that))[\s,.]*)+'
  moment: "<so-often>|<sunset>|<sunrise>|(when(ever)?|once|after|before|as soon as) (?!you\\b)[^,]+?|later( on)?|afterwards|soon|first thing|in a (bit|(little )?while|moment)|at (bed|nap|dinner|lunch|supper|breakfast)[\\s-]?time"
  timer: 'timer|count_down( timer)?'
  clockwork: 'timers?|alarms?|remind(ers?)?|wake'
  reminding: 'remind|reminder|forget|remember to'
  in-turn: 'now|then|first'
  a: '(an?|the|my|another|one more|a new|a second) '
  start: "(help me )?(set( up)?|start|create|make|begin|add|schedule|put( on)?|run|give|(i|we) (need|want)|i'd like|can (i|we) (have|get)|let's (have|set|start))( me| us)? "
  whenever: 'whenever|(every|each|any)_time'
  when: '(<standing=whenever>|when|as soon as|once|the moment|(the )?next time)'
  alert: '(notify|alert|warn|ping) (me|us)'
  tell: '(tell (me|us)|let (me|us) know|announce)'
  ahead: "(?!.*\\b(was|were|did|last|will|does|do|next|should)\\b)(?!is\\b)\\S.*?"
  event: "(?!.*(\\b(is|are|was|were|did|has|have|will|can|you)\\b|'s))\\S.*?"
  order: '(?=(please )?<verb>)\S.*?'
  remind: "(remind (me|us)|<start>?<a>?reminder( for (me|us))?|(don't|do not) let (me|us) forget|remember(?= to))"
  mark: ''
  state: 'on|off'
  span: '(for (another )?§( more)?|until \S.*|till \S.*)'
  oops: '((no|wait|sorry|oops|actually|on second thoughts?)[,.]? )'
  own-request: '<clockwork>|another|list|what|how'
sentences:
  RemindOn:
    - '<remind> (to|that|about|of) <task=text>,? (<when>|if) <condition=text>'
    - '<remind> (<when>|if) <condition=text>,? (to|that|about) <task=text>'
    - '(<when>|if) <condition=text>,? <remind> (to|that|about|of) <task=text>'
  Correct:
    - '<oops>*(make (it|that)|(change|move|switch) (it|that) to|i (meant|said)) <when=text>( instead)?'
    - '<oops>+(?!(a|one) (sec|second|minute)$)<when=text>( instead)?|<when=text> instead'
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
# How a time of the sun is said as something to watch for.
sun: {sunset: when the sun sets, sunrise: when the sun rises}
# What a sentence may have taken from the front of a time: "for 7 every day", "the weekend".
time_leads: ['at ', 'the ']
replies:
  in: "in {length}"
  time_parts: "{first} at {second}"
  at_hour: " at {time}"
