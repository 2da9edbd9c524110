"""Routines: several steps under one name, taught by voice or written in YAML."""
