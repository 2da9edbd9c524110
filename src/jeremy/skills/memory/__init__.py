"""Remembering in conversation: what to keep, how to answer from it, and how to forget it."""
