# Model-labelled.
tests:
  - sentences:
      - Could you go ahead and get the coffee maker going?
      - Um, turn the, uh, coffee maker on.
      - Would you mind switching on the coffee maker for me
      - I need the coffee maker on, thanks.
      - Fire up the coffee maker.
      - Good morning! Please start the coffee maker.
      - Turn on the coffeemaker.
      - Do me a favor and flip the coffee maker on
      - Turn the coffee maker on, would you?
      - Turn on the coffee maker, will you
      - I just woke up, turn on the coffee maker
      - Turn on the the coffee maker
      - Could you possibly turn on the coffee maker
      - It would be great if you could turn on the coffee maker
      - How about turning on the coffee maker
      - Turn on the coffee maker real quick
      - Can you try turning on the coffee maker
      - Would you be so kind as to turn on the coffee maker
      - Help me turn on the coffee maker
      - The coffee maker is off, turn it on
      - Turn on the coffee maker. I'm tired.
      - Turn on the coffee maker which is in the kitchen
      - Turn on the switch called coffee maker
      - Guests are coming, turn on the coffee maker
    expect_changes: {switch.coffee: {state: 'on'}}
  - sentences:
      - I'm heading out to the barn, can you put the floodlight on?
      - Turn on the barn flood light.
      - It's pitch black in the barn, turn the light on.
      - Light up the barn.
      - Turn on the barn light so I can see the horses
    expect_changes: {light.barn: {state: 'on'}}
  - sentences:
      - Turn on the light in Ava's room.
      - Ava's light on please
      - Switch on Avas room light
    expect_changes: {light.ava: {state: 'on'}}
  - sentences:
      - Turn on the under cabinet lights.
      - Turn on the LED strip in the kitchen
      - Turn on the string lights, sorry, I mean the LED strip.
      - Don't turn on the coffee maker, turn on the LED strip
      - Turn on the barn light. Actually no, the under cabinet strip.
    expect_changes: {light.cabinet: {state: 'on'}}
  - sentences:
      - Kill the pendants.
      - Turn off the lights over the island
      - Make sure the kitchen lights are off.
      - I'd appreciate it if you turned off the island pendants
    expect_changes: {light.island: {state: 'off'}}
  - sentences:
      - Turn off the ceiling light.
      - Turn the light off in here, I'm going to sleep.
      - Lights off, good night.
    expect_changes: {light.main: {state: 'off'}}
    context_device: main
  - sentences:
      - Turn on the ceiling light
      - Can I have the overhead light on?
    expect_changes: {light.lounge: {state: 'on'}}
    context_device: lounge
  - sentences:
      - Turn off the upstairs lights except for the nursery.
      - Turn off all the lights upstairs but leave the night light on.
      - Apart from the night light, switch off every light upstairs
      - All upstairs lights off, not the night light though.
      - Turn off the lights upstairs other than the one in the nursery
      - Turn off the master bedroom light
      - Keep the night light on but turn off the other lights upstairs
    expect_changes: {light.main: {state: 'off'}}
  - sentences:
      - Turn off all the downstairs lights.
      - Shut off the lounge and kitchen lights
      - Turn off the arc lamp as well as the pendants
      - Turn off every light that's on downstairs
    expect_changes: {light.arc: {state: 'off'}, light.island: {state: 'off'}}
  - sentences:
      - Bring the arc lamp up to half.
      - Arc lamp at 50%.
      - Set the ark lamp to fifty per cent
      - Set the arc lamp to 30, no, 50 percent.
    expect_changes: {light.arc: {attributes: {brightness: 128}}}
  - sentences:
      - Pull down the shade in the nursery.
      - Lower the blackout shade all the way
      - The baby's napping, close the nursery blinds.
    expect_changes: {cover.shade: {state: closed, attributes: {current_position: 0}}}
  - sentences:
      - Set the shade to 25% open
      - Put the blinds at a quarter
    expect_changes: {cover.shade: {attributes: {current_position: 25}}}
    context_device: nursery
  - sentences:
      - Open up the barn door, please.
      - Raise the barn door
      - Slide the barn door open
      - I want the barn door open
      - Please open the garage door
      - Can you open the garage?
    expect_changes: {cover.barn: {state: open}}
  - sentences:
      - Lock the side door.
      - Lock up the mudroom
      - Please make sure all the doors are locked
      - I forgot to lock the side door, can you lock it?
    expect_changes: {lock.mud: {state: locked}}
  - sentences:
      - Turn the sprinklers on.
      - Start watering the garden
      - Run the sprinklers
      - Open the back patio valve
      - Turn on the water in the back patio
      - Water the lawn
      - Open the sprinkler valve
    expect_changes: {valve.garden: {state: open}}
  - sentences:
      - Set the heat to 22.
      - Bump the thermostat up by two degrees.
      - Make it 22 degrees in the lounge
      - Set the Ecobee to 22°C.
    expect_changes: {climate.ecobee: {attributes: {temperature: 22}}}
  - sentences:
      - Put the Dyson on 50%
      - Set the bedroom fan to half speed
    expect_changes: {fan.main: {state: 'on', attributes: {percentage: 50}}}
  - sentences:
      - Pause the Sonos.
      - Can you pause the music, I'm on the phone
      - Pause whatever's playing in the kitchen
      - Stop the music in the kitchen
      - Pause the kitchen speaker
      - Stop playing music
    expect_changes: {media_player.sonos: {state: paused}}
  - sentences:
      - Skip this one.
      - I don't like this song, skip it
      - Play the next song on the Sonos
    expect_changes: {media_player.sonos: {attributes: {media_track: 4}}}
  - sentences:
      - Turn the music down to 20 percent
      - Volume 20.
    expect_changes: {media_player.sonos: {attributes: {volume_level: 0.2}}}
    context_device: kitchen
  - sentences:
      - Tell Dusty to start cleaning.
      - Have the robot vacuum clean the house
      - Send Dusty out to clean
      - Vacuum the mudroom
      - Start vacuuming please
      - Can you clean the floors
    expect_changes: {vacuum.dusty: {state: cleaning}}
  - sentences:
      - Put bananas on the grocery list.
      - We're out of butter, add it to the groceries
      - Add paper towels to my shopping list
      - Can you add light bulbs to groceries?
    expect_changes: {todo.groceries: {state: '3'}}
  - sentences:
      - Add lock the barn door to my chores
      - Put turn off the well pump on the chores list
      - Add call the vet to my to-do list
      - 'Please add a new task to the chores list: paint the shed'
      - I need to mow the lawn, add it to my chores
      - Add "wash the car" to Chores.
    expect_changes: {todo.chores: {state: '4'}}
  - sentences:
      - Cross apples off the grocery list
      - Take the oat milk off my groceries
    expect_changes: {todo.groceries: {state: '1'}}
  - sentences:
      - If the nursery is below 18 degrees, turn on the space heater.
      - If the kitchen window is open and the nursery is below 18 degrees, turn on the space heater
      - It's freezing in the nursery, turn on the heater
      - Turn on the space heater for the baby
      - Turn on the space heater, but only if the nursery is below 18 degrees
    expect_changes: {switch.heater: {state: 'on'}}
  - sentences:
      - Turn on the space heater
    expect_changes: {switch.heater: {state: 'on'}}
    context_device: kitchen
  - sentences:
      - I left the arc lamp on, turn it off
      - The arc lamp is still on, can you switch it off?
      - Turn off the arc lamp because it's late, please
      - Turn off the arc lamp when you get a chance
      - Would you mind turning the arc lamp off
    expect_changes: {light.arc: {state: 'off'}}
  - sentences:
      - Unlock the lounge door
      - Please unlock the lock on the front door
    expect_changes: {lock.front: {state: unlocked}}
  - sentences:
      - Go back to the previous song in the kitchen
      - Play the last track again
    expect_changes: {media_player.sonos: {attributes: {media_track: 2}}}
  - sentences:
      - Increase the volume of the Sonos to 50%
      - Turn the kitchen music up
    expect_changes: {media_player.sonos: {attributes: {volume_level: 0.5}}}
  - sentences:
      - Turn off all of the lights in the nursery room
      - Deactivate the nursery lighting
      - Nursery lights out
    expect_changes: {light.night: {state: 'off'}}
  - sentences:
      - Mark fix the fence as done
      - I paid the water bill, check it off my chores
    expect_changes: {todo.chores: {state: '2'}}
