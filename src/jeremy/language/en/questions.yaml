meanings:
  AskHome: answer a question about the home
  AskRooms: name the rooms

# Only the home can tell whether this is a person that it tracks.
lists:
  about: {wildcard: true}
intents:
  AskHome:
    data:
      - sentences: ["(where's|wheres|where is) {about} [now|right now]"]
        slots: {ask: where}

# What a question can be about in any home.
pointers:
  here: [here, in here, this room, the room, room]
  inside: [inside, indoors, indoor, interior, house, the house, whole house, apartment, flat, home, the place]
  outside: [outside, outdoors, outdoor, exterior, out there, out, outside air]
  speaker: [i, "i'm", im, me, "i've"]

# Words for one subject, as people say them and as integrations name their sensors.
subjects:
  car: [car, ev, vehicle, electric car, van, truck]
  solar: [solar, solar panel, solar array, solar system, panel, pv, photovoltaic, inverter]
  mains: [mains, grid, electricity, electric, smart meter, electricity meter, electric meter, import, whole house]
  bin: [bin, bin day, bin collection, bin men, waste, waste collection, trash, garbage, rubbish, refuse, recycling]
  washer: [washer, washing, wash, laundry]
  dryer: [dryer, drier, tumble dryer, drying]
  dishwasher: [dishwasher, dish washer, dish]
  phone: [phone, mobile, cell, cell phone, mobile phone, iphone, pixel, galaxy]
  tablet: [tablet, ipad]
  commute: [commute, traffic, drive, journey, travel time]
  internet: [internet, broadband, wan, speedtest]
  plant: [plant, houseplant, soil]
  ink: [ink, toner, cartridge]
  post: [post, mail, mailbox, letterbox]
  range: [range]
  today: [today, daily]
# Said of a sensor, but seldom in its name.
unspecific: [level, reading, value, status, state, sensor, current, amount]
# A device that has an entity called so is one of these, whatever its make.
signs:
  car: [odometer, mileage, battery range, electric range, estimated range, remaining range, range electric, ev range, charge port, tire pressure, tyre pressure]
  solar: [pv, photovoltaic, energy production, power production, yield]

# A sensor with one of these in its name doesn't measure a room. Every language's list applies.
not_air_words: [cpu, processor, gpu, disk, chip, device, battery, fridge, refrigerator, freezer, oven,
  water, pool, tub, boiler, soil, aquarium, tank, nozzle, grill, probe, flow]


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
  run: running
  unknown: not reporting a state
zones: {}
quantities:
  monetary: cost
  distance: range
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
  range: "{low} to {high}"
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
  stayed: "{name} stayed at {value}."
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
