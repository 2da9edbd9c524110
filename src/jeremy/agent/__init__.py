"""The turn: understand, pass the gate, run tools, reply."""
