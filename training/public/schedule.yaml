alarm_set:
  intent: SetAlarm
  slots: {date: when, time: when, timeofday: when, general_frequency: when, event_name: name}
alarm_query:
  intent: AskSchedule
  slots: {date: at, time: at, timeofday: at, event_name: name}
  values: {category: alarm}
alarm_remove:
  intent: CancelScheduled
  values: {category: alarm}
# MASSIVE files reminders under its calendar, and marks only a part of what is to be reminded of.
calendar_set: {intent: [AddEvent, SetReminder]}
calendar_query: {intent: [AskEvents, AskSchedule], values: {category: reminder}}
calendar_remove: {intent: [CancelEvent, MoveEvent, CancelScheduled], values: {category: reminder}}

CREATE_ALARM:
  intent: SetAlarm
  slots: {DATE_TIME: when, DATE_TIME_RECURRING: when, PERIOD: when, DURATION: when, ALARM_NAME: name}
GET_ALARM:
  intent: AskSchedule
  slots: &alarm {ALARM_NAME/GET_TIME: at, ALARM_NAME: name, DATE_TIME: at, DATE_TIME_RECURRING: at, PERIOD: at, AMOUNT: pick, ORDINAL: pick}
  values: {category: alarm}
DELETE_ALARM: {intent: CancelScheduled, slots: *alarm, values: {category: alarm}}
SILENCE_ALARM: {intent: CancelScheduled, slots: *alarm, values: {category: alarm}}
SNOOZE_ALARM: {intent: SnoozeAlarm, slots: {DATE_TIME: when, DURATION: when}}
UPDATE_ALARM:
  intent: MoveScheduled
  slots: {ALARM_NAME/GET_TIME: at, ALARM_NAME: name, DATE_TIME: when, DATE_TIME_RECURRING: when, PERIOD: when, AMOUNT: pick, ORDINAL: pick}
  values: {category: alarm}

CREATE_TIMER: {intent: SetTimer, slots: {DATE_TIME: when, TIMER_NAME: name}}
GET_TIMER:
  intent: AskSchedule
  slots: &timer {TIMER_NAME/GET_TIME: at, TIMER_NAME: name, DATE_TIME: when, AMOUNT: pick, ORDINAL: pick}
  values: {category: timer}
DELETE_TIMER: {intent: CancelScheduled, slots: *timer, values: {category: timer}}
# Here "stop the timer" cancels it.
PAUSE_TIMER: {intent: [AdjustTimer, CancelScheduled], slots: *timer, values: {category: timer, how: pause}}
RESUME_TIMER: {intent: AdjustTimer, slots: *timer, values: {how: resume}}
RESTART_TIMER: {intent: AdjustTimer, slots: *timer, values: {how: restart}}
ADD_TIME_TIMER: {intent: AdjustTimer, slots: *timer, values: {how: extend}}
SUBTRACT_TIME_TIMER: {intent: AdjustTimer, slots: *timer, values: {how: shorten}}
UPDATE_TIMER: {intent: MoveScheduled, slots: *timer, values: {category: timer}}

# A task that holds an intent of its own also holds the time, which is often the reminder's.
CREATE_REMINDER:
  intent: SetReminder
  slots: {TODO: task, TODO/GET_TODO: unknown, DATE_TIME: when, RECURRING_DATE_TIME: when, PERSON_REMINDED: person}
GET_REMINDER: &reminders
  intent: AskSchedule
  slots: &reminder {TODO: name, TODO/GET_TODO: unknown, DATE_TIME: at, RECURRING_DATE_TIME: at, AMOUNT: pick, ORDINAL: pick}
  values: {category: reminder}
GET_REMINDER_AMOUNT: *reminders
GET_REMINDER_DATE_TIME: *reminders
GET_REMINDER_LOCATION: *reminders
DELETE_REMINDER: {intent: CancelScheduled, slots: *reminder, values: {category: reminder}}
UPDATE_REMINDER: &moved
  intent: MoveScheduled
  slots: {TODO: name, DATE_TIME: at, RECURRING_DATE_TIME: at, DATE_TIME_NEW: when, RECURRING_DATE_TIME_NEW: when, AMOUNT: pick, ORDINAL: pick}
  values: {category: reminder}
UPDATE_REMINDER_DATE_TIME: *moved
UPDATE_REMINDER_TODO: {intent: MoveScheduled, values: {category: reminder, rewords: "true"}}
HELP_REMINDER: {intent: Chat}
