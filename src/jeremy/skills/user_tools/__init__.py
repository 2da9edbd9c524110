"""The user's own tools: the typed functions in a folder of Python files."""
