espeak: en-us
espeak_program: en-us

# --- Hearing ---
# Ends Whisper's prompt, so that it writes whole sentences and not a list like the names before it.
# Whisper can echo it on garbled sound, so it holds only questions, which change nothing.
style: "Is it on? Did you turn off the lights? Who set a timer for 2 and a half minutes?"
name_separator: ", "
full_stop: ". "
# Short requests get a quick first pass. It has been measured in this language only.
skimmed: true
# People say "the kitchen lights" of a device that is called Kitchen Light.
plural: s
# Rescoring never adds or drops one of these, nor a number.
decisive: >-
  no not never nothing none without don't dont doesn't didn't isn't aren't won't can't shouldn't
  on off lock locks locked unlock unlocks unlocked open opens opened close closes closed shut up down
  raise lower arm disarm start stop cancel delete remove activate deactivate enable disable mute
  unmute increase decrease all every everything except but only unless second seconds minute minutes
  hour hours half quarter
# Nor does it drop one of these, which keep a sentence from being a plain command.
hedges: >-
  is are was were did does do has have had should shall might if whether when why how what what's
  which who where said says i i'm we he she they later tomorrow tonight
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  thousand
# A sentence that ends on one of these is waited for.
unfinished: >-
  the a an my our your and or but to of for at in with from except if when because that than is are
  turn set switch remember um uh er
stop: [stop, cancel, enough, quiet, silence, shut up, dismiss, turn it off, turn off the alarm]
# What Whisper writes for noise, having learnt from subtitles.
phantoms: [you, thanks for watching, thank you for watching, subtitles by]

# --- Speaking ---
# A reply that begins with one of these says it while the rest is being synthesized.
# A verb on its own ("Paused", "Added") comes out unclear, so there are none.
openings: [Turned on, Turned off, Turned up, Turned down, Timer set, Changed the colour,
           Set the volume, Skipped to the next track, I've cancelled, I'll remind you, Are you sure,
           Your timer, Your alarm, The temperature, The forecast, I don't know,
           "Sorry,", "Okay,", "Yes,", "No,", Yes., No.]
words: {unavailable: not available, "&": and, "=": equals, "+": plus, "×": times, "÷": divided by, "#": hash}
minus: minus {}
below_zero: minus {}
point: "{} point {}"
range: "{} to {}"
ratio: "{0} over {1}"
pairs: {24/7: twenty-four seven, 50/50: fifty-fifty, 20/20: twenty twenty}
fractions:
  # The name of one part and of several, where it isn't the ordinal.
  parts: {2: [half, halves], 4: [quarter, quarters]}
  one: "a {part}"
  several: "{count} {part}"
  mixed: "{whole} and {fraction}"
  half_of: half a
  of: "{} of a"
  measures: >-
    cup teaspoon tablespoon tsp tbsp pint quart gallon litre liter pound ounce inch foot yard mile
    hour day acre stick can tin lemon onion
# What is said of an amount of money that has two decimals.
cents:
  both: "{whole} and {part}"
  "$": ["{} cent", "{} cents"]
  "€": ["{} cent", "{} cents"]
  "£": ["{} penny", "{} pence"]
scales: {thousand: thousand, million: million, billion: billion, trillion: trillion,
         k: thousand, K: thousand, m: million, M: million, bn: billion, B: billion}
codes:
  # After one of these in its sentence, a number is a code, unless it counts what follows it.
  cues: '\b(codes?|pin|pass(word|code)|combination|postcode|zip|((tele)?phone|mobile)(?! battery| is at)|tel|fax|ext(ension)?|call|dial|ring|text|emergenc(y|ies)|ambulance|police|h(ot|elp)line|flight|(account|card|order|tracking|serial|policy|booking|reference|membership|passport|my|your|his|her|their|\w+''s) number)\b'
  counted: '(?<= )(?!(or|and|but|in|on|at|for|from|to|if|when|now|right|then|is|was|as|which|until|immediately|straight|first|instead|ext|extension|today)\b)[a-z]{2}'
  # Right beside one of these, it is a code whatever word follows.
  right_before: '\b((code|pin|password)( is)?|call|dial|ring|room|flat|apartment)'
  right_after: ' is (the|an|for) emergenc'
  digits: {}
  space: " "
  pause: ", "
  star: " star "
  plus: "plus "
dot: " dot "
time:
  hour: "{hour} o'clock"
  early: "{hour} oh {minute}"
  other: "{hour} {minute}"
date: "{month_name} {day_ordinal}"
date_day_first: "the {day_ordinal} of {month_name}"
with_year: "{date}, {year}"
months: >-
  January February March April May June July August September October November December
# The forms for one and for many.
units:
  "°C": ["{} degree", "{} degrees"]
  "°F": ["{} degree", "{} degrees"]
  "°": ["{} degree", "{} degrees"]
  "%": ["{} percent"]
  "$": ["{} dollar", "{} dollars"]
  "€": ["{} euro", "{} euros"]
  "£": ["{} pound", "{} pounds"]
  "¥": ["{} yuan"]
  W: ["{} watt", "{} watts"]
  kW: ["{} kilowatt", "{} kilowatts"]
  Wh: ["{} watt hour", "{} watt hours"]
  kWh: ["{} kilowatt hour", "{} kilowatt hours"]
  V: ["{} volt", "{} volts"]
  hPa: ["{} hectopascal", "{} hectopascals"]
  mbar: ["{} millibar", "{} millibars"]
  inHg: ["{} inches of mercury"]
  lx: ["{} lux"]
  ppm: ["{} parts per million"]
  ppb: ["{} parts per billion"]
  "μg/m3": ["{} micrograms per cubic meter"]
  m3: ["{} cubic meter", "{} cubic meters"]
  dB: ["{} decibel", "{} decibels"]
  km/h: ["{} kilometer an hour", "{} kilometers an hour"]
  m/s: ["{} meter a second", "{} meters a second"]
  mph: ["{} mile an hour", "{} miles an hour"]
  km: ["{} kilometer", "{} kilometers"]
  m: ["{} meter", "{} meters"]
  cm: ["{} centimeter", "{} centimeters"]
  mm: ["{} millimeter", "{} millimeters"]
  ft: ["{} foot", "{} feet"]
  kg: ["{} kilogram", "{} kilograms"]
  g: ["{} gram", "{} grams"]
  lb: ["{} pound", "{} pounds"]
  oz: ["{} ounce", "{} ounces"]
  L: ["{} liter", "{} liters"]
  ml: ["{} milliliter", "{} milliliters"]
  mL: ["{} milliliter", "{} milliliters"]
  min: ["{} minute", "{} minutes"]
  h: ["{} hour", "{} hours"]
  MB: ["{} megabyte", "{} megabytes"]
  GB: ["{} gigabyte", "{} gigabytes"]
