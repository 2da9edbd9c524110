"""From what is asked of a device to its service calls, their reversal, and their words."""
