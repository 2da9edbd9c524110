"""Questions about the calendars that the home exposes."""
