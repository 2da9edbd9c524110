# Questions about the home. `words` maps tags to the phrases that mean them, in any order:
#   ask:       what is wanted              verb       asks for a yes or no if it comes first
#   state:     a word of home/states.py    quantity:  one of home/measures.py
#   direction: up or down                  kind:      a domain, or domain.class
#   soft       may be part of a name       filler     means nothing
# What is left over is the name of what is asked about, and home/names resolves it.
words:
  polite: >-
    please|[hey ]jeremy|hey|ok|okay|so|um|uh|hmm|also|then|thanks|thank you|for me|again|quickly
  "polite ask:tell": >-
    [(can|could|would|will) you [please ]](tell me|let me know|check|show me|give me|read me|find out|report)|
    do you (know|happen to know)|i (want|need|would like) to know|id like to know|i wonder|im wondering
  "polite ask:whether": >-
    [(can|could|would|will) you [please ]](tell me|let me know|check|check to see|see|find out|confirm) (if|whether)|
    (do you know|i wonder|(id like|i want|i need) to know|(im|i was) [just ]wondering) (if|whether)|
    [(can|could|would|will) you [please ]](confirm|verify|double check)[ that| if| whether]
  format: >-
    [and |just |only ][answer|reply|respond|say][ only][ with| in][ a| just| only][ simple] yes or no[ only]|
    (answer|reply|respond)[ only] (with|in)[ just| only] (a number|the number|one word|a single word)
  "verb perfect": has|have
  me: i|im
  verb: >-
    is|are|do|does|(did|have) (i|we|you|someone|anyone) (leave|left|turn|turned|switch|switched|remember to[ turn])|did (i|we)
  "verb past": was|were|did
  "verb not": isnt|arent|doesnt|hasnt|havent
  "ask:what": what|whats|whatre
  "ask:which": which[ one[s]| of]|list|what one[s]
  "ask:count": how many[ of]|[the ]number of
  "ask:tell": how|hows|how much
  "ask:who": who|whos
  "ask:where": where|wheres|[in ](which|what) (room|area) is the|location of
  "ask:when": when|[at ]what time|how long ago|how long since
  "ask:how_long": "[for ]how long|since when"
  "ask:times": how many times|how often
  "ask:tell advice": (should|must) (i|we)[ turn| switch| leave| keep]|(do (i|we) (need|have)|did (i|we) forget) to[ turn| switch]
  status: status|state|states|statuses|value|reading|readings|read|say|says|doing|up to|showing|reporting|condition|all right|alright
  follow: what about|how about
  "follow and": and
  and: as well as
  or: or
  than: than|compared (to|with)|versus|vs
  between: between
  if: if|when|whenever|once|as soon as|while|in case|every time|each time|only if|provided|as long as
  past: last|ago|been|most recently|the last time|last time|earlier
  any: any|any of|some|at least one[ of]
  every: all|all of|every|each|both
  not: not|no longer|stops
  "not every": no|none of
  pronoun: it|that|this|they|them|those|these|he|she
  article: the|my|our|its|their
  indefinite: a|an
  filler: >-
    there|in|at|of|for|to|by|from|with|still|currently|now|right now|at the moment|at present|presently|already|yet|
    be|being|getting|get|gets|got|go|goes|went|becomes|turns|is turned|turned|switched|kept|really|very|too|quite|exactly|
    i have|we have|we|i got|using|used|use|uses|consuming|consumed|consume|drawing|reach|remaining|
    fully|completely|properly|else|starts|anywhere|that are|that is|according to|feel|feels|or not|located|measure[s|d]|measuring|
    by any chance|names of|name of
  soft: left|current|level|levels|usage|consumption|total|main|smart|percentage|air|system
  room: room|area|part of the house
  "room rooms": rooms|areas
  "place:here": here|in here|(this|the) room
  "place:inside": inside|indoors|indoor|interior|[whole ](house|apartment|flat)|(the|my|our) home
  "place:outside": outside|outdoors|outdoor|exterior|out there

  "state:on preposition": on
  "state:on": lit|(powered|come|comes|came|turn|switch) on
  "state:off": off|(powered|shut|turn|switch) off
  "state:open": open|opened|opens|raised|ajar
  "state:open state:risen idiom": up
  "state:closed": closed|close|closes|shut|shuts|lowered|drawn
  "state:closed state:set idiom": down
  "state:locked": locked|locks up|locked up|secure|secured
  "verb state:locked": (did|have) (i|we|you|someone|anyone) [remember to ]lock[ up]
  "ask:tell advice state:locked": ((should|must) (i|we)|do (i|we) (need|have) to|did (i|we) forget to) lock[ up]
  "verb state:on": is (anyone|anybody|someone|somebody) (watching|using)
  "ask:what state:playing kind:media_player": who (is singing|sings this[ song])|whos singing
  aside: before|by the way|quick question
  "state:unlocked": unlocked|unlock|unlocks
  "state:jammed state:problem": jammed|stuck
  "state:home": "[get |gets |got |come |comes |came |arrive |arrives |arrived |back |at ]home|arrive|arrives|arrived|(get|gets|got|come|comes|came) back|back yet"
  "state:away": away|out|gone|leave|leaves|(leave|leaves|left) (home|the house)|away from home
  "state:work": at work
  "state:school": at school
  "state:running": running|run|ran|active|in use|spinning|watering|watered
  "state:running idiom": working|going
  "state:stopped state:finished state:done state:complete": stopped|finished|finishes|finish|done
  "state:idle": idle
  "state:playing": playing|play|played|streaming
  "state:paused": paused|pauses
  "state:muted": muted|on mute
  "state:heating": heating
  "state:cooling": cooling
  "state:heat": (set to|in|on) heat[ mode]
  "state:cool": (set to|in|on) cool[ mode]
  "state:cleaning": cleaning|vacuuming
  "state:mowing": mowing
  "state:docked": docked|docks|(on|in|at) (the|its) (dock|base|charger)
  "state:charging": charging
  "state:plugged state:charging": plugged in
  "state:unplugged": unplugged
  "state:armed": armed
  "state:disarmed": disarmed
  "state:detected": detected|detect|detects|detecting|sensing|triggered|tripped|(going|gone) off
  "state:clear": clear
  "state:wet": wet|leaking|leaks water
  "state:connected": connected|online
  "state:unavailable state:disconnected": unavailable|offline|disconnected|unreachable|not responding
  "state:problem": problem|problems|error|errors|faulty
  "state:risen": rises|risen
  "state:set": sets
  "state:rainy state:pouring state:lightning-rainy kind:weather": raining|rains|rainy|to rain
  "state:snowy state:snowy-rainy kind:weather": snowing|snows|snowy|to snow
  "state:sunny kind:weather": sunny
  "state:cloudy state:partlycloudy kind:weather": cloudy|overcast
  "state:playing kind:media_player": song|track|music|show|movie|(am i|are we) (listening to|watching)|artist|singing
  "state:detected kind:binary_sensor.motion kind:binary_sensor.occupancy": motion|movement|occupied|occupancy|presence
  "state:detected kind:binary_sensor.smoke": smoke|fire
  "state:wet kind:binary_sensor.moisture": "[water ](leak|leaks)|flood|flooding"

  "quantity:temperature": temperature|temperatures|temp|temps
  "quantity:temperature ask:tell": how many degrees
  "quantity:temperature direction:up": warm|hot
  "quantity:temperature direction:down": cold|cool|chilly
  "quantity:temperature direction:up comparative": warmer|hotter|warming up|warmed up
  "quantity:temperature direction:down comparative": colder|cooler|cooling down|cooled down
  "quantity:temperature direction:up superlative": warmest|hottest
  "quantity:temperature direction:down superlative": coldest|coolest
  "quantity:target quantity:target_humidity setting": set|set to|set at|setting|setpoint|set point|target|desired
  "quantity:humidity": "[relative ]humidity"
  "quantity:humidity direction:up": humid|damp|muggy
  "quantity:humidity quantity:moisture direction:down": dry
  "quantity:humidity direction:up comparative": damper
  "quantity:humidity direction:down comparative": drier
  "quantity:humidity direction:up superlative": dampest
  "quantity:humidity direction:down superlative": driest
  "quantity:dew_point": dew point|dewpoint
  "quantity:battery": (battery|batteries)[ life| power]|charge|state of charge
  "quantity:battery direction:up": charged
  "quantity:battery direction:down": >-
    (need|needs) (charging|recharging|to be charged|a charge|[a ]new (battery|batteries))
  "quantity:power quantity:energy": power|electricity|watts|wattage
  "quantity:energy quantity:power": energy|kwh|kilowatt hours
  "quantity:brightness quantity:illuminance": brightness
  "quantity:brightness quantity:illuminance direction:up": bright
  "quantity:brightness quantity:illuminance direction:down": dim|dimmed
  "quantity:illuminance direction:down": dark
  "quantity:brightness quantity:illuminance direction:up comparative": brighter
  "quantity:brightness quantity:illuminance direction:up superlative": brightest
  "quantity:illuminance": illuminance|light level|lux
  "quantity:volume": volume
  "quantity:volume direction:up": loud
  "quantity:speed": speed|fast
  "quantity:position": position
  "quantity:position ask:tell": how (far|wide|much) open|how open
  "quantity:pressure": "[air |atmospheric |barometric ]pressure"
  "quantity:wind_speed": wind[ speed]
  "quantity:wind_speed direction:up": windy
  "quantity:uv_index": uv[ index]
  "quantity:visibility": visibility
  "quantity:carbon_dioxide": co2|carbon dioxide
  "quantity:aqi quantity:pm25 quantity:carbon_dioxide": air quality[ index]|aqi
  "quantity:pm25": pm2.5|pm 2.5
  "quantity:moisture": "[soil ]moisture"
  "quantity:water ask:tell": how much water
  "quantity:gas ask:tell": how much gas
  "quantity:voltage": voltage
  "quantity:signal_strength": signal[ strength]
  "detail:colour": colour|color|red|orange|yellow|green|blue|purple|pink|white
  "detail:mode": mode|preset
  "detail:source": source|input|channel|app

  "direction:up": high|full
  "direction:down": >-
    [running |getting ]low[ on]|flat|dead|[nearly |almost ]empty|(need|needs) (replacing|changing|to be (replaced|changed))
  "direction:up comparative": higher|(gone|going) up|rising
  "direction:down comparative": lower|(gone|going) down|falling|dropping|dropped
  "direction:up superlative": highest|maximum|max|peak
  "direction:down superlative": lowest|minimum|min
  comparative: more|changed|difference
  "comparative opposite": less
  superlative: most
  "superlative opposite": least
  average: average|mean|on average
  "bound:above": "[rises |climbs |rise ](above|over)|exceeds|more than|greater than"
  "bound:below": "[drops |falls |dips |drop |fall ](below|under)|less than"
  "bound:at_least": at least|or (more|above|higher)|(rises|climbs) to|reaches|hits
  "bound:at_most": at most|or (less|below|lower)|(drops|falls) to
  "bound:below number:0 unit:°C quantity:temperature": "[drops |falls ]below freezing|freezing"
  "unit:degree": degree|degrees|°
  "unit:°C": celsius|centigrade|° c
  "unit:°F": fahrenheit|° f
  "unit:%": percent|per cent|%
  "unit:other": ppm|w|volts

  name: the heating|hot water|(motion|occupancy|presence|smoke|leak) (sensor|detector|alarm)[s]
  "kind:alarm_control_panel": security system|alarm system
  vague: device|devices|thing|things|appliance|appliances
  "vague any": anything|something
  "vague every": everything
  "kind:person": people|person
  "kind:person any": anyone|anybody|someone|somebody
  "kind:person every": everyone|everybody
  "kind:person every not": nobody|no one|noone
  "kind:sun": sun

# A sensor with one of these in its name doesn't measure a room. Every language's list applies.
not_air_words: [cpu, processor, gpu, disk, chip, device, battery, fridge, refrigerator, freezer, oven,
  water, pool, tub, boiler, soil, aquarium, tank, nozzle, grill, probe, flow]

between_conditions: ",? and (?:if )?"
# What asks for agreement at the end of a statement.
tag: "(?:, (?:right|correct|yes|isn't it|aren't they)[?.]?|\\?)$"
asked_by: "check if {statement}"

states:
  "on": on
  "off": off
  home: at home
  away: away
  not_home: away
  not_charging: not charging
  plugged: plugged in
  detected: triggered
  problem: reporting a problem
  returning: returning to its dock
  heat: set to heat
  cool: set to cool
  heat_cool: set to heat or cool
  auto: on automatic
  fan_only: set to fan only
  armed_home: armed for home
  armed_away: armed for away
  armed_night: armed for the night
  risen: up
  set: down
  work: at work
  school: at school
  partlycloudy: partly cloudy
  clear-night: clear
  unknown: not reporting a state
quantities:
  temperature: temperature
  target: target temperature
  target_humidity: target humidity
  uv_index: UV index
  carbon_dioxide: CO2 level
  aqi: air quality index
  pm25: PM2.5 level
  value: reading
  illuminance: light level
  battery: battery level
extremes:
  temperature: [coldest, warmest, colder, warmer]
  humidity: [driest, most humid, drier, more humid]
  brightness: [dimmest, brightest, dimmer, brighter]
  value: [lowest, highest, lower, higher]
changes: {"on": came on, "off": went off, open: opened, closed: closed, locked: locked,
  unlocked: unlocked, home: came home, away: left, detected: triggered, running: started,
  stopped: stopped, playing: played, cleaning: started cleaning, docked: docked, rainy: reported rain}
colours: {red: red, orange: orange, yellow: yellow, green: green, cyan: cyan, blue: blue,
  purple: purple, pink: pink, white: white, warm: warm white}

replies:
  "yes": "Yes."
  "no": "No."
  sentence: "{clause}."
  in_room: "{name} in the {room}"
  and_more: "{count} more"
  is: "{names} is {state}"
  are: "{names} are {state}"
  not: "not {state}"
  at_level: "{state}, at {value}"
  set_to: "{state}, with a target of {value}"
  playing: "playing {title}"
  paused: "paused on {title}"
  by_artist: "{title} by {artist}"
  in_zone: "at {zone}"
  located: "in the {room}"
  equals: "{value}"
  setting: "set to {value}"
  already: "{name} was already {state} when that time began."
  removed: a device that is no longer exposed
  quantity_of: "the {quantity} of {name}"
  one_of: "one of {names}"
  all_are: "All {count} are {state}."
  none: "None of them is {state}."
  nothing: "Nothing is {state}."
  nobody: "Nobody is {state}."
  count: "{count}: {names}."
  count_none: "0. None of them is {state}."
  rooms: "The {names}."
  no_detail: "{name} doesn't report that."
  no_such: "I don't know of any {name}."
  no_sensor: "I have no {quantity} reading there."
  no_sensor_at_all: "I have no sensor for the {quantity}."
  no_reading: "{name} has no reading right now."
  sensor_failed: "{name} is unavailable, so I have no current reading."
  down: "I can't reach Home Assistant, so I can't tell right now."
  token: "Home Assistant refused my access token, so I can't tell right now."
  place: "in the {room}"
  here: in here
  outside: outside
  it_is: "It's {value} {place}."
  reading_at: "The {quantity} {place} is {value}."
  reading_of: "The {quantity} of {name} is {value}."
  average: "The average {quantity} is {value}."
  above: "above {value}"
  below: "below {value}"
  at_least: "at {value} or more"
  at_most: "at {value} or less"
  equal: "at {value}"
  extreme_place: "It's {word} {place}, at {value}."
  extreme: "{name} is the {word}, at {value}."
  compared_place: "It's {word} {place}: {value} against {other}."
  compared: "{name} is {word}: {value} against {other}."
  same: "They are the same, at {value}."
  since_then: "{name} is {value} now, and was {other} {when}."
  was: "{name} was {value} {when}."
  peak: "The {word} that {name} recorded was {value}, {when}."
  ranged: "{name} ranged from {low} to {high}."
  averaged: "{name} averaged {value}."
  grew: "{name} counted {value} in that time."
  no_history: "I have no record of {name} for that time."
  became: "became {state}"
  last_became: "{name} last {change} {when}."
  never_became: "I have no record that {name} {change} in the last {days} days."
  not_then: "{name} wasn't {state} in that time."
  has_been: "{name} has been {state} for {duration}."
  has_been_at_least: "{name} has been {state} for at least {duration}."
  total: "{name} was {state} for {duration}."
  times_one: "{name} {change} once."
  times: "{name} {change} {count} times."
