# Model-labelled. These stay in the set whether or not they pass.
tests:
  - sentences:
      - change the lamp from 40% to 50%
      - Put the arc lamp halfway between off and full
    expect_changes: {light.arc: {attributes: {brightness: 128}}}
    context_device: lounge
  - sentences:
      - The arc lamp can go off now
      - I've had enough of the arc lamp, get rid of it
      - Arc lamp off, and I mean now
    expect_changes: {light.arc: {state: 'off'}}
    context_device: lounge
  - sentences:
      - Any chance of the string lights on?
      - Those string lights out back, could you stick them on
    expect_changes: {light.string: {state: 'on'}}
  - sentences:
      - Make the Ecobee one and a half degrees warmer
      - Ecobee to twenty one point five
    expect_changes: {climate.ecobee: {attributes: {temperature: 21.5}}}
  - sentences:
      - Halve the volume on the Sonos
    expect_changes: {media_player.sonos: {attributes: {volume_level: 0.2}}}
  - sentences:
      - Lock whichever door is unlocked
    expect_changes: {lock.mud: {state: locked}}
  - sentences:
      - Turn off whatever's on in the nursery
    expect_changes: {light.night: {state: 'off'}}
  - sentences:
      - Is the freezer colder than it is outside?
    expect_response: ['yes']
  - sentences:
      - Who will I see at Cafe Roma?
    expect_response: [marco]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - next
      - add bananas to the grocery list?
      - lights
      - Barn door open?
      - string lights on the patio
      - coffee maker on the counter
    context_device: lounge
