"""Choosing, fetching and running model files."""
