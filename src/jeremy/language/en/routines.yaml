meanings:
  RunRoutine: run a routine
  SayPhrase: run a routine
  TeachRoutine: learn a routine
  AskRoutines: tell of the routines
  DeleteRoutine: delete a routine
words:
  run: ["(run|start|do|play|read|give|trigger|activate|execute) [me|us]"]
  around_a_name: [the, my, our, routine, now, "(it's|it is) [time for]", time for, "for (me|us)", thank you, go ahead and]
  teaching: ["[from now on] [,] (when|whenever|if|every time|each time) (i|we) say", "routine (called|named)"]
  phrase_ends: [",", ":", '"']
  # With these it is a nickname that is taught.
  meaning: ["(i|we) mean"]
  saying: ["(say|announce|reply|answer) [with]"]
# "A routine that turns off the lights" has the step "turn off the lights".
described: {turns: turn, switches: switch, sets: set, opens: open, closes: close, shuts: shut, locks: lock,
  unlocks: unlock, dims: dim, starts: start, stops: stop, pauses: pause, plays: play, says: say, tells: tell}
# Phrases that have to keep their meaning.
reserved: [yes, no, ok, okay, stop, cancel, help, help me, undo, undo that, never mind, jeremy, hey jeremy, that's wrong, forget that]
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
  how_to_teach: 'I haven''t saved a routine. Say it like this: "When I say good night, turn off the lights."'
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
