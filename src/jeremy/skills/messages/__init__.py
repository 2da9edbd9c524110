"""Passes words on to the other rooms, and to people's phones."""
