"""Starts music, radio and apps on the home's players, and moves them between rooms."""
