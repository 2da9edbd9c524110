"""Whole sentences that hold free text, such as a reminder's, which has to come out as it went in.

A topic's file lists `sentences` by intent, in the syntax of `patterns.py`. `manners.yaml` has the
politeness that may stand around any of them.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from jeremy.language import numbers
from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.language.phrasebook import Phrasebook

MAX_CHARS = 600
_MANNERS = Phrasebook("manners")
_ENDS = " ,.!?;:。"


class Reading(NamedTuple):
    intent: str
    slots: dict[str, Any]


class Sentences(Phrasebook):
    """One topic's sentences, with its replies."""

    def __init__(self, topic: str) -> None:
        super().__init__(topic)
        self._patterns: dict[str, Patterns] = {}
        self._compiled: dict[tuple[str, str], re.Pattern[str]] = {}

    def read(self, text: str, language: str, *intents: str) -> Iterator[Reading]:
        """Every way in which the whole text is a sentence of these intents, in their order."""
        if len(text) > MAX_CHARS:
            return
        text = self.bare(text, language)
        folded = fold_in_place(text)
        for intent in intents:
            for sentence in self.data(language)["sentences"][intent]:
                if found := self._compile(sentence, language).fullmatch(folded):
                    yield Reading(intent, self._table(language).captures(found, text))

    def first(self, text: str, language: str, *intents: str) -> Reading | None:
        return next(self.read(text, language, *intents), None)

    def find(self, name: str, text: str, language: str) -> list[re.Match[str]]:
        """Every place where one of the file's `patterns` or `words` occurs."""
        return list(self._compile(f"<{name}>", language).finditer(fold_in_place(text)))

    def value(self, name: str, text: str, language: str) -> Any:
        """What one of the file's `words` tables gives for the whole text, or None."""
        found = self._compile(f"<value={name}>", language).fullmatch(fold_in_place(text).strip())
        return self._table(language).captures(found)["value"] if found else None

    def bare(self, text: str, language: str) -> str:
        """Without the politeness and punctuation at either end."""
        folded = fold_in_place(text)
        start = len(folded) - len(folded.lstrip(_ENDS))
        end = len(folded.rstrip(_ENDS))
        opening = self._compile("<opening>", language, bounded=False)
        while (found := opening.match(folded, start, end)) and found.end() < end:
            start = found.end()
        closing = self._compile("<closing>$", language, bounded=False)
        while found := closing.search(folded, start + 1, end):
            end = found.start()
        return text[start:end]

    def warm(self, language: str) -> None:
        """Compile now, so that no turn has to."""
        for sentences in self.data(language)["sentences"].values():
            for sentence in sentences:
                self._compile(sentence, language)
        for name in self.data(language)["patterns"]:
            self._compile(f"<{name}>", language)

    def _table(self, language: str) -> Patterns:
        if language not in self._patterns:
            files = (book.data(language) for book in (numbers.BOOK, _MANNERS, self))
            self._patterns[language] = Patterns(*files)
        return self._patterns[language]

    def _compile(self, pattern: str, language: str, *, bounded: bool = True) -> re.Pattern[str]:
        key = pattern, language
        if key not in self._compiled:
            self._compiled[key] = self._table(language).compile(pattern, bounded=bounded)
        return self._compiled[key]
