"""The trained parser: a classifier for the intent and its choices, and taggers for its slots."""
