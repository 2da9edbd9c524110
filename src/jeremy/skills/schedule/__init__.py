"""Timers, alarms, reminders, delayed commands and watches."""
