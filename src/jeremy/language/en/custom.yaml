replies:
  done: Done.
  guest: That isn't available while guest mode is on.
  down: I can't reach Home Assistant, so I haven't done that.
  token: Home Assistant refuses my token, so I haven't done that.
  unsure: Home Assistant didn't confirm that, so I can't tell whether it happened.
  failed: Home Assistant couldn't do that.
  gone: Home Assistant no longer knows that sentence.
