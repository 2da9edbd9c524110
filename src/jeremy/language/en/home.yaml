# Undo, nicknames and wishes, and everything that is said about a change to the home.
lists:
  device: {wildcard: true}
  nickname: {wildcard: true}
  room: {wildcard: true}
expansion_rules:
  very: "[getting|feeling] [a bit|a little|a little bit|kind of|kinda|way|much|far|pretty|quite|really|very|so|rather|awfully] [too]"
  i_am: (i'm|im|i am|i feel|we're|we are)
  it_is: (it's|its|it is|it feels|this room is)
  where: "[here|in here|(in|on) {room}] [for (me|us|the (baby|kids|children|guests|dog|cat))]"
intents:
  Undo:
    data:
      - sentences:
          - "[no|oops|actually|sorry] (undo|revert|reverse) [that|it|this|the last (one|change|command|action)|what you [just] did]"
          - "[no|oops|actually|sorry] (put|change|set) (it|that|them|everything) back [(the way|how|as) (it was|they were)]"
          - take that back
  Teach:
    data:
      - sentences:
          - "[from now on] (call|nickname) <the> {device} <the> {nickname} [from now on]"
          - "[from now on] refer to {device} as {nickname}"
          - when i say {nickname} i mean {device}
          - give {device} the (nickname|name) {nickname}
          - "{device} is (also|now) (called|known as) {nickname}"
  TeachUndivided:
    data: [{sentences: ["[from now on] (call|nickname) {device}"]}]
  Unteach:
    data:
      - sentences:
          - (forget|remove|delete) the (nickname|name) {nickname}
          - stop calling (it|that) {nickname}
  Wish:
    data:
      - sentences: ["<i_am> <very> (cold|chilly|freezing) <where>", "<it_is> <very> (cold|chilly|freezing) <where>", "<the> {room} (is|feels) <very> (cold|chilly|freezing)"]
        slots: {wish: cold}
      - sentences: ["<i_am> <very> (hot|boiling|sweating|roasting) <where>", "<i_am> too warm", "<it_is> <very> (hot|warm|boiling) <where>", "<the> {room} (is|feels) <very> (hot|warm)"]
        slots: {wish: hot}
      - sentences: ["<it_is> <very> (dark|dim|gloomy) <where>", "<the> {room} is <very> (dark|dim)", "i (can't|cannot|can barely) see [anything|a thing] <where>", "i need [some|more] light <where>"]
        slots: {wish: dark}
      - sentences: ["<it_is> <very> bright <where>", "<the> {room} is <very> bright", "the (light is|lights are) <very> bright <where>"]
        slots: {wish: bright}
      - sentences: ["(<it_is>|that's|the (music|tv) is) <very> (loud|noisy) <where>"]
        slots: {wish: loud}
      - sentences: ["(<it_is>|the (music|tv) is) too quiet", "i (can't|cannot) hear the (music|tv)"]
        slots: {wish: quiet}
      - sentences: ["(<it_is>|the air is) <very> (stuffy|stale) <where>", "i need [some] [fresh] air"]
        slots: {wish: stuffy}
      - sentences: ["the air is <very> dry <where>", "<it_is> <very> dry in here"]
        slots: {wish: dry}

nouns:
  light: lights
  switch: switches
  fan: fans
  cover: covers
  lock: locks
  media_player: players
  device: devices
options: {heat_cool: heat and cool, fan_only: fan only}

# What is done, then what would be done.
deeds:
  turn_on: ["Turned on {names}.", "turn on {names}"]
  turn_off: ["Turned off {names}.", "turn off {names}"]
  toggle: ["Toggled {names}.", "toggle {names}"]
  open: ["Opened {names}.", "open {names}"]
  close: ["Closed {names}.", "close {names}"]
  opening: ["Opening {names}.", "open {names}"]
  closing: ["Closing {names}.", "close {names}"]
  lock: ["Locked {names}.", "lock {names}"]
  unlock: ["Unlocked {names}.", "unlock {names}"]
  start: ["Started {names}.", "start {names}"]
  stop: ["Stopped {names}.", "stop {names}"]
  pause: ["Paused {names}.", "pause {names}"]
  play: ["Resumed {names}.", "resume {names}"]
  next: ["Skipped to the next track on {names}.", "skip a track on {names}"]
  previous: ["Went back a track on {names}.", "go back a track on {names}"]
  mute: ["Muted {names}.", "mute {names}"]
  unmute: ["Unmuted {names}.", "unmute {names}"]
  dock: ["Sent {names} back to the dock.", "send {names} back to the dock"]
  locate: ["Listen for {names}.", "locate {names}"]
  press: ["Pressed {names}.", "press {names}"]
  arm: ["Armed {names}.", "arm {names}"]
  disarm: ["Disarmed {names}.", "disarm {names}"]
  set: ["Set {names} to {value}.", "set {names} to {value}"]
  volume: ["Set the volume of {names} to {value}.", "set the volume of {names} to {value}"]
  up: ["Turned up {names}.", "turn up {names}"]
  down: ["Turned down {names}.", "turn down {names}"]
  colour: ["Changed the colour of {names}.", "change the colour of {names}"]
  change: ["Changed {names}.", "change {names}"]

replies:
  name: the {name}
  name_in_room: the {name} in the {room}
  count: "{count} {noun}"
  either: "{most} or {last}"
  range: "between {low} and {high} {unit}"
  comma: ", "
  already: Nothing needed changing.
  failed: I couldn't {deed}.
  slow: I tried to {deed}, but got no answer in time.
  unavailable: I couldn't {deed}, as it's unavailable.
  unavailable_several: I couldn't {deed}, as they're unavailable.
  down: I can't reach Home Assistant, so I couldn't {deed}.
  token: Home Assistant refused my access token, so I couldn't {deed}.
  home_down: I can't reach Home Assistant, so I've done nothing.
  home_token: Home Assistant refused my access token, so I've done nothing.
  which: "Which one: {choices}?"
  which_of_many: There are {count} of those. Which one, or which room?
  what: I don't know which device you mean, so I've changed nothing.
  no_room: I don't know a room like that, so I've changed nothing.
  no_here: I don't know which room this is. Name the room, or set my area.
  no_device: I don't know of anything called "{name}", so I've changed nothing.
  no_exception: I don't know what "{name}" is, so I've changed nothing.
  nothing_left: That leaves nothing to change.
  cannot: I can't do that with {names}.
  out_of_range: That has to be between {low} and {high}.
  offer: Shall I {deed}?
  whole_home: That includes {count} switches and plugs. Shall I {deed}?
  whole_floor: I can't send it to just one room. Shall I {deed}?
  left: Okay, I'll leave it as it is.
  unmet: "{reading} So I've changed nothing."
  uncheckable: I can't check that condition, so I've changed nothing.
  nothing_to_undo: There's nothing that I can undo.
  cannot_undo: I can't undo that.
  taught: Okay, "{nickname}" now means {names}.
  taken: '"{nickname}" already means something else here.'
  bad_nickname: That wouldn't work as a name. Try a short one with no command in it.
  untaught: I've forgotten the name "{nickname}".
