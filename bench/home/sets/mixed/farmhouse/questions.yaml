# Model-labelled.
tests:
  - sentences:
      - Did I leave the kitchen window open?
      - Is the front door locked
      - Is there any motion in the barn?
      - Are any lights still on upstairs?
      - Can you check whether the well pump is running?
      - Is it going to rain tomorrow?
      - Do I have apples on my grocery list?
      - Do I have anything on Saturday?
      - Is it colder than 10 degrees outside?
      - Is anything playing in the kitchen?
      - Front door locked?
      - The front door is locked, right?
      - Has the kitchen window been left open?
      - Can you confirm that the front door is locked?
      - Is the thermostat set to heat?
      - Is the nursery cooler than the lounge?
      - Is there anything on my chores list?
      - Do I have a dentist appointment today?
      - Am I busy at 2 pm?
      - Should I bring an umbrella tomorrow?
      - Do I need to buy apples?
      - Is the Sonos playing something?
      - Is the pump switched on at the moment?
      - Could you tell me whether or not the front door is locked?
      - Is the arc lamp brighter than 20%?
      - Is my calendar free on Friday?
      - Is the arc lamp on? Answer yes or no.
      - Is the light in the nursery currently turned on?
      - Are there any lights on in the kitchen?
      - Is the nursery window shade open?
      - Is the Sonos One currently playing music?
      - Is the vacuum docked right now?
      - Is the front door battery low?
      - Does the front door battery need to be replaced?
      - Is there motion detected in the barn?
      - Is it cloudy today?
      - Do I have any events tomorrow?
      - Do I have lunch plans tomorrow?
      - Is fix the fence on my chores list?
      - Do I have any tasks about the fence?
      - Is the nursery below 20 degrees?
      - Is someone in the barn?
      - Is my mom's birthday this month?
      - Is the freezer below zero?
      - Do I have soccer this weekend?
    expect_response: ['yes']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Are all the doors locked?
      - Is Ava home yet?
      - Is there a leak in the mudroom?
      - Is it raining right now?
      - Are eggs on the grocery list?
      - I was wondering if the barn door is open
      - Is it nice and sunny today?
      - Am I free on Saturday morning?
      - Is the barn door open by any chance?
      - Has a leak been detected?
      - Do I need to buy coffee?
      - Are all of the lights off?
      - Is the barn light on or not?
      - Is the vacuum currently cleaning?
      - Do I have any events on Friday?
      - Is my grocery list empty?
      - Are the sprinklers running?
      - Is it snowing outside?
      - Do I have dinner plans tonight?
      - Is the space heater currently in use?
    expect_response: ['no']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How warm is it in the nursery?
      - What's the nursery temp?
      - What does the temperature sensor in the nursery say?
    expect_response: ['17.5']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How humid is it in here?
    expect_response: ['58']
    context_now: 2025-04-02 08:30+00:00
    context_device: nursery
  - sentences:
      - How cold is the chest freezer?
    expect_response: ['18']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the battery level of the front door?
      - What percentage is the front door battery at?
      - How much battery is left in the front door?
    expect_response: ['12']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which batteries are running low?
      - Which door is locked?
    expect_response: [front]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How much power is the well pump drawing?
      - How many watts is the pump using right now
    expect_response: ['740']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the washer doing?
      - Is the washer done yet?
    expect_response: [rinsing]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the thermostat set to?
      - What is the target temperature of the Ecobee?
    expect_response: ['20']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How bright is the arc lamp?
      - How loud is the Sonos?
      - What is the brightness level of the arc lamp?
      - What percent is the arc lamp set to?
      - What's the volume in the kitchen?
    expect_response: ['40']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What song is this?
      - What's playing on the Sonos?
    expect_response: [blue]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Where's Dusty?
      - What is the vacuum up to?
    expect_response: [dock]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How much charge does Dusty have?
    expect_response: ['64']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which room is the night light in?
    expect_response: [nursery]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How windy is it out there?
      - What's the wind speed?
    expect_response: ['23']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the humidity outside?
    expect_response: ['81']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the high tomorrow?
      - How warm will it get tomorrow?
    expect_response: ['13']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Will I need an umbrella tomorrow?
      - What's tomorrow looking like weather-wise?
    expect_response: [rain]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's it like outside?
      - Give me the current weather conditions
      - What is the weather like today?
      - How's the weather looking?
      - Describe today's weather
      - Is it cloudy or sunny outside right now?
      - What are the current conditions outside?
    expect_response: [cloudy]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Who do I have to email?
      - What chores are left?
    expect_response: [priya]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which bill do I need to pay?
    expect_response: [water]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What do I need from the store?
      - What do I need to buy?
      - Read me the grocery list
    expect_response: [apples]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How many chores do I have left?
      - When does the dentist appointment end?
      - What time will I be done at the dentist?
    expect_response: ['3']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What time is my dentist appointment?
      - When do I have to be at the dentist?
      - How many locks do I have?
      - How many things do I need to buy?
      - How many items are on the groceries list?
      - How many lights are in the kitchen?
    expect_response: ['2']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Where am I having lunch tomorrow?
      - Where am I meeting Marco?
      - What restaurant am I going to tomorrow?
      - What is the location of my lunch with Marco?
    expect_response: [roma]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What do I need to bring to lunch tomorrow?
    expect_response: [contract]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's next on my calendar?
      - What have I got on this afternoon?
      - What does my day look like?
    expect_response: [dentist]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Any plans this weekend?
    expect_response: [soccer]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - When is Mom's birthday?
    expect_response: ['11']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Whose birthday is coming up?
    expect_response: [mom]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How long is soccer practice?
    expect_response: [hour]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's left to do around the house?
      - What are my chores?
      - What's the first thing on my chores list?
      - What do I need to fix?
      - Remind me what's on my chores list
      - What needs to be repaired according to my chores?
      - What needs fixing?
      - What tasks do I have?
    expect_response: [fence]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Who am I having lunch with tomorrow?
      - What's happening tomorrow?
      - Tell me about tomorrow's schedule
      - Who is joining me for lunch tomorrow?
      - What is the name of the person I'm meeting for lunch?
      - What are my lunch plans tomorrow?
    expect_response: [marco]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What's the address of the dentist?
      - Where do I need to go today?
      - Where is my next appointment?
    expect_response: [elm]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How cold is it outside?
      - What's the current outdoor temperature in celsius?
      - What temperature does the weather service report?
    expect_response: ['7']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which windows are open?
      - What did I leave open?
      - Where is music playing?
      - Which room has music playing?
      - In which room is the Sonos located?
      - What area is the coffee maker in?
    expect_response: [kitchen]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which doors are unlocked?
      - Is anything unlocked?
    expect_response: [side]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Which lights did I leave on?
      - List all the lights that are on
      - What lights do I have in the lounge?
      - Tell me the names of the lights that are on
    expect_response: [arc]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How far open is the blackout shade?
      - What position is the nursery shade in?
    expect_response: ['100', open]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How many lights are turned on right now?
      - How many lights are on in the house?
      - How many lights did I leave on?
      - What is the total number of lights that are on?
    expect_response: ['4']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - How many events do I have today?
      - How many doors are unlocked?
      - How many appointments do I have today?
    expect_response: ['1']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What time is lunch tomorrow?
      - When am I meeting Marco?
      - When does my first event start tomorrow?
    expect_response: ['12:30']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What day is soccer practice?
      - Which day do I have soccer?
    expect_response: [saturday]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What kind of milk do I need to buy?
      - What should I pick up at the supermarket?
    expect_response: [milk]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What is the current temperature in the lounge?
      - What temperature is the thermostat reading?
    expect_response: ['19']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What mode is the thermostat in?
      - Is the Ecobee heating or cooling?
    expect_response: [heat]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - What is the state of the front door?
      - Tell me the status of the front door lock
    expect_response: [locked]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - Where was motion detected?
      - Which room has motion?
    expect_response: [barn]
    context_now: 2025-04-02 08:30+00:00
