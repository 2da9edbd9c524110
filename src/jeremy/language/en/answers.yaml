replies:
  unknown: "I don't know. Nobody has told me that."
  nothing_earlier: "I don't know of anything before that."
  unsure: "I'm not sure, but {told}"
  told: '{day} {name} told me: "{text}"'
  told_then: "Then {told}"
  told_also: "And {told}"
  noted: 'your note {file} says: "{text}"'
  meant_name: "That was about {name}."
  meant_date: "That would be {date}."
  note: "Your note {file} says: {text}"
  learned: "{name} told me that {day}."
  before: "Before that, {text}"
  later: "But later: {text}"
  said: "{name} said: {text}"
  about: "{name}: {text}"
  common_noun: "the {name}"
  you: you
  unnamed: the user
  sentence: "{text}."
  near_day: "{word}, {date}"
  day_at: "{day} at {time}"
  stretch: "between {first} and {last}"
  in_month: "in {month} {year}"
  in_year: "in {year}"

# Saying words back. A table gives each phrase what takes its place.
to_speaker: {i: you, i am: you are, "i'm": "you're", i was: you were, "i wasn't": "you weren't", "i've": "you've", "i'll": "you'll", "i'd": "you'd", am i: are you,
  me: you, my: your, mine: yours, "mine's": yours is, myself: yourself,
  we: you, "we're": "you're", "we've": "you've", "we'll": "you'll", "we'd": "you'd", us: you, our: your, ours: yours, ourselves: yourselves}
to_others: {i am: "{name} is", "i'm": "{name} is", i was: "{name} was", "i've": "{name} has", i have: "{name} has", "i'll": "{name} will", i will: "{name} will",
  i can: "{name} can", "i can't": "{name} can't", "i don't": "{name} doesn't", me: "{name}", my: "{name}'s", mine: "{name}'s", myself: themselves}
# Before any verb but these, a name might not agree, so the sentence is quoted instead.
present_verbs: [like, love, hate, prefer, want, need, work, live, drive, take, play, keep, eat, drink, wear, own, speak, get, use, run, start, park, owe]
past_verbs: [had, went, put, left, lent, got, bought, met, took, gave, made, saw, paid, hid, sold, lost, found, did]
bare_i: {i: "{name}", "i'd": "{name} would"}
to_antecedent: {he: "{name}", she: "{name}", it: "{name}", they: "{name}", him: "{name}", them: "{name}", his: "{name}'s", its: "{name}'s", their: "{name}'s",
  "he's": "{name}'s", "she's": "{name}'s", "it's": "{name}'s", "they're": "{name} are", "he'll": "{name} will", "she'll": "{name} will"}
to_past: {"i'm": I was, i am: I was, "we're": we were, "they're": they were, is: was, are: were,
  have a: had a, have an: had an, has a: had a, has an: had an}
openers: [and, but, so, oh, "well,", "no,", ok, okay, actually, by the way, btw, fyi, just so you know, for the record, also]
common_openings: [the, a, an, this, that, these, those, there, "there's", it, "it's", he, she, they, his, her, their, to, in, on, at, if, when]
plain_prepositions: [on, in, at]
other_prepositions: [to, for, from, until, till, by, since, before, after, of]
months: January February March April May June July August September October November December
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
# A time that is counted from the day it was said, and a date that comes round each year.
counted: [yesterday, today, tomorrow, tonight, ago, last, next, this, days, week, weeks, month, months]
yearly: [birthday, "birthday's", birthdays, anniversary, born, every year, each year]
# With these, the day on which it was said is part of the answer.
ages: [the other day, the other night, the other week, recently, lately, a while ago, a while back, soon, a few days, a few weeks, a couple of days,
  mg, milligram, milligrams, dose, tablet, tablets, pill, pills]
asks_told: [tell you, told you, did i say, did i mention]
only_asks: [how long, how often, what time, what day, tell me, remind me]
asks_earlier: [before that, before, used to, use to, previously, previous, earlier, originally, old]

# Signs that the heads weigh. None decides anything by itself.
asks_amount: [how much, how many, how old, how big, how far, number, code, size, price, cost]
asks_several: [all, everything, anyone, anybody, everyone, things, allergies, do we have, what are, who are, which ones]
times: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
  january, february, march, april, june, july, august, september, october, november, december,
  morning, mornings, evening, evenings, night, nights, noon, "o'clock", pm, half past, weekend, weekends, week, month, every, after, before]
tells_change: [now, nowadays, these days, any more, anymore, no longer, instead, after all, actually, new, again, from now on, change, changed, moved, moving, switched, swapped,
  shifted, replaced, cancelled, canceled, cancel, postponed, rescheduled, off, stopped, quit, left, gone, back, up to, down to, sold, given up]
tells_more: [also, too, as well, either, another, second, other]
# Their cosines show what an embedder gives to sentences that have nothing in common.
unrelated: [The train leaves from the second platform., My aunt grows tomatoes., Copper conducts heat well., She lost the chess match., Turn the page over., It snowed all winter.]
