"""Jeremy: a private voice assistant for one household."""
