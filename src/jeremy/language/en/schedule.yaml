meanings:
  SetTimer: set a timer
  SetAlarm: set an alarm
  SetReminder: set a reminder
  Defer: do something later
  AskSchedule: tell what is scheduled
  CancelScheduled: cancel a timer, an alarm or a reminder
  AdjustTimer: change a timer
  MoveScheduled: move an alarm or a reminder
  SnoozeAlarm: snooze the alarm
  StopRinging: stop the ringing
  CancelJustSet: cancel what was just set
intents:
  # With a day, it asks about the calendar.
  AskSchedule:
    data:
      - sentences: ["(what's|what is) scheduled"]
        slots: {category: everything}
  # These mean something else unless an entry has just rung, or has just been set.
  StopRinging:
    data:
      - sentences: ["[okay] [stop] [stop] stop [it|that|now]", "[okay] (turn|switch|shut) (it|that|the alarm) off",
          "(stop|(turn|switch|shut) off) the alarm"]
  CancelJustSet:
    data:
      - sentences:
          - "[no|wait|sorry|oops|actually] [never mind] (cancel|undo|delete|remove|scrap|scratch) [that|it]"
          - "[no|wait|sorry|oops|actually] (never mind|nevermind) [that]"
between_words: " "
# What may stand before a new time or a bare number.
leads: [to, for, by, until, till]
# What may stand before the answer to "What should I remind you of?"
task_leads: ["to ", "about "]
# Words that don't tell one entry from another.
fillers: [the, a, an, my, your, our, to, of, for, about, is, it, that, this, i, me, you, one, s, "'s", running, active]
soonest: [next, current, upcoming]
newest: [new, newest, recent, previous]
ourselves: [me, my, i, us, our, we, myself]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, "monday's", "tuesday's", "wednesday's",
           "thursday's", "friday's", "saturday's", "sunday's"]
watches_are_reminders: false
turned: {my: your, me: you, i: you, "i'm": "you're", "i've": "you've", "i'll": "you'll", mine: yours,
         "i am": you are, "i was": you were, myself: yourself, our: your}
replies:
  in: "in {length}"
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
  answer: 'answer "{question}"'
  unanswered: "It was time to {deeds}, but I couldn't."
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
  nothing_to_snooze: No alarm or timer has just gone off.
  option: "the {name}"
  which: "Which one: {options}, or {last}?"
  ask_length: For how long?
  ask_when: For when?
  ask_hour: At what time?
  ask_hours: At what times? I need {count}.
  ask_day: Which day, and at what time?
  ask_event: When is that?
  ask_again: I can't tell when that is. What time should it be?
  for_person: "{person}, {task}"
  cancel_several: Shall I cancel all {count}?
  only_now: I can only start, pause or resume a timer right away, so I've changed nothing.
  cant_reword: I can only change the time of a reminder. Cancel it and set another.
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
  untimed: I couldn't tell when to do that, so I've changed nothing. Give me a time, or something that a sensor shows.
  not_later: I can't do that at a later time, so I've changed nothing.
  one_at_a_time: I didn't follow the second part, so I've changed nothing. Tell me one at a time.
  unsure: I'm not sure which device you mean, so I've scheduled nothing.
