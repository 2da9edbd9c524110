meanings:
  AskEvents: read the calendar
  AddEvent: add an event to the calendar
  CancelEvent: remove an event from the calendar
  MoveEvent: move an event in the calendar
# Words that tell one calendar or event from no other, and those that an event needn't be called.
any_calendar: [calendar, diary, schedule, agenda]
any_event: [event, events, entry, entries, item, items, plan, plans, thing, things, it, new, all,
  calendar, next, upcoming, something]
kinds: [appointment, appointments, meeting, meetings, session, sessions]
# An event with one of these as its location isn't away from home.
home_words: [home, house, online, zoom, teams, microsoftteams, googlemeet, phone, remote]
replies:
  timed: "{summary} {when}"
  placed: "{summary} at {location}, {when}"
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
  remind_instead: I can't add a repeating event to the calendar. Shall I remind you at those times instead?
  one_time: I can only add an event that happens once, at one time.
  not_writable: I have no such calendar that I can add to.
  unread: "I couldn't read {name}."
  no_calendar: I have no calendar. Expose one to Assist in Home Assistant.
  list: "You have {events}."
  had: "You had {events}."
  ask_when: When is it?
  ask_exactly: When exactly?
  ask_title: What is the event called?
  ask_which: Which event?
  ask_which_of: "The calendar has {events}. Which one?"
  ask_to: "When shall I move {summary} to?"
  offer_cancel: "Remove {events} from the calendar?"
  offer_cancel_many: "Remove {count} events from the calendar: {events}?"
  cancelled: "Removed {events} from the calendar."
  moved: "Moved {summary}. It is now {when}."
  partly: "Only {done} of the {count} events could be removed."
  too_many: "That is {count} events, and I remove at most {most} at once. Name a day or a week."
  cannot_cancel: "I can't remove {summary}: the calendar {name} doesn't allow it."
  cannot_move: "I can't move {summary}: the calendar {name} doesn't allow it."
  no_such: "I don't know a calendar called {name}."
  guest: The calendar is closed in guest mode.
