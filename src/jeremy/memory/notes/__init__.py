"""The one reader of Markdown and text files, for importing and for the notes folder."""

from jeremy.memory.notes.markup import decode
from jeremy.memory.notes.outline import Note, read_notes, with_subject

__all__ = ["Note", "decode", "read_notes", "with_subject"]
