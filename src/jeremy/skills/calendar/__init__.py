"""The calendars that the home exposes."""
