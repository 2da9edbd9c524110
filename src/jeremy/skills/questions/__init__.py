"""Questions about the home: its states, its readings and their history."""
