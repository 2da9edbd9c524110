"""The weather now and its forecast, from a weather entity."""
