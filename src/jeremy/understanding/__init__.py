"""Reads words into typed intents. Nothing else looks at the words of a request."""
