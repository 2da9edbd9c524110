# Model-labelled.
tests:
  - sentences:
      - Kitchen light off.
      - Turn the kitchen light off, please
      - can we get the kitchen light off
      - In the kitchen, turn off the lights
      - turn off the lights, in the kitchen
      - Kitchen lights, off.
      - I'm done cooking, turn off the kitchen light
      - shut off the kitchen's light
      - switch kitchen light to off
    expect_changes:
      light.kitchen: {state: 'off'}
  - sentences:
      - Turn off the light
      - lights off
      - Please turn the lights in this room off
      - lights out
    context_device: kitchen_speaker
    expect_changes:
      light.kitchen: {state: 'off'}
  - sentences:
      - turn on the under cabinet lights
      - turn on the cabinet light
      - switch on the under-cabinet LEDs
      - turn on the undercabinet lighting
    expect_changes:
      light.cabinet: {state: 'on'}
  - sentences:
      - set the living room light to 50% brightness
      - living room to half brightness
      - dim living room to 50
      - Set brightness of the living room to fifty per cent
      - adjust the living room lights to 50 percent brightness
      - reduce the living room brightness to 50%
    expect_changes:
      light.living: {attributes: {brightness: 128}}
  - sentences:
      - I want the living room purple
      - change the living room light color to purple
      - make the lights in the living room purple
      - set the living room to a purple color
    expect_changes:
      light.living: {attributes: {rgb_color: [128, 0, 128]}}
    ignore_changes:
      light.living: [hs_color, xy_color]
  - sentences:
      - turn on the chandelier
      - turn on the dining room light
      - dining lights on
      - turn on the lamp in the dining room
    expect_changes:
      light.chandelier: {state: 'on'}
    ignore_changes:
      light.chandelier: [hs_color, xy_color, rgb_color]
  - sentences:
      - turn on the game room light
      - turn on the basement lights
      - turn on the lights in the games room
      - turn on the lights down in the basement
    expect_changes:
      light.game: {state: 'on'}
  - sentences:
      - turn on the light
      - light on
    context_device: game_speaker
    expect_changes:
      light.game: {state: 'on'}
  - sentences:
      - turn off the bedroom 1 light
      - turn off the light in bedroom one
      - turn off the first bedroom light
      - bedroom 1 lights off
    expect_changes:
      light.bed1: {state: 'off'}
  - sentences:
      - turn off all the bedroom lights
      - turn off the lights in both bedrooms
      - turn off the lights in bedroom 1 and bedroom 2
      - turn off the second floor lights
      - turn off the lights in bedrooms 1 and 2
      - turn off the lights on the 2nd floor
    expect_changes:
      light.bed1: {state: 'off'}
      light.bed2: {state: 'off'}
  - sentences:
      - turn off the light and the fan in bedroom 2
      - turn off the bedroom 2 fan and light
    expect_changes:
      light.bed2: {state: 'off'}
      fan.bed2: {state: 'off', attributes: {percentage: 0}}
  - sentences:
      - turn on the guest house light
      - turn on the lights in the guesthouse
    expect_changes:
      light.guest: {state: 'on'}
  - sentences:
      - turn on the vanity light
      - turn on the bathroom lights
      - master bath lights on
    expect_changes:
      light.vanity: {state: 'on'}
  - sentences:
      - turn on the pathway lights
      - turn on the front yard lights
      - turn on the path lights
      - turn on the lights out front
    expect_changes:
      light.path: {state: 'on'}
  - sentences:
      - turn on tom's light
      - turn on the reading lamp
      - turn on the office light
      - turn on Toms reading light
    expect_changes:
      light.office: {state: 'on'}
  - sentences:
      - turn on the hot tub
      - start the hot tub
      - fire up the hottub
    expect_changes:
      switch.tub: {state: 'on'}
  - sentences:
      - turn off the fountain
      - turn off the fountain plug
      - switch off the front yard outlet
      - stop the fountain
    expect_changes:
      switch.fountain: {state: 'off'}
  - sentences:
      - turn on the towel warmer
      - towel warmer on
    expect_changes:
      switch.towel: {state: 'on'}
  - sentences:
      - turn off the guest wifi
      - disable guest wi-fi
    expect_changes:
      switch.wifi: {state: 'off'}
  - sentences:
      - turn on the bathroom fan
      - run the exhaust fan
      - turn on the extractor fan
    expect_changes:
      fan.bath: {state: 'on', attributes: {percentage: 50}}
  - sentences:
      - set the bedroom fan to high
      - bedroom fan full speed
      - put the bedroom fan on high
      - turn the bedroom 2 fan up to max
    expect_changes:
      fan.bed2: {attributes: {percentage: 100}}
  - sentences:
      - close the roller shutter
      - roll down the office shutters
      - lower the shutter
      - close the blinds in the office
      - put the shutter down
    expect_changes:
      cover.shutter: {state: closed, attributes: {current_position: 0}}
  - sentences:
      - set the shutter position to 30
      - open the roller shutter to 30 percent
      - move the office shutter to 30% open
    expect_changes:
      cover.shutter: {attributes: {current_position: 30}}
  - sentences:
      - open the awning
      - extend the awning
      - roll out the awning
    expect_changes:
      cover.awning: {state: open, attributes: {current_position: 100}}
  - sentences:
      - open the gate
      - open the front gate
      - please open the driveway gate
    expect_changes:
      cover.gate: {state: open}
  - sentences:
      - close garage door 1
      - close the garage door
      - close garage door number one
      - close both garage doors
      - shut the garage
    expect_changes:
      cover.garage1: {state: closed}
  - sentences:
      - open garage door two
      - open the second garage door
    expect_changes:
      cover.garage2: {state: open}
  - sentences:
      - unlock the front door
      - unlock the front door lock
      - open the front door
    expect_changes:
      lock.front: {state: unlocked}
  - sentences:
      - lock the guest house
      - lock the guest house door
      - lock the smart lock
      - lock up the guest house
      - lock all doors
      - engage the guest house lock
    expect_changes:
      lock.guest: {state: locked}
  - sentences:
      - shut off the water
      - close the main water valve
      - turn off the main water
      - close the water shutoff valve
      - turn off the water main
    expect_changes:
      valve.main: {state: closed}
  - sentences:
      - open the drip line
      - turn on the front yard valve
      - water the front yard
      - turn on the drip line valve
    expect_changes:
      valve.drip: {state: open, attributes: {current_position: 100}}
  - sentences:
      - set the guest house thermostat to 22 degrees
      - cool the guest house to 22
      - lower the guest house temperature by 2 degrees
      - set the AC in the guest house to 22
      - guest house temperature 22°C
    expect_changes:
      climate.guest: {attributes: {temperature: 22}}
  - sentences:
      - set the thermostat to 21.5
      - set the heat to twenty one and a half degrees
      - heat to 21.5 degrees
    context_device: living_speaker
    expect_changes:
      climate.main: {attributes: {temperature: 21.5}}
  - sentences:
      - pause the music outside
      - pause the terrace speakers
      - pause the outdoor speaker
      - stop playback on the rooftop
      - pause what's playing
      - pause everything
    expect_changes:
      media_player.roof: {state: paused}
  - sentences:
      - pause the music
    context_device: kitchen_speaker
    expect_changes:
      media_player.roof: {state: paused}
  - sentences:
      - set the outdoor speakers volume to 0%
      - turn the volume on the outdoor speakers to zero
    expect_changes:
      media_player.roof: {attributes: {volume_level: 0.0}}
  - sentences:
      - lower the volume on the terrace
      - turn the outdoor speakers down
      - make the outdoor speakers quieter
      - turn the music down by 10 percent
    expect_changes:
      media_player.roof: {attributes: {volume_level: 0.3}}
  - sentences:
      - play the previous track on the outdoor speakers
      - go back one song outside
      - outdoor speakers previous song
    expect_changes:
      media_player.roof: {attributes: {media_track: 2}}
  - sentences:
      - play the next song
      - skip ahead to the next song on the terrace
      - change the song
      - play a different song
    expect_changes:
      media_player.roof: {attributes: {media_track: 4}}
  - sentences:
      - resume the apple tv
      - play the game room TV
      - resume playback in the game room
      - hit play on the apple tv
    expect_changes:
      media_player.game: {state: playing}
  - sentences:
      - start roborock downstairs
      - vacuum downstairs
      - start the downstairs vacuum
      - start vacuuming the living room
      - clean the living room floor
    expect_changes:
      vacuum.down: {state: cleaning}
  - sentences:
      - send roborock upstairs home
      - dock the upstairs vacuum
      - return the vacuum to the dock
      - upstairs vacuum, go back to base
    expect_changes:
      vacuum.up: {state: returning}
  - sentences:
      - stop the vacuum
      - stop vacuuming
      - stop the upstairs roborock
    expect_changes:
      vacuum.up: {state: idle}
  - sentences:
      - turn on the bedroom 3 light
      - turn off the light in bedroom five
      - open garage door 3
      - turn on the guest bathroom light
      - turn on the front porch light
      - turn off the living room lamp by the sofa
      - open the back gate
      - turn on the hot water
      - play the game
      - turn on the guest
      - turn off the light
      - let the guest in
      - get a light
      - set the table in the dining room
      - clean the hot tub
      - open the office
      - lock in the kitchen light at a good price
