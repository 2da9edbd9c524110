"""Patterns that find phrases inside a sentence, written in a language's data files.

A pattern is a regular expression with four additions. `<name>` is one of the file's `patterns`, or
any key of one of its `words` tables. `<field=name>` also captures what that matched. A space is
white space, and `_` is optional white space.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from jeremy.language.text import simplified

Span = tuple[int, int]
_REFERENCE = re.compile(r"<(?:([a-z]+)=)?([a-z-]+)>")
_PLAIN_GROUP = re.compile(r"(?<!\\)\((?!\?)")
_MARKS = str.maketrans("’‘–—−", "''---")
# A match neither starts nor ends inside a Latin word or a figure.
_START = r"(?!(?<=[a-z0-9])[a-z0-9])(?!(?<=\d[.:/])\d)"
_END = r"(?!(?<=[a-z0-9])[a-z0-9])(?!(?<=\d)[.:/]\d)"


def fold_in_place(text: str) -> str:
    """Lower case, plain widths and simplified script, with every character where it was."""
    if text.isascii():
        return text.lower()
    folded = (unicodedata.normalize("NFKC", each).lower() for each in text.replace("º", "°"))
    plain = "".join(new if len(new) == 1 else old for old, new in zip(text, folded, strict=True))
    simple = simplified(plain)
    return (simple if len(simple) == len(plain) else plain).translate(_MARKS)


def cut(text: str, spans: Iterable[Span]) -> str:
    """The text without these parts of it."""
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return " ".join(text.split()).strip(" ,，、")


class Patterns:
    """The patterns and word tables of some data files."""

    def __init__(self, *files: Mapping[str, Any]) -> None:
        self._named: dict[str, str] = {}
        self._tables: dict[str, list[tuple[re.Pattern[str], Any]]] = {}
        self._serial = count()
        for file in files:
            self._named |= file.get("patterns", {})
            for name, table in file.get("words", {}).items():
                self._named[name] = "|".join(table)
                self._tables[name] = [
                    (re.compile(self._expand(words)), value) for words, value in table.items()
                ]

    def compile(self, pattern: str, *, bounded: bool = True) -> re.Pattern[str]:
        source = self._expand(pattern)
        return re.compile(f"{_START}(?:{source}){_END}" if bounded else source)

    def captures(self, found: re.Match[str], original: str | None = None) -> dict[str, Any]:
        """Each captured field: its value in its word table, or else its text, as in `original`."""
        fields = {}
        for group, text in found.groupdict().items():
            if text is not None:
                field, name, _ = group.split("__")
                table = self._tables.get(name.replace("_", "-"), [])
                said = (original or found.string)[slice(*found.span(group))]
                fields[field] = next((v for words, v in table if words.fullmatch(text)), said)
        return fields

    def _expand(self, pattern: str) -> str:
        spaced = pattern.replace(" ", r"\s+").replace("_", r"\s*")
        return _REFERENCE.sub(self._reference, _PLAIN_GROUP.sub("(?:", spaced))

    def _reference(self, found: re.Match[str]) -> str:
        field, name = found.groups()
        body = self._expand(self._named[name])
        if field is None:
            return f"(?:{body})"
        return f"(?P<{field}__{name.replace('-', '_')}__{next(self._serial)}>{body})"
