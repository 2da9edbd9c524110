"""The real Home Assistant: a live copy of what it exposes, and the calls that go to it."""
