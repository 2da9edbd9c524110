# Model-labelled.
tests:
  - sentences:
      - Could you switch the desk lamp on for me?
      - I'd like the desk lamp on
      - desk lamp on please
      - Put the light on in the study
      - light up the study
      - I need the study light turned on
      - hey jeremy, turn on the lamp in the study
      - turn on the study
      - It's dark in here, turn on the desk lamp
      - turn on the desk lamp so I can read
      - would you mind turning on the desk lamp
      - turn on the floor lamp, no wait, the desk lamp
      - turn off the desk lamp, I mean on
    expect_changes:
      light.desk: {state: 'on'}
  - sentences:
      - lights on
      - turn on the light
      - switch on the lights in here
      - Lights on in this room, please.
      - turn the lamp on
    context_device: study_speaker
    expect_changes:
      light.desk: {state: 'on'}
  - sentences:
      - kill the kitchen lights
      - shut the kitchen lights off
      - kitchen lights out
      - turn off the pendants
      - switch off the island lights
      - turn of the island pendants
      - Turn off every light in the kitchen
    expect_changes:
      light.island: {state: 'off'}
  - sentences:
      - turn off the upstairs lights
      - turn the lights off upstairs
      - turn off the light in the main bedroom
      - turn off the bedroom light
      - I'm going to bed, turn off the master bedroom light
    expect_changes:
      light.master: {state: 'off'}
  - sentences:
      - turn off all the lights except the master bedroom
      - turn off all lights but the one in the master bedroom
      - turn off the kitchen and living room lights
      - turn the floor lamp and the island pendants off
      - switch off the lights on the ground floor
      - turn off all the lights but leave the master bedroom light on
      - apart from the master bedroom light, turn off all the lights
      - turn off the lights in the kitchen and the lounge
    expect_changes:
      light.island: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [hs_color, xy_color, rgb_color]
  - sentences:
      - all lights off
      - turn off the lights everywhere
      - switch off every light in the house
    expect_changes:
      light.island: {state: 'off'}
      light.floor_lamp: {state: 'off'}
      light.master: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [hs_color, xy_color, rgb_color]
  - sentences:
      - turn on the nightlight
      - turn on the light in the kids room
      - switch on the kid's room light
      - turn on the knight light
    expect_changes:
      light.night: {state: 'on'}
  - sentences:
      - turn on the back yard lights
      - turn on the outside lights
      - patio light on
      - turn on the garden lights
    expect_changes:
      light.patio: {state: 'on'}
  - sentences:
      - turn on the garage light
      - turn on the garage door light
      - turn on the light in the garage
    expect_changes:
      light.garage: {state: 'on'}
  - sentences:
      - dim the floor lamp
      - dim the living room lights
      - dim the floor lamp to forty percent
      - turn the floor lamp down
      - make the floor lamp darker
      - lower the floor lamp by 20%
      - floor lamp at 40%
      - bring the floor lamp down to 40
      - set the floor lamp to 70, no, 40 percent
      - decrease the brightness of the floor lamp
    expect_changes:
      light.floor_lamp: {attributes: {brightness: 102}}
  - sentences:
      - floor lamp full brightness
      - turn the floor lamp all the way up
      - make the floor lamp as bright as possible
      - set the floor lamp to a hundred percent
    expect_changes:
      light.floor_lamp: {attributes: {brightness: 255}}
  - sentences:
      - make the floor lamp blue
      - change the colour of the floor lamp to blue
      - turn the floor lamp blue please
    expect_changes:
      light.floor_lamp: {attributes: {rgb_color: [0, 0, 255]}}
    ignore_changes:
      light.floor_lamp: [hs_color, xy_color]
  - sentences:
      - turn on the tv backlight and make it red at 50%
      - set the TV backlight to red and 50 percent
    expect_changes:
      light.tv_backlight: {state: 'on', attributes: {rgb_color: [255, 0, 0], brightness: 128}}
    ignore_changes:
      light.tv_backlight: [hs_color, xy_color]
  - sentences:
      - start the coffee maker
      - turn on the coffee machine
      - power up the espresso machine
      - if it's below 10 degrees outside turn on the coffee machine
      - turn on the coffee machine if the garage door is closed
    expect_changes:
      switch.coffee: {state: 'on'}
  - sentences:
      - turn off the heater
      - switch off the space heater
    expect_changes:
      switch.heater: {state: 'off'}
  - sentences:
      - run the pool pump
      - turn on the pump
      - start the pool pump
      - turn on the desk lamp and the patio lights, never mind, start the pump
      - don't open the garage door, just turn on the pool pump
      - why don't you turn on the pool pump
    expect_changes:
      switch.pump: {state: 'on'}
  - sentences:
      - speed up the ceiling fan
      - turn the ceiling fan up
      - set the bedroom fan to 75%
      - increase the fan speed in the master bedroom
    expect_changes:
      fan.master: {attributes: {percentage: 75}}
  - sentences:
      - stop the ceiling fan and start the desk fan
      - turn off the sealing fan, then turn on the fan in the study
      - turn off the ceiling fan turn on the desk fan
    expect_changes:
      fan.master: {state: 'off', attributes: {percentage: 0}}
      fan.study: {state: 'on', attributes: {percentage: 50}}
  - sentences:
      - close the blinds in the living room
      - lower the living room shades
      - shut both blinds
      - close the left and right blinds
      - pull down the living room blinds
    expect_changes:
      cover.left: {state: closed, attributes: {current_position: 0}}
      cover.right: {state: closed, attributes: {current_position: 0}}
  - sentences:
      - close the left blind halfway
      - set the left blind to fifty percent
      - open the left blind half way
    expect_changes:
      cover.left: {attributes: {current_position: 50}}
  - sentences:
      - open the drapes
      - open the bedroom curtains
      - open up the curtains in the master bedroom
      - raise the master bedroom blinds
    expect_changes:
      cover.master: {state: open, attributes: {current_position: 100}}
  - sentences:
      - open the garage
      - open the garage door
      - can you open up the garage door?
    expect_changes:
      cover.garage: {state: open}
  - sentences:
      - lock the front door
      - lock all the doors
      - lock the doors
      - lock up
      - lock the house
      - secure the entry
      - lock all the locks please
      - lock everything
      - make sure the front door is locked
    expect_changes:
      lock.entry: {state: locked}
  - sentences:
      - unlock the back door
      - unlock the rear door
      - unlock the kitchen door
    expect_changes:
      lock.rear: {state: unlocked}
  - sentences:
      - turn on the sprinklers
      - water the backyard
      - water the lawn
      - start the irrigation
      - open the sprinkler valve
      - start watering the garden
    expect_changes:
      valve.sprinklers: {state: open}
  - sentences:
      - set the thermostat to 22
      - set the temperature to twenty two degrees
      - turn the heat up to 22
      - raise the temperature by two degrees
      - make it 22 degrees in the living room
      - nest 22 degrees
      - set the living room to 22
    expect_changes:
      climate.nest: {attributes: {temperature: 22}}
  - sentences:
      - turn up the heat
      - make it warmer
      - warm up the living room
      - turn the thermostat up a bit
      - raise the temperature by a degree
    expect_changes:
      climate.nest: {attributes: {temperature: 21}}
  - sentences:
      - switch the thermostat to cool
      - put the nest in cooling mode
      - turn on the air conditioning
      - set the hvac mode to cool
    expect_changes:
      climate.nest: {state: cool}
  - sentences:
      - turn off the thermostat
      - turn the nest off
    expect_changes:
      climate.nest: {state: 'off'}
  - sentences:
      - pause
      - pause the music
      - stop the music
      - pause the sonos
      - pause the kitchen speaker
      - stop playing music in the kitchen
      - pause playback
    expect_changes:
      media_player.sonos: {state: paused}
  - sentences:
      - resume the TV
      - unpause the television
      - play the tv
      - continue playing on the Samsung
    expect_changes:
      media_player.tv: {state: playing}
  - sentences:
      - next song
      - skip this track
      - play the next song in the kitchen
      - skip
      - next track on the sonos
    expect_changes:
      media_player.sonos: {attributes: {media_track: 4}}
  - sentences:
      - previous track
      - go back to the last song
      - play the previous song on the kitchen speaker
      - go back a track
    expect_changes:
      media_player.sonos: {attributes: {media_track: 2}}
  - sentences:
      - turn up the music
      - turn the sonos up
      - set the kitchen volume to 50
      - increase the volume in the kitchen
      - make the music louder
      - sonos volume half
    expect_changes:
      media_player.sonos: {attributes: {volume_level: 0.5}}
  - sentences:
      - mute the tv
      - silence the television
      - turn off the sound on the TV
    expect_changes:
      media_player.tv: {attributes: {is_volume_muted: true}}
  - sentences:
      - tv off
      - shut down the television
      - power off the samsung
    expect_changes:
      media_player.tv: {state: 'off'}
    ignore_changes:
      media_player.tv: [volume_level, is_volume_muted, media_track]
  - sentences:
      - start the vacuum
      - start vacuuming
      - vacuum the living room
      - tell dusty to start cleaning
      - run the robot vacuum
      - clean the house
      - have dusty clean the living room
    expect_changes:
      vacuum.dusty: {state: cleaning}
  - sentences:
      - send the vacuum home
      - dock the vacuum
      - tell dusty to go back to the dock
      - return the vacuum to its base
      - send dusty back
      - stop vacuuming and return to base
    setup:
      vacuum.dusty: {state: cleaning}
    expect_changes:
      vacuum.dusty: {state: returning}
  - sentences:
      - set the humidifier to 55%
      - set the humidity in the kids room to 55 percent
    expect_changes:
      humidifier.kids: {attributes: {humidity: 55}}
  - sentences:
      - arm the security system
      - arm the home alarm in away mode
    expect_changes:
      alarm_control_panel.home: {state: armed_away}
  - sentences:
      - arm the alarm for the night
      - set the security system to night mode
    expect_changes:
      alarm_control_panel.home: {state: armed_night}
