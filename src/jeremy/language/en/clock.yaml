meanings:
  AskTime: tell the time
  AskTimeDifference: tell the time difference
  AskDate: tell the date
  CountDays: count the days
replies:
  time: "It's {time}."
  time_in: "It's {time} in {place}."
  time_ahead: "It's {time} tomorrow in {place}."
  time_behind: "It's {time} in {place}, where it is still yesterday."
  time_then: "That's {time}."
  date: "It's {date}."
  year: "It's {year}."
  other_year: "That is {year}."
  day_is: "That's {date}."
  day_was: "That was {date}."
  is_today: That's today.
  to_go: "{length} to go."
  ago: "That was {length} ago."
  time_there: "That's {time} in {place}."
  time_there_ahead: "That's {time} the next day in {place}."
  time_there_behind: "That's {time} the day before in {place}."
  here: this time zone
  no_zone: "I don't know which time zone {place} is in. Try a large city near it."
  which_city: "{place} has more than one time zone. Which city?"
  own_zone: "It's {time} here, and the time zone is {zone}."
  ahead: "{place} is {length} ahead of {other}. It's {time} there."
  behind: "{place} is {length} behind {other}. It's {time} there."
  level: "It's {time} in both {place} and {other}."
  week: "{date} is in week {week} of {year}."
  weeks: "{weeks} weeks"
  weeks_and: "{weeks} weeks and {days}"
  days_in: "It has {count} days."
  lunar: "{date} is day {day} of {leap}lunar month {month}, in the year of the {animal}."
  leap: "the leap "
  animal: "That's the year of the {animal}."
  lunar_unknown: I know the lunar calendar only from 1900 to 2100.
# What may stand beside a time without naming anything.
idle: [the, "'s", of, on, in, is, a, and, or, this, day, date, right, it, to, from, at, for, until, till]
animals: [Rat, Ox, Tiger, Rabbit, Dragon, Snake, Horse, Goat, Monkey, Rooster, Dog, Pig]
