datetime_query:
  intent: [AskTime, AskDate, CountDays]
  slots: {place_name: place, time_zone: place, date: when, time: when, timeofday: when, event_name: when}
datetime_convert: {intent: [AskTime, AskTimeDifference]}
qa_maths: {intent: [Calculate, ConvertUnits]}
general_joke: {intent: TellJoke}
general_greet: {intent: Pleasantry}
