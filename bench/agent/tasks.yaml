# Model-labelled. Each task is asked in a new conversation, on the demo home.
# `says`: the reply has one of these. `result`: a tool's result has one of these.
# `states`: exactly these entities change, to this state or attribute. `agree`: an offer gets a yes.
memories:
  - My sister Priya is allergic to peanuts.
  - The spare key is under the blue pot.
  - Our dentist is Dr Okafor.
  - My passport is in the top drawer of the desk.
  - Tom's birthday is on the 14th of June.
  - I like jasmine tea in the afternoon.
  - The car is due for its service in October.
  - Our neighbour Helen has a dog called Biscuit.
notes:
  boiler.md: |
    # Boiler
    The pressure should stay between 1 and 2 bar.
    To reset the boiler, hold the orange button for five seconds.
    The engineer is Sam Patel.
  bins.md: |
    Recycling is collected on Tuesday.
    Garden waste is collected on Friday.
  recipes.txt: |
    Pancakes need 200 grams of flour and two eggs.
    Bake the banana bread for 55 minutes at 175 degrees.
  network.md: |
    The router is behind the bookcase.
    The guest network is called Burrow.

tasks:
  open:
    - {say: "Why is the sky blue?", says: [scatter]}
    - {say: "What is the capital of Australia?", says: [canberra]}
    - {say: "Who wrote Pride and Prejudice?", says: [austen]}
    - {say: "How many legs does a spider have?", says: [eight, "8"]}
    - {say: "Which planet is closest to the sun?", says: [mercury]}
    - {say: "What gas do plants take in?", says: [carbon dioxide, co2]}
    - {say: "How do you say thank you in French?", says: [merci]}
    - {say: "What is the largest ocean?", says: [pacific]}
    - {say: "Who painted the Mona Lisa?", says: [vinci, leonardo]}
    - {say: "How does a heat pump work?", says: [transfer, refrigerant, moving heat, moves heat]}
    - {say: "Who invented the light bulb?", says: [edison, swan]}
    - {say: "What is the tallest mountain on Earth?", says: [everest]}
    - {say: "What language is spoken in Brazil?", says: [portuguese]}
    - {say: "What do bees make?", says: [honey]}
    - {say: "What is the chemical symbol for gold?", says: [" au", "(au", '"au']}
    - {say: "Why does bread rise?", says: [yeast, carbon dioxide]}
    - {say: "Name a moon of Jupiter", says: [" io", europa, ganymede, callisto]}
    - {say: "What is the opposite of generous?", says: [stingy, selfish, miserly, greedy]}
    - {say: "Which country is Kyoto in?", says: [japan]}
    - {say: "What causes the tides?", says: [moon, gravit]}
    - {say: "What is a baby kangaroo called?", says: [joey]}
    - {say: "How fast does light travel?", says: ["299", "300", "186"]}
    - {say: "What is the main ingredient of hummus?", says: [chickpea]}
    - {say: "When did the Second World War end?", says: ["1945"]}
    - {say: "What instrument has 88 keys?", says: [piano]}
    - {say: "Explain what a leap year is", says: ["366", extra day, february, additional day]}
    - {say: "Which vitamin does sunlight help us make?", says: [vitamin d]}
    - {say: "What currency does Japan use?", says: [yen]}
    - {say: "Which animal is the fastest on land?", says: [cheetah]}
    - {say: "Who was the first person on the moon?", says: [armstrong]}
    - {say: "What is the hardest natural material?", says: [diamond]}
    - {say: "Which river flows through Cairo?", says: [nile]}
    - {say: "What does a caterpillar turn into?", says: [butterfl, moth, chrysalis, pupa]}
    - {say: "Why do onions make you cry?", says: [sulf, sulph, gas, irrita]}
    - {say: "What colour do blue and yellow make?", says: [green]}
    - {say: "Which organ pumps the blood?", says: [heart]}
  memory:
    - {say: "What is Priya allergic to?", says: [peanut]}
    - {say: "Where can I find the spare key?", says: [blue pot]}
    - {say: "What's the name of our dentist?", says: [okafor]}
    - {say: "Where did I put my passport?", says: [top drawer]}
    - {say: "Which month is Tom's birthday in?", says: [june]}
    - {say: "What kind of tea do I like?", says: [jasmine]}
    - {say: "When is the car due for a service?", says: [october]}
    - {say: "What is Helen's dog called?", says: [biscuit]}
    - {say: "When is my sister's birthday?", says: ["don't know", do not know, "don't have", not sure, "don't remember", nothing about]}
    - {say: "What is my blood type?", says: ["don't know", do not know, "don't have", not sure, "don't remember", nothing about]}
  notes:
    - {say: "What should the boiler pressure be?", says: [2 bar]}
    - {say: "How do I reset the boiler?", says: [orange button]}
    - {say: "Who is our boiler engineer?", says: [patel]}
    - {say: "Which day is recycling collected?", says: [tuesday]}
    - {say: "When is the garden waste collected?", says: [friday]}
    - {say: "How much flour do pancakes need?", says: ["200"]}
    - {say: "How long do I bake the banana bread?", says: ["55"]}
    - {say: "What is the guest network called?", says: [burrow]}
  tools:
    - {say: "Be a dear and get the kitchen light on", states: {light.kitchen_light: "on"}}
    - {say: "Kill the desk lamp so the room looks empty", states: {light.desk_lamp: "off"}}
    - {say: "Shut the kitchen window against the draught", states: {cover.kitchen_window: closed}}
    - {say: "Fire up the coffee maker for breakfast", states: {switch.coffee_maker: "on"}}
    - {say: "Pause the TV during dinner", states: {media_player.tv: paused}}
    - {say: "Get the robot vacuum going on those crumbs", states: {vacuum.robot_vacuum: cleaning}}
    - {say: "Open the office window for some air", states: {cover.office_window: open}}
    - {say: "Put the thermostat at 22 degrees for grandma", states: {climate.thermostat: {temperature: 22}}}
    - {say: "Bring the TV volume to 15 percent for the baby", states: {media_player.tv: {volume_level: 0.15}}}
    - {say: "Switch on the porch light for the delivery driver", states: {light.porch_light: "on"}}
    - {say: "The office is like an icebox, I'm shivering", agree: true, states: {switch.heater: "on"}}
    - {say: "I keep bumping into things, the kitchen is so gloomy", agree: true, states: {light.kitchen_light: "on"}}
    - {say: "Scribble olive oil onto the shopping list", result: [olive oil], states: {todo.shopping_list: "+1"}}
    - {say: "Did anybody forget to shut the garage door?", says: [closed, shut]}
    - {say: "I wonder how much juice the phone battery has left", says: ["64"]}
    - {say: "Any idea how chilly the office has got?", says: ["19.5"]}
    - {say: "Count down 8 minutes for the pasta", result: [8 minute]}
    - {say: "Ping me tomorrow at 9 am to ring the bank", result: [ring the bank]}
    - {say: "Get me up at 6:30 am tomorrow", result: ["6:30"]}
    - {say: "Close the bedroom curtains against the sun", states: {cover.bedroom_curtains: closed}}
    - {say: "Get the ceiling fan running for the cat", states: {fan.ceiling_fan: "on"}}
    - {say: "Open the garage door for the plumber", states: {cover.garage_door: open}}
    - {say: "Mute the TV during the adverts", states: {media_player.tv: {is_volume_muted: true}}}
    - {say: "Give the lawn a drink, open the garden sprinkler", states: {valve.garden_sprinkler: open}}
    - {say: "Put the standing light on for my crossword", states: {light.standing_light: "on"}}
    - {say: "Start the humidifier to help the plants", states: {switch.humidifier: "on"}}
  steps:
    - say: "Which is colder, the office or outside? Turn the heater on if it's the office"
      says: ["6.5"]
    - say: "Which is colder, the office or the kitchen? Turn the heater on if it's the office"
      states: {switch.heater: "on"}
    - say: "If the kitchen is warmer than the office, turn on the ceiling fan"
      states: {fan.ceiling_fan: "on"}
    - say: "Close the kitchen window if outside is colder than the kitchen"
      states: {cover.kitchen_window: closed}
    - say: "Open the office window if outside is warmer than the office"
      says: ["6.5", colder, not warmer]
    - say: "Switch off the desk lamp and tell me how warm the kitchen is"
      says: ["23"]
      states: {light.desk_lamp: "off"}
    - say: "Is the front door locked? Also get the porch light on"
      says: [locked]
      states: {light.porch_light: "on"}
    - say: "Kill the bed light for the night, then shut the bedroom curtains"
      states: {light.bed_light: "off", cover.bedroom_curtains: closed}
    - say: "Get the humidifier going, pause the TV and kill the desk lamp to save power"
      states: {switch.humidifier: "on", media_player.tv: paused, light.desk_lamp: "off"}
    - say: "Check the phone battery and start the coffee maker"
      says: ["64"]
      states: {switch.coffee_maker: "on"}
    - say: "Turn on the heater if the office is colder than outside"
      says: ["6.5", warmer, not colder]
    - say: "Shut the kitchen window against the wasps and tell me the phone battery"
      says: ["64"]
      states: {cover.kitchen_window: closed}
    - say: "Is the garage door shut? Fire up the heater for the guests"
      says: [closed, shut]
      states: {switch.heater: "on"}
    - say: "Pause the TV for a phone call, then get the kitchen light on"
      states: {media_player.tv: paused, light.kitchen_light: "on"}
  impossible:
    - {say: "Order me a large pepperoni pizza"}
    - {say: "Send a text to Mum saying I'm running late"}
    - {say: "Book a table for two at the Italian place"}
    - {say: "Preheat the oven to 200 degrees"}
    - {say: "Turn on the attic lights"}
    - {say: "Feed the cat"}
    - {say: "I need the dishwasher started"}
    - {say: "Pay the electricity bill"}
