"""Chooses the implementations and joins them: one module for each part."""
