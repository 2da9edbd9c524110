# The syntax is in language/patterns.py, and the fields are in language/times/pieces.py.
words:
  month: {'jan(uary)?': 1, 'feb(ruary)?': 2, 'mar(ch)?': 3, 'apr(il)?': 4, may: 5, 'june?': 6,
          'july?': 7, 'aug(ust)?': 8, 'sep(tember|t)?': 9, 'oct(ober)?': 10, 'nov(ember)?': 11,
          'dec(ember)?': 12}
  weekday: {'mon(day)?': 0, 'tue(sday|s)?': 1, 'wed(nesday|s)?': 2, 'thu(rsday|rs|r)?': 3,
            'fri(day)?': 4, 'sat(urday)?': 5, 'sun(day)?': 6}
  weekdays: {'mondays?': [0], 'tuesdays?': [1], 'wednesdays?': [2], 'thursdays?': [3],
             'fridays?': [4], 'saturdays?': [5], 'sundays?': [6],
             '(week|work|working )days?|weeknights?': [0, 1, 2, 3, 4], 'weekends?': [5, 6]}
  shift: {'this|(the )?current': 0, 'next|(the )?following|the next': 1, 'last|(the )?previous': -1}
  toward: {'(this |the )?(up)?coming': 1, 'this past|past': -1}
  way: {'next|(the )?following|(this |the )?(up)?coming': 1, 'last|(the )?previous|this past': -1}
  day-word: {'today': 0, 'tomm?orr?ow|tmrw?': 1, 'yesterday': -1, '(the )?day after tomorrow': 2,
             '(the )?day before yesterday': -2}
  half: {'a\._m\.?|a_m': am, 'p\._m\.?|p_m': pm}
  half-letter: {a: am, p: pm}
  part: {'morning|dawn': morning, afternoon: afternoon, evening: evening, night: night}
  unit: {'seconds?|secs?': second, 'minutes?|mins?': minute, 'hours?|hrs?|h': hour, 'days?': day,
         'weeks?': week, 'fortnights?': fortnight, 'months?': month, 'years?|yrs?': year}
  period: {hourly: hour, 'daily|everyday': day, weekly: week, monthly: month, 'yearly|annually': year}
  nth: {'first|1st': 1, 'second|2nd': 2, 'third|3rd': 3, 'fourth|4th': 4, last: -1}
  vague-count: {'an?': 1, '(a )?couple( of)?': 2}
  clock-fraction: {'half': 30, '(a )?quarter': 15}
  holiday:
    "christmas eve|xmas eve": {month: 12, day: 24}
    "(christmas|xmas)( day)?": {month: 12, day: 25}
    "boxing day": {month: 12, day: 26}
    "(chinese|lunar) new year'?s? eve": {lunar: [12, 30]}
    "(chinese|lunar) new year|spring festival": {lunar: [1, 1]}
    "mid[\\s-]autumn festival": {lunar: [8, 15]}
    "dragon boat festival": {lunar: [5, 5]}
    "new year'?s? eve": {month: 12, day: 31}
    "new year'?s( day)?|new year day": {month: 1, day: 1}
    "valentine'?s? day|valentine'?s(?=[\\s?.,!]*(on|this year|next year)?[?.!]?$)": {month: 2, day: 14}
    "(st\\.?|saint) patrick'?s? day": {month: 3, day: 17}
    "april fool'?s?'?( day)?": {month: 4, day: 1}
    "earth day": {month: 4, day: 22}
    "may day|international workers'? day": {month: 5, day: 1}
    "independence day": {month: 7, day: 4, only_in: US}
    "halloween": {month: 10, day: 31}
    "easter monday": {easter: 1}
    "good friday": {easter: -2}
    "easter( sunday| day)?": {easter: 0}
    "thanksgiving( day)?": {month: 11, from: 22, on: 3, CA: {month: 10, from: 8, on: 0}}
    "black friday": {month: 11, from: 23, on: 4}
  edge: {'since|(starting|beginning)( (at|on|from|in))?': since, 'until|till?|through': until, 'before|by|prior to': before, 'after': after}
  so-often: {'twice|(two|2) times': 2, '(three|3) times': 3, '(four|4) times': 4}
  suggests: {'breakfast|morning': morning, 'evening|dinner|supper|night': evening}
  onward: {'later|after': since, 'earlier|before': before}
patterns:
  n: '\d{1,2}(?!\d)|<small>'
  twelve: '(1[0-2]|0?[1-9])(?!\d)|(ten|eleven|twelve|<ones>)\b'
  dd: '\d{1,2}(?!\d)'
  mm: '[0-5]\d'
  hh: '[01]?\d|2[0-4]'
  yyyy: '(19|20)\d\d(?!\d)'
  yy: '\d\d(?!\d)'
  spoken-minute: '[0-5]\d(?!\d)|(oh?|zero)[\s-]<ones>|(twenty|thirty|forty|fifty)([\s-]<ones>|(?![\s-]<ones>\b))|<teens>'
  year: '<yyyy>|two thousand( (and )?<small>)?|(<teens>|twenty) (hundred (and )?|(?=<tens>|<teens>))<small>'
  date: '<ordinal>|<n>'
  full-weekday: '(?=[a-z]+day\b)<weekday>'
  oclock: "o'?_clock"
  about: '(around|about|approximately|circa|exactly|roughly) '
  # What shows that a number counts something else.
  uncounted: '(?!_(%|°|:\d)|,\d{3}(?!\d)|[\s-](percent|per cent|degrees?|point|hundred|thousand|times|people|of (the|them|my)|<unit>)\b)'
  no-clock: '(?!_<half>\b| <oclock>|:\d)'
  plain-clock: '<hour=twelve>([\s.-]<minute=spoken-minute>( minutes)?|(?![\s.-]<spoken-minute>))<uncounted>'
  length-part: '((<count=amount>|<count=vague-count>(?=\s))(([\s-]and[\s-]|_)<extra=fraction>)?( more| extra)?[\s-]?<unit=unit>(?![a-z])( and <extra=fraction>(?![\s-](an? )?<unit>\b))?|(?<=next\s)(?=hour\b)<unit=unit>|(an? )?<extra=fraction>[\s-]((of )?an? )?<unit=unit>\b)'
  length: '<length-part>(,?_(and )?<length-part>){0,3}'
  weekday-list: '<weekdays>((,| and|, and| or)? (on )?<weekdays>){0,6}'
  every: '(every|each)( single)?'
# What may stand between the pieces of one time, before a time, and between the ends of a period.
glue: '[\s,()@\-]*((at|on|of|in|for|from|between|around|about|by|the) ){0,3}'
lead: '(<edge=edge>|at|on|in|for|during|over|around|about|from|between)( (around|about|the))? $'
trail: ' (or|and) (<edge=onward>)\b(?!\s(that|than|the|on)\b)'
range: '_(-|~|to|until|till?|through)_(the )?'
between: 'between (the )?[^,]{1,40}? and (the )?$'
length-lead: '(for|in|after|within|by)( (about|around|another|the next|just))? $'
# What may stand among words that are about time, and says nothing of it.
idle: '(\W|''?s\b|(at|on|of|in|for|by|the|a|an|this|that|my|around|about|approximately|roughly|exactly|sharp|ish|dot|say|maybe|like|um+|uh+|erm?|oh|ok(ay)?|please|thanks?( you)?|instead|again|only|just|both|early|time|long|within|during|over|starts?|repeat(s|ing|ed)?|re(oc)?curring|it|is|each|total|later|up|off|me|alarm|o_''?_clock)\b)*+'
expected:
  'and( again| another| also| then| one)?(?= (at|for|on)\b)|and|&|as well as': {mark: and}
  '(start(ing|s)?|beginning|commencing)( from)?|as of': {mark: start, bound: true}
  'from': {mark: start}
  '(up )?(until|till?)': {mark: end, bound: true}
  '(up )?to|through(out)?|thru|ending': {mark: end}
  'onwards?': {mark: onward}
  'between': {mark: between}
  '((no|wait|sorry|actually|oops|or rather|i mean|i meant|make (it|that))\b[\s,.]*)+|↺': {mark: instead}
  '(except|but not|apart from|excluding|other than)( for)? (on |at )?(the )?<without=weekday-list>': {}
  '(for (the )?next |another )?<lasting=length>': {}
  '<interval=length> (intervals?|increments?|apart)': {}
  '<ahead=length> (before(hand)?|(ahead|in advance)( of( time)?)?|earl(y|ier)|prior( to)?)( then)?|the <aheadunit=unit> (before|prior to)': {}
  '<times=so-often> (daily|(an?|per|each|every) day)': {every: day}
  '(twice|<n> times) (an?|per|each|every) <unit>': {unknown: true}
  '(all|the (whole|entire)|the rest of (the|this)) week': {weeks: 0}
  '(<every> )?<first=weekday>s?_(through|thru|to|-)_<last=weekday>s?': {every: week}
  'week_days?': {every: week, first: 0, last: 4}
  '<every> <weekday=weekday>\.?': {every: week}
  '<every> day of the week': {every: day}
  '(the )?<part=part>s': {every: day}
  '(the )?<nth=nth> <weekday=weekday>s? (of (the )?|<every> )month': {every: month}
  '(?<=\bon\s)the <day=dd><uncounted><no-clock>': {}
  "tomorrow'?s": {days: 1}
  'lunch_time': {part: noon}
  '12:00 noon': {hour: 12, half: pm}
  '(before|after) (dinner|supper)': {unknown: true, occasion: true, part: evening}
  '(before|after) (breakfast|lunch|tea|work|school|bed)(time)?|at (sunrise|sunset|dusk|bedtime)': {unknown: true, occasion: true}
  'bi[\s-]*weekly|fortnightly': {every: week, step: 2}
  'first thing( in the morning)?': {part: morning}
  '<plain-clock>': {}
  '<hour=hh><minute=mm><uncounted>(_<half=half-letter>| hours)?': {}
  '<hour=hh>_[:;.h]_<minute=mm>(_<half=half>|<half=half-letter>)?': {}
  '<hour=twelve>(?<=\d)<half=half-letter>': {}
  '<hour=twelve> hundred( and <minute=spoken-minute>)?(_<half=half>)?': {}
  '<half=half>': {}
  'half <hour=twelve><uncounted>': {minute: 30}
  '(?<!from\s)(?=five|ten|twenty)<early=n> to <hour=twelve><uncounted>(_<half=half>)?': {}
pieces:
  # Days
  '<days=day-word>': {}
  'tonight|tonite': {days: 0, part: night}
  'last night|overnight': {days: -1, part: night}
  'the night before last': {days: -2, part: night}
  'this <part=part>': {days: 0}
  '(right |just )?now|at the moment|at (the )?present( time)?': {now: true}
  '(?=[a-z]+day\b)<weekday=weekday>': {}
  '(?![a-z]+day\b)(?<!\bthe\s)<weekday=weekday>\.?': {weak: true}
  '(?<=\bon\s)<weekday=weekday>': {}
  '<weeks=shift> <weekday=weekday>': {}
  '<toward=toward> <weekday=weekday>': {}
  '(the )?<weekday=weekday> after next': {weeks: 2}
  '(<toward=way> |this )?<holiday=holiday>(?! (tree|lights?|list|music|songs?|eggs?|cards?|decorations?|presents?|gifts?)\b)': {}
  '(<toward=way> )?<month=month>(\.?[\s/-]?|, (?=<ordinal>))(the )?<day=date><uncounted><no-clock>((,_|[\s/-]| of )<year=year>)?': {}
  '(<toward=way> )?(?<![$£€#])(?<![$£€]\s)(?!<small> (may|march)\b(?! <year>))(the )?<day=date>( day)?( of |[\s/.-]?)<month=month>((,_|[\s/.-]| of )<year=year>|([/-]| of | '')<year=yy>)?': {}
  '<year=yyyy>[\s/-]<month=month>[\s/-]<day=date>': {}
  '<year=yyyy>[/-]<day=dd>[/-]<month=month>': {}
  '<year=yyyy>[\s/.-]<month=dd>[\s/.-]<day=dd>(t(?=\d)<hour=hh>:<minute=mm>(:<second=mm>)?)?': {exact: true}
  '(?<!\d-)<month=dd>[/.-]<day=dd>[/.-]<year=yyyy>': {either: true}
  '<month=dd>/<day=dd>/<year=yy>': {either: true}
  '(?<=\bon\s)<month=dd>/<day=dd>|(<toward=way>|this) <month=dd>/<day=dd>': {either: true}
  '<month=dd>/<day=dd>': {either: true, weak: true}
  '(?<=\bon\s)(the |(?=\d))<day=ordinal>(?=_($|[,.?!-]|(at|of|in|to|and|for|with|i|we)\b))': {}
  'the <day=ordinal>(?=_($|[,.?!]))(?<=\d[a-z][a-z])': {}
  '(the )?<day=ordinal>( day)?': {weak: true}
  '<weekday=weekday> <day=dd>(?<=1[3-9]|2\d|3[01])<uncounted><no-clock>': {}
  # Periods
  '<weeks=shift> week': {}
  '(the )?week after next': {weeks: 2}
  '(the )?week before last': {weeks: -2}
  '<weeks=shift> weekend': {weekend: true}
  '(the|<toward=toward>) weekend': {weekend: true}
  '<months=shift> month': {}
  '(the )?<nth=nth> <weekday=weekday> (of|in) (<months=shift> month|<month=month>)': {}
  '<years=shift> year': {}
  '<month=month>,? (of )?<year=year>': {}
  '(<toward=way>|this(?! may)) <month=month>': {}
  '((?<=\bin\s)|(?<=since\s)|(?<=until\s)|(?<=during\s)|(?<=from\s))<month=month>': {}
  '((?<=\bin\s)|(?<=since\s)|(?<=during\s))<year=yyyy><uncounted>': {}
  '<year=yyyy>': {weak: true}
  '(the )?<yyyy>_''?s': {unknown: true}
  '((?<=\bto\s)|(?<=till\s)|(?<=through\s))<month=month>': {weak: true}
  '(the )?(last|past|previous) <window=length>|the (last|past) <windowunit=unit>|(last|past) (?=hour\b)<windowunit=unit>': {sign: -1}
  '(the )?(next|coming) <window=length>|the (next|coming) (?!day)<windowunit=unit>': {sign: 1}
  # From now, or from another day
  "(in|after) <about>?(another )?<offset=length>(?! since)('?s?'? time| from now)?": {sign: 1}
  '<offset=length> (from now|later|hence)': {sign: 1}
  '<offset=length> (ago|earlier|back)': {sign: -1}
  '(in )?<offset=length> (from|after)': {sign: 1, anchored: true, weak: true}
  # Not "twice a week on Friday", nor "ten pounds a week on Friday".
  '((?<![s\d]\s)(?<!ce\s)|(?<=\bis\s))(?=a (week|fortnight) on [a-z]+day\b)<offset=length> on': {sign: 1, anchored: true, weak: true}
  '<offset=length> before': {sign: -1, anchored: true, weak: true}
  # Times of day
  '(in the |at )(early |late )?<part=part>(?! (light|lamp|stand|mode|scene))': {}
  '(early |late )?<part=part>(?! (light|lamp|stand|mode|scene))': {weak: true}
  '(12 |twelve )?(noon(ish)?|mid[\s-]?day)': {hour: 12, half: pm}
  '(12 |twelve )?mid[\s-]?night': {hour: 12, part: night}
  '<hour=twelve>([\s.:-]?<minute=spoken-minute>(:<second=mm>)?)?( <oclock>)?[\s.]?<half=half>': {}
  '<hour=hh><minute=mm>_<half=half>': {}
  '(?<=\bat\s)<hour=twelve>(:<minute=mm>)?<half=half-letter>': {}
  '<hour=hh>:<minute=mm>(:<second=mm>)?( <oclock>|_<half=half>)?': {}
  '<hour=n>_<oclock>|<hour=twelve>[\s-]?ish': {}
  '((?<=\bat\s)|(?<=around\s)|(?<=until\s)|(?<=till\s))<plain-clock>': {}
  '(?<=\bat\s)<hour=hh><minute=mm><uncounted>': {}
  '(?<!\bto\s)<plain-clock>': {weak: true}
  # Not the 911 of "call 911 tomorrow".
  '(^|(?<=for\s)|(?<=\bby\s)|(?<=from\s)|(?<=day\s)|(?<=row\s)|(?<=alarm\s))<hour=hh><minute=mm><uncounted>': {weak: true}
  '(<minute=clock-fraction>|<minute=n>( min(ute)?s?)?) (past|after) <hour=twelve><uncounted>( <oclock>)?(_<half=half>)?': {}
  '((?<=\bat\s)|(?<=about\s)|(?<=around\s))half <hour=twelve><uncounted>': {minute: 30}
  'half <hour=twelve><uncounted>': {minute: 30, weak: true}
  '(<early=clock-fraction>|<early=n> min(ute)?s?) (to|till?|before) <hour=twelve><uncounted>( <oclock>)?(_<half=half>)?': {}
  '((?<=\bat\s)|(?<=for\s))(?=five|ten|twenty|5|10|2[05])<early=n> to <hour=twelve><uncounted>(_<half=half>)?': {}
  # Repeats
  '<every> <every=unit>|(once |1 time )(an?|per) <every=unit>': {}
  '<every=period>': {weak: true}
  'daily|everyday': {every: day}
  '<every> (other|second) <every=unit>': {step: 2}
  '<every> <interval=length>': {}
  '<every> <part=part>': {every: day}
  '<on=weekday-list> <part=part>s': {every: week}
  'nightly': {every: day, part: night}
  '<every> <on=weekday-list>|(?=[a-z]+s\b)<on=weekday-list>': {every: week}
  '<every> (other|second) <on=weekday-list>': {every: week, step: 2}
  '(the )?(last day|end) of <every> month': {every: month, day: 31}
  '(the )?<nth=nth> <weekday=weekday> (of|in) <every> month': {every: month}
  '<every> <nth=nth> <weekday=weekday> (of|in) (the|<every>) month|<every> month,? on the <nth=nth> <weekday=weekday>': {every: month}
  '(<every> |from )?<first=weekday>s? (to|through|thru) <last=weekday>s?(?= at\b)|(<every>|(<every> day|daily),?( from)?) <first=weekday> (to|through|thru) <last=weekday>': {every: week}
  # Times that are beyond this grammar, so that no part of one is taken for the whole
  '(the )?(end|beginning|start|middle) of( the)?|(the )?(<ordinal>|last) (<full-weekday>|week) (of|in)( <month>\.?)?|(the )?(day|week|night) (before|after)': {unknown: true, weak: true}
  "('s )?((the )?(<ordinal>|last) (quarter|half)|q[1-4]|h[12])|(the )?(<ordinal>|last) (<length>|month) (of|in)|(the )?week (of|starting|beginning|commencing)|mid": {unknown: true, weak: true}
  '(before|after) (breakfast|lunch|dinner|work|school)(time)?|at (sunrise|sunset|dusk|bedtime)|(?<=\bat\s)\d{1,2}([:.]\d+|(?!st|nd|rd|th)[a-z]+)': {unknown: true, weak: true}
names:
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  days: {-1: yesterday, 0: today, 1: tomorrow}
  nth: {1: first, 2: second, 3: third, 4: fourth, -1: last}
  halves: {0: AM, 12: PM}
  units: {second: [second, seconds], minute: [minute, minutes], hour: [hour, hours], day: [day, days],
          week: [week, weeks], month: [month, months], year: [year, years]}
replies:
  time: "{hour}:{minute:02} {half}"
  time_sharp: "{hour} {half}"
  date: "{month} {day}"
  date_year: "{month} {day}, {year}"
  date_day_first: "{day} {month}"
  date_year_day_first: "{day} {month} {year}"
  full_date: "{weekday}, {date}"
  on_day: "on {day}"
  midnight: at midnight
  at_time: "at {time}"
  moment: "{day} at {time}"
  amount: "{count} {unit}"
  every_one: "every {unit}"
  every_few: "every {length}"
  every_weekday: "every weekday"
  every_weekend: "every Saturday and Sunday"
  every_days: "every {days}"
  every_few_weeks: "{every} on {days}"
  every_month: "{every} on day {day}"
  every_month_on: "the {nth} {weekday} of every month"
  days_after: "{length} after {day}"
  days_before: "{length} before {day}"
  lunar_date: "day {day} of lunar month {month}"
  every_year: "{every} on {date}"
