# What memory's word index needs to know about English.
stop_words: >-
  a about above after again all also am an and any are as at be because been before being below
  between both but by can could did do does doing done down during each ever few for from further
  had has have having he her here hers herself him himself his how i if in into is it its itself
  just kind kinds likely many me might more most much my myself no nor not now of off on once only or
  other our ours ourselves out over own really same shall she should so some such than that the their theirs
  them themselves then there these they this those through to too type types under until up us very was
  we were what when where which while who whom whose why will with would you your yours yourself
  s t d m ll re ve don didn doesn isn aren wasn weren haven hasn couldn wouldn shouldn
# Forms that a stemmer doesn't join; the first of each is the base.
irregular: >-
  become became, begin began begun, break broke broken, bring brought, build built, buy bought,
  catch caught, choose chose chosen, come came, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
  find found, fly flew flown, forget forgot forgotten, freeze froze frozen, get got gotten,
  give gave given, go went gone goes, grow grew grown, hang hung, hear heard, hide hid hidden,
  hold held, keep kept, know knew known, lead led, learn learnt, leave left, lend lent, lose lost,
  make made, meet met, pay paid, ride rode ridden, run ran, say said, see saw seen, sell sold,
  send sent, shoot shot, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent,
  stand stood, steal stole stolen, swim swam swum, take took taken, teach taught, tell told,
  think thought, throw threw thrown, wake woke woken, wear wore worn, write wrote written,
  child children, foot feet, knife knives, man men, mouse mice, person people, shelf shelves,
  tooth teeth, wife wives, woman women, win won, mother mom mum mommy mummy, father dad daddy,
  favorite favourite fave fav, color colour, neighbor neighbour, photo picture pic pictures pics
first_person: [i, me, my, mine, myself]
articles: [the, a, an]
name_suffixes: []
asks_when: [when, how long, what date, which date, what day, which day, what year, which year, what month, which month, what time]
asks_past: [before, used to, previously, earlier, originally, formerly]
tells_when: [yesterday, today, tonight, tomorrow, ago, last, next, recently, since, weekend, week, weeks, month, months, year, years, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
asks_several: [has, have, are, how many, both, some, all]
asks_place: [where, city, cities, town, towns, country, countries, state, states, place, places, location, locations]
asks_person: [who, whom, whose, name, names, people]
# Titles and categories that only file a note, and so are never said as its subject.
filing: >-
  note notes memory memories readme index untitled inbox misc miscellaneous general other info
  information details overview summary fact facts observation observations preference preferences
  people contacts family friends home house household diary journal log warning tip important
