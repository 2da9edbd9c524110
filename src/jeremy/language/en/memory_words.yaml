# What memory knows of English. Words are split by spaces, and `_` joins the words of a phrase.
# Open-class words stand for all their forms. A word that is in no list is taken as a noun.

grammar:
  me: i me my mine myself
  we: we us our ours ourselves
  you: you your yours yourself
  they: he she him her his hers they them their theirs
  it: it its this that these those there one
  be: am is are was were be been being 'm 're
  aux: do does did will would shall should can could may might must 'll 'd 've ca wo gonna ought
  det: a an the some any each every another both either all such
  prep: >-
    in on at to from with for of by about under over behind beside near inside outside between above below
    beneath underneath into onto next_to in_front_of on_top_of until till since during after before around
    through across against opposite as like_a than within per without towards off_to
  and: and but or so because if then while although though plus
  wh: >-
    what which where when who whom whose why how whereabouts what_time what_day which_day what_date
    what_month which_month what_year which_year what_night which_night what_days which_days how_many
    how_much how_long how_often how_soon have_you_seen what_all who_all which_all what_else
  not: not n't never no no_one no_longer neither
  of: "'s"
  filler: >-
    now just really very also too still always usually normally generally often sometimes currently
    actually already ever again anymore any_more these_days nowadays at_the_moment right_now quite
    rather pretty absolutely totally definitely probably maybe exactly only even please oh um uh hey
    well ok okay yes yeah by_the_way btw fyi just_so_you_know for_the_record anyway instead up out
    off down away back here earlier previously originally formerly recently lately last_time
    next_time most best_of_all a_lot lots much more kind_of sort_of type_of kinds_of supposed_to
    meant_to use_to used_to from_now_on for_now else anything something anyone someone somewhere
    anywhere on_earth the_heck roughly finally apparently ago soon yet together along safely somehow
    jeremy other current new_one mostly mainly once a_bit a_little kinda later honestly severely
    about_to in_a_minute in_a_bit in_a_moment in_a_while in_a_sec shortly best at_all nearly almost
    ugh oops ouch wow anybody somebody all_right alright luckily unfortunately thankfully sadly
    basically literally typically regularly occasionally eventually initially presently
    approximately anyways at_present as_well as_usual of_course
  time: >-
    monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays
    fridays saturdays sundays weekdays weekends weekend mornings evenings afternoons nights morning
    evening afternoon night noon midnight daily weekly monthly yearly nightly fortnightly o'clock
    january february april june july august september october november december spring summer autumn
    winter christmas easter bedtime every_day every_week every_month every_year a_day a_week a_month
    a_year
  number: >-
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
    thousand million twice half dozen first second third fourth fifth zero

asks:
  where: where whereabouts have_you_seen
  when: >-
    when what_time what_day which_day what_date what_month which_month what_year which_year
    what_night which_night what_days which_days how_soon how_often
  who: who whom whose who_all
  number: how_many how_much how_long
  how: how
  why: why

verbs: >-
  add adopt adore agree allow answer apply arrive ask attend avoid babysit bake bark belong book borrow
  bring brush call cancel care carry celebrate change charge check clean climb close coach collect cook cost
  cover cycle dance decide deliver depart design die dislike drop earn empty end enjoy expire fancy feed
  fill finish fit fix flip follow graduate hand happen hate head help hire hope host install invite iron
  join land last launch learn lift like listen live load lock look love mail manage marry mend miss move mow
  name need offer open order organise organize owe own pack paint park pass phone pick place plan plant play
  plug post practise practice prefer prepare press promise pull push quit recommend relocate remember remove
  renew rent repair replace reschedule reset reside retire return save serve service share shop sign ski
  smoke start stash stay stop store study suggest support switch talk train travel try turn twist unplug use
  visit vote wait walk want wash watch water weigh work prune postpone resign recycle mention text email
  snore measure supervise breed bank cause dye hunt insure jog knit provide sew supply swap update increase
  reduce delay scare frighten volunteer commute specialise specialize suffer contain inherit
  prescribe rehearse subscribe dim sneeze shift toss chuck tuck stow shove

# The base, the past and any further form.
irregular: >-
  become became, begin began begun, break broke broken, bring brought, build built, buy bought,
  catch caught, choose chose chosen, come came, cost cost, cut cut, drink drank drunk, drive drove driven,
  eat ate eaten, fall fell fallen, feed fed, feel felt, find found, fly flew flown, forget forgot forgotten,
  get got gotten, give gave given, go went gone goes, grow grew grown, hang hung, have had has, hear heard,
  hide hid hidden, hold held, hurt hurt, keep kept, know knew known, lead led, leave left, lend lent, let let,
  lose lost, make made, mean meant, meet met, pay paid, put put, quit quit, read read, ride rode ridden,
  run ran, say said, see saw seen, sell sold, send sent, set set, shut shut, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, stick stuck, swim swam swum, take took taken,
  teach taught, tell told, think thought, throw threw thrown, wake woke woken, wear wore worn, win won,
  write wrote written
plurals: child children, person people, wife wives, knife knives, shelf shelves, tooth teeth, foot feet

marks:
  # Verbs and nouns that a question may use without the memory having them.
  light: >-
    doing give have get put keep leave go know remember say tell need use find take make happen come set
    place hide stash stick mention think want look end_up collect pick located stored held scheduled due
    planned plan look_for thing stuff day date time spot location kind type sort way brand name idea info
    information details number pair set_of appointment turn last next new house cause attend catch
  # Verbs that say where a thing is.
  placing: >-
    put keep leave move hide place store stash stick park hang find located live sit go drop
    bring carry shift toss chuck tuck stow shove
  # One value at a time: for these verbs, and for what these nouns name.
  single_verbs: live work drive sleep weigh cost expire lead support wear
  single_nouns: >-
    password name number address email phone size like plate account limit budget rent salary old weigh
    tall type colour doctor dentist vet boss teacher landlord plumber electrician mechanic cleaner
    babysitter hairdresser accountant lawyer wife husband partner girlfriend boyfriend provider car work
  closed_kinds: colour room fruit flower
  whereabouts: city town country village room floor area street place spot location company
  telling: say tell mention
  costing: cost
  planning: happen plan planned scheduled
  opining: think guess wonder hope mean suppose bet know understand feel
  weather: weather rain snow sunny windy cloudy
  working: work
  giving: lend give owe send sell say talk speak marry belong listen
  scheduled: timer alarm reminder
  rooms: room
  chores: bin
  courses: lesson
  sports: sport
  relating: buy afraid
  undertakings: master masters degree diploma phd apprenticeship lesson exam
  serving: ""
  journeys: go travel drive train ticket
  single_kinds: colour work
  vague: family thing stuff day date time kind type sort way new next last info information details
  going: go
  framing: tell remind
  secrets: password
  firm: >-
    end expire buy marry birthday die fix cancel lose break sell close steal paint clean wash build install
  homely: password wifi birthday anniversary allergic like live work phone number address bin size
  yearly: birthday anniversary
  reaching: visit join reach attend
  wondering: know remember recall forget wonder idea
  liking: like
  tastes: like allergic vegetarian vegan afraid always usually never
  naming: name
  living: live
  having: have
  moving: move
  changing: change move
  aging: old
  anybody: person guy man woman lady people somebody
  gifts: present buy get give surprise
  company: with
  sizes: old weigh tall cost size far big
  numeric: number
  place_prepositions: >-
    in on at to from under behind beside near inside outside between above below beneath underneath into
    onto next_to in_front_of on_top_of by opposite over around across off_to
  place_verbs: ""
  place_words: upstairs downstairs outdoors indoors abroad home
  time_prepositions: on in at for by this
  steps: first then press hold turn flip push pull unplug twist
  # Remarks about the moment, which aren't worth keeping.
  passing: >-
    question idea problem headache hurt sick ill day hard easy difficult fun interesting strange true okay
    enough cold hot warm chilly freezing boiling dark bright loud quiet noisy stuffy humid dry tired sleepy
    exhausted hungry thirsty bored boring sad happy angry upset excited fine good great nice awful terrible
    bad sorry sure ready busy late awake done confused kidding joking glad weather rain raining snowing
    sunny windy cloudy funny weird stupid amazing awesome beautiful cool delicious stressed lonely wrong
    right messy mess smell feel wonder guess hope wish mean think thanks thank hello hi bye goodbye
    goodnight understand see hear know care mind bed home long rough tough ache sore sneeze yawn
    asleep nap spill drunk dizzy
  devices: >-
    battery list calendar reminder note routine light lamp heater heating fan thermostat blind curtain door
    window tv volume music temperature timer alarm humidifier purifier
  wishes: want need wish let
  lasting: learn study read work live stay train take save look write build rent teach expect date use keep
  # "I left Siemens" ends a fact about Siemens.
  leaving: leave quit sell resign change cancel stop
  ordering: say tell ask shout
  switching: turn change dim open close shut lock unlock play set start stop
  # What is worth keeping even if it has only just happened.
  milestones: >-
    buy get move change start end marry adopt join sell book pay put leave lend fix sign order quit retire
    graduate pass win learn
  finding: find
  one_at_a_time: car work
  entering: open unlock enter access connect join log
  consulting: read check see
  ending: end expire
  acquiring: have get find hire change
  meeting: see meet
  addresses: address
  arranging: book reserve schedule arrange sign register enrol plan invite promise agree
  # Where one of these is, there is whoever it belongs to.
  premises: office headquarters shop clinic surgery practice studio workshop branch house flat
  # The time of one isn't the time of the other.
  setting_out: leave depart start open take_off
  getting_in: land arrive return end close

# These are compared as they are spelt.
spelt:
  month_names: april may june august
  possessive: my our your his her their its
  negative: hate hates hated dislike dislikes detest detests loathe loathes can't_stand allergic allergy allergies avoid intolerant
  change: >-
    now instead anymore any_more no_longer these_days nowadays from_now_on actually new changed
    switched moved prefer prefers preponed postponed rescheduled increased
  stopped: anymore any_more no_longer quit stopped sold
  earlier: >-
    before previously originally formerly use_to used_to earlier previous old former initially
  former: used_to formerly previously
  latest: last last_time recently
  coming: next next_time will 'll gonna
  past: was were did had quit
  advice: should recommend suggest suggestion suggestions idea ideas shall ought could
  recurring: >-
    every each daily weekly monthly yearly nightly usually always mondays tuesdays wednesdays thursdays
    fridays saturdays sundays weekdays weekends every_day every_week every_month every_year
  relative: who that which whom
  reasons: because so since for to
  today: today tonight this_morning this_evening this_afternoon
  conditional: would 'd could should
  ongoing: right_now at_the_moment
  indefinite: someone something anyone anything somebody anybody
  any_one: a an
  switched: on off open closed running
  seasons: spring summer autumn winter christmas easter halloween
  lengths: how_long
  suggesting: ""
  beside: near by beside next_to behind opposite
  objects: it them
  numbered: ""
  adding: also too another
  plural: they them their
  able: can could would if need must might
  worldly: world earth sun moon ocean sea planet universe history capital largest biggest tallest highest longest best nearest closest
  timing: after before during whenever
  habits: always usually never normally
  supposing: if when to whenever
  titles: dr mr mrs ms miss prof st
  female: she her hers
  asking: tell remind give read
  momentary: >-
    about_to off_to later shortly in_a_minute in_a_bit in_a_moment in_a_while in_a_sec ugh oops ouch wow
  fresh: just again
  pointing: this that these those
  employer: for
  until: until till
  # Before "to" and a time these move something, and before "to" and a number they change it.
  shifting: push pushed bump bumped shift shifted put brought pulled slipped deferred advanced
  adjusting: >-
    raise raises raised lower lowers lowered cut dropped hiked upped bumped rose risen fell fallen
    put gone went doubled halved raising lowering upping cutting dropping
  doing: do does did
  solely: only
  henceforth: from_now_on
  holidays: ""
# What shows that a time, which § stands for, is a name or a title. The syntax is in patterns.py.
naming:
  around: "\\b((is|are|'s) (called|named|titled)|(a|an) [a-z]+ (called|named|titled)|was named\
    |(name|nickname|surname|username|password|passphrase|title)( is|'s)\
    |favou?rite( [a-z]+){1,2}( is|'s| was)) §\
    |\\b(song|film|movie|book|novel|album|musical|band|poem|show|called|named),? [\"“'][^\"”§]*§\
    |[\"“]§[\"”]"
  capital: '(Yesterday|Today|Tomorrow|Tonight|(The )?Day After|(Next|Last) (Year|Week|Night))'
# The ends of a question that ask what somebody does for a living.
occupation: [do]
weekdays: monday tuesday wednesday thursday friday saturday sunday
pet: pet
owned: "{owner}'s {thing}"
