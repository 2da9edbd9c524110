meanings:
  Broadcast: make an announcement
  SendMessage: send a message
everyone: [everyone, everybody, everywhere, every, all, whole, household]
crowds: [whoever, family, kids, children, boys, girls, others]
me: [me, myself, my phone, my mobile]
phone: [phone, mobile, cell]
verbs: [a message, a note, saying, says, say, ask]
# Without one of these near its start, a sentence isn't tried as a message before the commands.
openers: [tell, ask, let, get, call, say, announce, announcement, broadcast, shout, warn, text, message, send, notify]
# After a message, these are said to Jeremy.
closings: [please, thanks, thank you, for me]
replies:
  what: What's the message?
  to_whom: Who is the message for?
  to_announce: announce "{message}"
  to_send: send "{message}"
  announced: Announced in {names}.
  sent: Sent to {names}.
  missed: I couldn't reach {names}.
  home_down: I can't reach Home Assistant, so I can't pass that on.
  too_long: That message is too long. The most is {most} characters.
  no_satellites: I have no other speaker to announce that on. Expose your Assist satellites in Home Assistant.
  no_satellite_there: I have no speaker to announce that on there. It needs an exposed Assist satellite.
  no_phone: I have no phone for {name}. In Home Assistant, expose its notify entity and give it their name.
  quiet: I can't make announcements for guests in quiet hours.
  despite_quiet: It's quiet hours. Shall I announce it anyway?
  everywhere_instead: I can't find {name}. Shall I announce it in every room?
  from_room: ", from {room}"
  alert_emergency: "Someone at home is calling for help{from_room}."
  alert_poisoning: "Someone at home is calling for help with a poisoning{from_room}."
  alert_fire: "Fire, smoke or gas has been reported at home{from_room}. Get outside now."
