# `words` is read as in questions.yaml. A sentence with any other word isn't about the weather.
words:
  polite: please|[hey ]jeremy|ok|okay|so|thanks|for me|(can|could|would) you
  ask: what|whats|how|hows|how much|tell me[ if| whether| about]|give me|describe|show me|check|do you know[ if]|which
  "ask when": when|what time|(which|what) day[s]
  verb: is|are|does|do|should|any
  "verb future": will|shall
  future: going to|gonna|expected[ to]|expect|supposed to|forecast to|likely[ to]|later|be|get
  follow: and|what about|how about
  or: or
  filler: >-
    the|a|an|my|our|it|its|there|i|we|to|for|in|at|of|on|like|look|looking|looks|now|right now|currently|current|
    still|day|need|take|bring|wear|local|much|doing|have|according to|says|say|service|report|here|stay|
    answer [with ]yes or no|degrees|speed|index|level|fast|strong|very|start|any more
  outside: outside|outdoors|outdoor|out|out there
  topic: weather[ wise]|[weather ]conditions|sky|like (outside|out|out there)|nice[ day| out| outside]
  "topic future": forecast|outlook
  "sky:rain": rain|rainy|raining|showers|drizzle|drizzling|precipitation|stop raining
  "sky:rain future": umbrella|raincoat|(chance|chances|probability) of (rain|precipitation|showers)
  "sky:snow": snow|snowy|snowing|chance of snow
  "sky:sun": sunny|sunshine|clear|sun (out|shining)
  "sky:cloud": cloudy|clouds|overcast
  "sky:fog": fog|foggy|misty
  "sky:storm": storm|storms|stormy|thunder|thunderstorm[s]|hail
  "measure:temperature": temperature|temperatures|temp|warm|hot|cold|cool|chilly|how many degrees
  "measure:temperature topic future": jacket|coat|frost
  "measure:temperature future": high|low|highs|lows|maximum|minimum|highest|lowest|max|min
  "measure:humidity": humidity|humid
  "measure:wind_speed topic": wind|windy|winds
  "measure:uv_index topic": uv|sunscreen
  "measure:feels_like topic": feel[s] like
before_places: [in, for]
conditions:
  clear-night: clear
  exceptional: unusual
  fog: foggy
  hail: hailing
  lightning: thundery
  lightning-rainy: thundery with rain
  partlycloudy: partly cloudy
  pouring: pouring with rain
  snowy-rainy: sleeting
  windy-variant: windy and cloudy
skies: {rain: rain, snow: snow, sun: sunshine, cloud: cloud, fog: fog, storm: storm}
measures: {temperature: temperature, humidity: humidity, wind_speed: wind speed, uv_index: UV index,
  feels_like: apparent temperature}
replies:
  now: "It's {condition} and {temperature}."
  now_plain: "It's {condition}."
  measure: "The {measure} is {value}."
  no_measure: "The weather service gives no {measure}."
  forecast: "The forecast {when}: {parts}."
  range: "{low} to {high}"
  chance: "{chance} chance of rain"
  amount: "{measure} {value}"
  comma: ", "
  not_ahead: "There is no {sky} in the forecast."
  no_forecast: "I have no forecast for then."
  no_service: "I have no weather service. Expose a weather entity to Assist in Home Assistant."
  elsewhere: "I only have the weather for here, not for {place}."
  unavailable: "The weather service is unavailable."
