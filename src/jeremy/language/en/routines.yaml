# The syntax is in language/patterns.py.
words:
  # "A routine that turns off the lights" has the step "turn off the lights".
  told: {turns: turn, switches: switch, sets: set, opens: open, closes: close, shuts: shut, locks: lock,
         unlocks: unlock, dims: dim, starts: start, stops: stop, pauses: pause, plays: play, says: say}
  # Phrases that have to keep their meaning.
  reserved: {"yes|no|ok(ay)?|stop|cancel|help( me)?|undo( that)?|never_mind|jeremy|hey jeremy|that's wrong|forget that": true}
patterns:
  run: 'run|start|do|play|read|give|trigger|activate|execute'
  you: "(,? (then|i want you to|you should|can you|could you|please|do this:?|(that|which) will))*"
  described: '(?<=\s)(that|which|and( then)?|then) <told>|(?<=,\s)<told>'
  that: '(that|which) '
  phrase-end: '[,:]_(?!i mean)((then|i want you to|you should|can you|could you|please|you) )*'
  before-order: '<you> (?=<verb>)'
  # The start of the order, which must not be taken for the end of the phrase.
  unfinished: "(don't|do not|never|not|stop)( ever)?$|(?<=\\s)(if|unless) .*|(in|at|after) <amount>( [a-z]+)?$"
  forbidding: "^(don't|do not|never)"
  next-order: '(<joint>|\. )(?=(please )?<verb>)'
sentences:
  Run:
    - '(<run>)( me| us)? <my>?(routine )?<name=text>( routine)?'
    - '(<run>)( me| us)? <name=text>|<my>?<name=text> routine'
  Teach:
    - '(from now on,? )?(when|whenever|if|(every|each) time) (i|we) say,? (?!.*\b(i|we) mean\b)<lesson=rest>'
    - '(create|make|add|set up|save) a (new )?routine (called|named) <lesson=rest>'
  # Words before a routine's phrase that add nothing to it.
  Phrase: ["(it's|it is|time for|it's time for) <name=text>( now)?|<name=text> now"]
  List:
    - '(list|show( me)?|tell me|<what-is>) (all )?<my>?routines'
    - '(what|which) routines( (do|have) (i|we|you) (have|got|know)| are there)?'
  Describe:
    - 'what (does|will) <my>?<name=text>( routine)? do'
    - "what happens (when|if) (i|we) say <name=text>|<what-is> (in )?<my>?<name=text> routine"
  Delete:
    - '(delete|remove|forget|erase|get rid of) <my>?(routine (called |named )?<name=text>|<name=text> routine)'
  Say: ['(say|announce|reply( with)?|answer( with)?)[,:]? <words=rest>']
replies:
  taught: 'Okay. When you say "{name}", I''ll {steps}.'
  retaught: 'Okay, I''ve replaced it. When you say "{name}", I''ll {steps}.'
  does: '"{name}" has these steps: {steps}.'
  step_joint: ", then "
  step_say: 'say "{words}"'
  step_plans: tell today's plans
  step_errors: report on Home Assistant's errors
  names: "The routines are {names}."
  deleted: 'I''ve deleted the routine "{name}".'
  no_such: 'I have no routine called "{name}".'
  in_file: '"{name}" is written in a file of the routines folder, so it has to be changed there.'
  in_example: '"{name}" is built in. It only runs when you ask for it.'
  reserved: '"{phrase}" has to keep its meaning. Choose another phrase.'
  bad_step: 'I can''t do "{step}", so I haven''t saved the routine. {why}'
  full: "I can learn {most} routines at most. Delete one first."
  skipped: 'I skipped "{step}". {why}'
  unchecked: 'I couldn''t check "{condition}", so I skipped what depends on it.'
  no_area: 'I didn''t run "{name}", because I know no room called "{area}".'
  too_long: "I stopped after {most} steps."
  nothing_to_do: '"{name}" has nothing to do at the moment.'
  gone: 'It was time for "{name}", but that routine no longer exists.'
  stale: 'It''s too late now to run "{name}", so I haven''t.'
  plan: 'For today, I was told {day}: "{words}".'
  no_hub: I'm not connected to Home Assistant, so I can't read its errors.
  digest_title: "Home Assistant errors, {day}"
  digest: "Different errors in Home Assistant's log: {count}. Found in the notes: {known}."
  no_errors: Home Assistant has logged no errors.
  written: "The report is {file}, in the notes."
  from_note: "From {file}: {text}"
  no_note: The notes say nothing about this.
