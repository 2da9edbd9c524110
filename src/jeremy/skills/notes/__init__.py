"""The user's folder of Markdown and text files: answering from it, and writing to it."""
