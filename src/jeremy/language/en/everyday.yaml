meanings:
  Calculate: work out a sum
  ConvertUnits: convert between units
  Spell: spell a word
  FlipCoin: flip a coin
  RollDice: roll dice
  PickNumber: pick a number
  TellJoke: tell a joke
  Pleasantry: answer in kind
  SayAgain: say that again
jokes:
  - I told the thermostat a secret. It's been giving me the cold shoulder by degrees.
  - The robot vacuum has started a memoir. So far it's mostly gathering dust.
  - I asked the hall light for its opinion. It said that it could go either way.
  - The doorbell and I have fallen out. People keep pushing its buttons, and I hear about it.
  - The blinds wanted a day off, but I could see right through them.
  - The kettle is the calmest one here. It lets off steam, and then it just switches off.
  - I'd tell you a joke about the kitchen timer, but you'd have to wait ten minutes for the end.
  - The smart lock failed its job interview. It just wouldn't open up.
replies:
  gas_mark: "Gas mark {mark} is {value} {target}."
  to_gas_mark: "{amount} {source} is about gas mark {mark}."
  no_gas_mark: Gas marks go from a quarter to 9, which is 110 to 240 degrees Celsius.
  measure: "{amount} {unit}"
  spelled: "{word} is spelled {letters}."
  which_word: Which word?
  too_long_to_spell: That's too long for me to spell out.
  heads: Heads.
  tails: Tails.
  rolled: "I rolled {numbers}."
  rolled_several: "I rolled {numbers}. That makes {total}."
  no_such_dice: "I can roll up to {most} dice, each with 2 to {sides} sides."
  picked: "I pick {number}."
  about: "about {value}"
  sum: "That's {value}."
  by_zero: Nothing can be divided by zero.
  too_big: That number is too big for me.
  no_answer: That has no real answer.
  converted: "{source} is {target}."
  unlike: "I can't convert {one} to {other}, because they measure different things."
  nothing_said: I haven't said anything yet.
  abilities: >-
    I can control your devices and tell you how they are, play music, call the other rooms, set timers, alarms and reminders, keep lists
    and notes, run routines, and remember what you tell me. Try "turn off the lights at 11", or
    "remember that the spare key is in the shed".
  hello: Hello. What can I do for you?
  morning: Good morning.
  night: Good night.
  goodbye: Goodbye.
  thanks: You're welcome.
  how_are_you: I'm well, thank you.
  who_are_you: I'm Jeremy, this home's voice assistant.
  are_you_there: Yes, I'm here.
  never_mind: Okay.
