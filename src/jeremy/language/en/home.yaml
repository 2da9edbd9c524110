# Everything that is said about a change to the home.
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
  play_media: ["Playing {value} on {names}.", "play {value} on {names}"]
  join: ["Grouped {value} with {names}.", "group {value} with {names}"]
  unjoin: ["Took {names} out of the group.", "take {names} out of the group"]
  restart: ["Playing it from the start on {names}.", "go back to the start on {names}"]
  repeat_one: ["Repeating this track on {names}.", "repeat this track on {names}"]
  repeat_all: ["Turned on repeat on {names}.", "turn on repeat on {names}"]
  repeat_off: ["Turned off repeat on {names}.", "turn off repeat on {names}"]
  shuffle: ["Turned on shuffle on {names}.", "turn on shuffle on {names}"]
  in_order: ["Turned off shuffle on {names}.", "turn off shuffle on {names}"]
  announce: ["Made an announcement on {names}.", "make an announcement on {names}"]
  send_message: ["Sent a message to {names}.", "send a message to {names}"]
  mute: ["Muted {names}.", "mute {names}"]
  unmute: ["Unmuted {names}.", "unmute {names}"]
  dock: ["Sent {names} back to the dock.", "send {names} back to the dock"]
  locate: ["Listen for {names}.", "locate {names}"]
  press: ["Pressed {names}.", "press {names}"]
  arm: ["Armed {names}.", "arm {names}"]
  disarm: ["Disarmed {names}.", "disarm {names}"]
  set: ["Set {names} to {value}.", "set {names} to {value}"]
  brightness: ["Set {names} to {value}.", "set {names} to {value}"]
  volume: ["Set the volume of {names} to {value}.", "set the volume of {names} to {value}"]
  up: ["Turned up {names}.", "turn up {names}"]
  down: ["Turned down {names}.", "turn down {names}"]
  colour: ["Changed the colour of {names}.", "change the colour of {names}"]
  change: ["Changed {names}.", "change {names}"]

which_value: {colour: "Which colour?", brightness: "How bright?", volume: "What volume?", temperature: "What temperature?", level: "To what level?"}

replies:
  name: the {name}
  untitled: it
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
  no_such_kind: I don't know of a device that does that, so I've changed nothing.
  nothing_playing: Nothing is playing.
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
