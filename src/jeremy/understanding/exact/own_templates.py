"""Matches the templates that the user wrote, however many there are."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from hassil import Intents, RecognizeResult, recognize_best
from hassil.expression import Alternative, Expression, Group, TextChunk

from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import fold
from jeremy.understanding.exact.trimming import wordings
from jeremy.understanding.utterance import Utterance

T = TypeVar("T")
_COMMON = Phrasebook("common")


class OwnTemplates(Generic[T]):
    """Grammars, each with its owner. Making one parses them all, which blocks."""

    def __init__(self, grammars: Iterable[tuple[T, Intents]] = ()) -> None:
        self._grammars = [(owner, each, list(_expressions(each))) for owner, each in grammars]

    async def match(self, utterance: Utterance) -> list[tuple[T, RecognizeResult]]:
        """Best first: the most of the text, and then the least free text."""
        return await asyncio.to_thread(self._match, utterance) if self._grammars else []

    def _match(self, utterance: Utterance) -> list[tuple[T, RecognizeResult]]:
        letters = _letters(fold(utterance.text))
        likely = [
            (owner, grammar)
            for owner, grammar, expressions in self._grammars
            if any(_has_fixed_words(each, letters) for each in expressions)
        ]
        polite: list[str] = _COMMON.data(utterance.language)["skip_words"]
        for text in wordings(utterance.text, utterance.language) if likely else ():
            for skipped in (None, polite):
                matches = [
                    (owner, found)
                    for owner, grammar in likely
                    if (found := recognize_best(text, grammar, skip_words=skipped))
                ]
                if matches:
                    return sorted(matches, key=lambda match: _free_text_length(match[1]))
        return []


def _expressions(grammar: Intents) -> Iterator[Expression]:
    for intent in grammar.intents.values():
        yield from (sentence.expression for data in intent.data for sentence in data.sentences)


def _has_fixed_words(expression: Expression, letters: str) -> bool:
    """Far quicker than matching, and true of whatever could match."""
    if isinstance(expression, Group):
        enough = any if isinstance(expression, Alternative) else all
        return enough(_has_fixed_words(item, letters) for item in expression.items)
    if not isinstance(expression, TextChunk):
        return True
    words = expression.text.lower().split()
    if expression.text.isascii():
        return all(_letters(word) in letters for word in words)
    return all(letter in letters for letter in _letters("".join(words)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _free_text_length(found: RecognizeResult) -> int:
    return sum(len(entity.text) for entity in found.entities_list if entity.is_wildcard)
