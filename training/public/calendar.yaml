# MASSIVE cuts an event's name shorter than a title is, so its rows teach the classifier alone.
calendar_set: {intent: AddEvent}
calendar_query: {intent: AskEvents}
calendar_remove: {intent: [CancelEvent, MoveEvent]}
