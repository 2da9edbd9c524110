"""Makes the weights that Jeremy ships with, from its examples and public requests."""
