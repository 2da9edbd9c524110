"""Words: a folder of data for each language, and the code that reads it."""
