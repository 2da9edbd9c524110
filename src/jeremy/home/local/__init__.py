"""The sensors, inputs and relays that are wired to this machine, as part of the home."""
