"""A note's words, as they are read aloud."""

import re

_ADDRESS = re.compile(r" \(https?://\S*\)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")


def without_addresses(words: str) -> str:
    """A link's words are enough to hear."""
    return _ADDRESS.sub("", words)


def sentences_of(words: str) -> list[str]:
    return _SENTENCE_END.split(words)
