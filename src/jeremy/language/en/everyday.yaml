# The syntax is in language/patterns.py.
words:
  # Its key in skills/everyday/units.py, its name for one, and its name for several.
  measure:
    'millimet(er|re)s?|mm': [mm, millimetre, millimetres]
    'centimet(er|re)s?|cm': [cm, centimetre, centimetres]
    'met(er|re)s?|m': [m, metre, metres]
    'kilomet(er|re)s?|kms?': [km, kilometre, kilometres]
    'inch(es)?': [inch, inch, inches]
    'foot|feet|ft': [foot, foot, feet]
    'yards?': [yard, yard, yards]
    'miles?': [mile, mile, miles]
    'nautical miles?': [nautical_mile, nautical mile, nautical miles]
    'milligram(me)?s?|mg': [mg, milligram, milligrams]
    'gram(me)?s?|g': [g, gram, grams]
    'kilogram(me)?s?|kilos?|kgs?': [kg, kilogram, kilograms]
    'tonnes?|metric tons?': [tonne, tonne, tonnes]
    'ounces?|oz': [ounce, ounce, ounces]
    'pounds?|lbs?': [pound, pound, pounds]
    'stones?': [stone, stone, stone]
    'millilit(er|re)s?|mls?': [ml, millilitre, millilitres]
    'lit(er|re)s?|l': [l, litre, litres]
    'cubic met(er|re)s?': [m3, cubic metre, cubic metres]
    'tea_spoons?|tsp': [teaspoon, teaspoon, teaspoons]
    'table_spoons?|tbsp': [tablespoon, tablespoon, tablespoons]
    '(us |american )?cups?': [cup, US cup, US cups]
    '(fluid ounces?|fl oz)': [fluid_ounce, fluid ounce, fluid ounces]
    '(us|american) (fluid ounces?|fl oz)': [us_fluid_ounce, US fluid ounce, US fluid ounces]
    '(imperial|uk|british) (fluid ounces?|fl oz)': [imperial_fluid_ounce, imperial fluid ounce, imperial fluid ounces]
    'pints?': [pint, pint, pints]
    '(us|american) pints?': [us_pint, US pint, US pints]
    '(imperial|uk|british) pints?': [imperial_pint, imperial pint, imperial pints]
    'quarts?': [quart, quart, quarts]
    '(us|american) quarts?': [us_quart, US quart, US quarts]
    '(imperial|uk|british) quarts?': [imperial_quart, imperial quart, imperial quarts]
    'gallons?': [gallon, gallon, gallons]
    '(us|american) gallons?': [us_gallon, US gallon, US gallons]
    '(imperial|uk|british) gallons?': [imperial_gallon, imperial gallon, imperial gallons]
    'square met(er|re)s?': [m2, square metre, square metres]
    'square kilomet(er|re)s?': [km2, square kilometre, square kilometres]
    'square (foot|feet)': [ft2, square foot, square feet]
    'acres?': [acre, acre, acres]
    'hectares?': [hectare, hectare, hectares]
    '(kilomet(er|re)s?|km) (per|an) hour|km/h|kph': [kmh, kilometre an hour, kilometres an hour]
    'miles? (per|an) hour|mph': [mph, mile an hour, miles an hour]
    'met(er|re)s? (per|a) second|m/s': [ms, metre a second, metres a second]
    'knots?': [knot, knot, knots]
    'seconds?': [second, second, seconds]
    'minutes?': [minute, minute, minutes]
    'hours?': [hour, hour, hours]
    'days?': [day, day, days]
    'weeks?': [week, week, weeks]
    'years?': [year, year, years]
    'joules?': [j, joule, joules]
    'kilojoules?|kj': [kj, kilojoule, kilojoules]
    '(kilo)?calories?|kcal': [kcal, kilocalorie, kilocalories]
    'kilowatt[\s-]hours?|kwh': [kwh, kilowatt hour, kilowatt hours]
    'watts?': [w, watt, watts]
    'kilowatts?|kw': [kw, kilowatt, kilowatts]
    'hectopascals?|hpa|millibars?': [hpa, hectopascal, hectopascals]
    'kilopascals?|kpa': [kpa, kilopascal, kilopascals]
    'bars?': [bar, bar, bar]
    'psi': [psi, PSI, PSI]
    '(degrees? |°_)?(celsius|centigrade|c)': [celsius, degree Celsius, degrees Celsius]
    '(degrees? |°_)?(fahrenheit|f)': [fahrenheit, degree Fahrenheit, degrees Fahrenheit]
    '(degrees? )?kelvins?': [kelvin, kelvin, kelvin]
  portion: {'an?': 1, '(a )?half( of)?( an?)?|1/2( an?)?': 0.5, '(a |one )?quarter( of)?( an?)?|1/4': 0.25,
            '(a |one )third( of)?( an?)?|1/3': 0.333333, 'three[\s-]quarters( of)?( an?)?|3/4': 0.75}
  # Places that the time zone database doesn't name.
  zone:
    'beijing|china|shenzhen|guangzhou|hangzhou': Asia/Shanghai
    'india|(new )?delhi|mumbai|bangalore': Asia/Kolkata
    '(the )?uk|england|britain|scotland|wales': Europe/London
    'san francisco|california|seattle|l\.?a\.?|las vegas': America/Los_Angeles
    'washington,? d\.?c|boston|miami|atlanta|new york city': America/New_York
    'dallas|houston|austin': America/Chicago
    'germany|munich|frankfurt': Europe/Berlin
    france: Europe/Paris
    'spain|barcelona': Europe/Madrid
    'italy|milan': Europe/Rome
    '(south )?korea': Asia/Seoul
    taiwan: Asia/Taipei
    'new zealand|wellington': Pacific/Auckland
    hawaii: Pacific/Honolulu
patterns:
  now: '( (right )?now| currently| at the moment)?'
  quantity: '(<portion=portion> |<amount=count>_)'
  count: '(minus |negative |-)?(?=[\d.a-z])[\w\s.,-]{1,60}?'
  stuff: '( of [a-z]+)?'
  past: 'was|since'
  you: '(,? (jeremy|there|so much|very much|a lot))*'
sentences:
  Time:
    - '(<tell-me>)?(what time( is it| it is)?|(<what-is> )?(the )?(current |local )?time( is it)?|(do you have|have you got|got) the time)<now>( in <place=text>)?<now>'
  Date:
    - "(<tell-me>)?((<what-is> )?((the )?(current )?date|today's date|the day)|what (day|date|month)( of the (week|month))? (is it|it is|is today|is this|are we (on|in)))( today)?<now>|<what-is> today"
  Year: ['(<tell-me>)?(what year (is it|it is|is this|are we in)|<what-is> the (current )?year)<now>']
  TimeThen: ["(<tell-me>)?(what time (will it be|is it|was it)|what('s| is| will be| was) the time|what will the time be) <when=text>"]
  IsItDay: ['is (it|today) <when=text>( today)?']
  Until:
    - 'how (long|many (more )?(days|weeks|months|hours|minutes|sleeps))( is it| are there| are left| left| to go| has it been| have passed)? (until|till|to|before|<past=past>) <when=text>'
  Day:
    - '(<tell-me>)?(what|which) (day( of the week)?|date)( is| <past=past>| will)( it( be)?)? <when=text>( be| on)?'
    - '(<tell-me>)?what (day( of the week)?|date) (does|will) <when=text> fall on'
    - "(<tell-me>)?(what('s| is| <past=past>| will be) )?(the date <when=text>|<when=text>'s date)"
    - "what('s| is) (?=tomorrow$)<when=text>"
    - "when('s| is| <past=past>) <when=text>"
  Convert:
    - '(convert |<what-is> |how (much|many|far|long|hot|heavy) (is|are) )?<quantity>(<from=measure>|degrees?|°)<stuff>( is)? (in|to|into|as) <to=measure>'
    - "how many <to=measure>( are| is| are there| is there)?( in| to| per| make( up)?)? <quantity>?<from=measure><stuff>"
    - '<quantity><from=measure> (is|are|equals) how many <to=measure>'
  Sum:
    - "(<tell-me>)?(<what-is>|how much is|calculate|compute|work out|what does|solve) <sum=text>( equals?| make| is|_=)?"
    - '<sum=text>( equals?( what)?| is what|_=)?'
  Again:
    - "(say|repeat) (that|it)( again| once more| one more time)?|say again|repeat( yourself)?|come again|pardon( me)?|what|sorry"
    - "(sorry,? )?(what did you( just)? say|what was that|i didn't (hear|catch|get) (that|you))"
  Abilities:
    - 'what (else )?(can you do|do you do|are you able to do|can you help( me)? with|can i (say|ask( you)?))'
    - '(tell me )?what you can do|how (can you help( me)?|do i use you)|what are your (skills|features|abilities|capabilities)'
  Hello: ['(hi|hello|hey|howdy|greetings|jeremy|good (afternoon|evening|day))<you>']
  GoodMorning: ['(good )?morning<you>']
  GoodNight: ['(good_night|night night|sleep well)<you>']
  Goodbye: ["(good_bye|bye([\\s-]bye)?|see you( later| soon| tomorrow)?)<you>"]
  Thanks: ['((great|perfect|cool|nice|good|awesome),? )?(thanks|thank you|cheers|many thanks)<you>|(good|great|nice) (job|work)|well done|great|perfect']
  HowAreYou: ["((hi|hello),? )?(how are you( doing)?( today)?|how's it going|how do you do)"]
  WhoAreYou: ['(who|what) are you|<what-is> your name']
  AreYouThere: ['are you (there|listening|awake|working)|(can |do )?(you )?hear me']
  NeverMind: ["(no,? )?(never_mind|nothing|cancel|that's (all|it)|that will be all|ignore (that|me)|false alarm)"]
# Plain regular expressions, applied in order: `operators` before numbers are read, and `forms`
# after, where # is a number.
operators:
  '\b(plus|added to)\b|\+': '+'
  '\b(minus|take away|less|negative)\b|-(?![a-z])': '-'
  '\b(times|multiplied by)\b|(?<![a-z])x(?![a-z])|[×*]': '*'
  '\b(divided by|over)\b|[÷/]': '/'
  '\b(raised )?to the power( of)?\b|\^': '**'
  '\bsquared\b': '** 2'
  '\bcubed\b': '** 3'
  '\bthe\b': ''
forms:
  'square root of\s*-#': '(-\1) ** 0.5'
  '(?:square root of|√)#': '\1 ** 0.5'
  'cube root of#': '\1 ** (1 / 3)'
  '#([+-])#(?:%|percent|per cent)\s*$': '\1 * (1 \2 \3 / 100)'
  '#(?:%|percent|per cent)\s*off#': '\2 * (1 - \1 / 100)'
  '^\s*(?:a |1 )?#(?:%|percent|per cent)\s*tip (?:on|for)\s*[$£€]?#(?:dollars|pounds|euros)?\s*$': '\1 / 100 * \2'
  '#dozen': '(12 * \1)'
  '#(?:%|percent|per cent)\s*of': '(\1 / 100) *'
  '#(?:%|percent|per cent)': '(\1 / 100)'
  '(?:a |1 )?half (?:of )?#': '(\1 / 2)'
  '(?:a|1) third of#': '(\1 / 3)'
  '(?:a|1) quarter of#': '(\1 / 4)'
  '(?:double|twice)#': '(2 * \1)'
  '^\s*(?:add|sum of)#(?:and|to)#$': '\1 + \2'
  '^\s*subtract#from#$': '\2 - \1'
  '^\s*(?:multiply|product of)#(?:by|and)#$': '\1 * \2'
  '^\s*(?:divide|split|share)#(?:by|between|among)#(?:people)?$': '\1 / \2'
replies:
  time: "It's {time}."
  time_in: "It's {time} in {place}."
  time_ahead: "It's {time} tomorrow in {place}."
  time_behind: "It's {time} in {place}, where it is still yesterday."
  time_then: "That's {time}."
  date: "It's {date}."
  year: "It's {year}."
  day_is: "That's {date}."
  day_was: "That was {date}."
  is_today: That's today.
  to_go: "{length} to go."
  ago: "That was {length} ago."
  about: "about {value}"
  sum: "That's {value}."
  by_zero: Nothing can be divided by zero.
  too_big: That number is too big for me.
  no_answer: That has no real answer.
  converted: "{amount} {source} is {value} {target}."
  unlike: "I can't convert {one} to {other}, because they measure different things."
  nothing_said: I haven't said anything yet.
  Abilities: >-
    I can control your devices and tell you how they are, set timers, alarms and reminders, keep lists
    and notes, run routines, and remember what you tell me. Try "turn off the lights at 11", or
    "remember that the spare key is in the shed".
  Hello: Hello. What can I do for you?
  GoodMorning: Good morning.
  GoodNight: Good night.
  Goodbye: Goodbye.
  Thanks: You're welcome.
  HowAreYou: I'm well, thank you.
  WhoAreYou: I'm Jeremy, this home's voice assistant.
  AreYouThere: Yes, I'm here.
  NeverMind: Okay.
