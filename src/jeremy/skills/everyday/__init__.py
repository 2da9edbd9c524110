"""The time, the date, sums, units and small talk."""
