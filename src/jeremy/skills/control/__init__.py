"""Commands to the home: reading them, choosing services, carrying them out, and undoing them."""
