"""The user's own sentences: those of intents.yaml, and those written in Home Assistant."""
