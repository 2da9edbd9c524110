"""The ways in. Each turns its input into a Request for the one agent."""
