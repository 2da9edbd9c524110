"""Kernel sensor drivers, filtering and GPIO."""
