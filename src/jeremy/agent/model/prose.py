"""The model's own words, cut into sentences and screened before anybody hears them."""

import re
from collections.abc import AsyncGenerator, AsyncIterator

from jeremy.language.numbers import find_numbers
from jeremy.language.text import fold
from jeremy.memory.words import terms

# A stop ends a sentence only before a space, and not after an initial, a title or a list number.
_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[DMS]r)(?<!\bMrs)(?<!\b[SM]t)(?<!\b[ei]\.[ge])(?<!\bvs)(?<!^\d)"
    r"[.!?]+[\"”')]*(?=\s)|[。！？]+[”）]*|\n"
)
_MACHINE_TALK = re.compile(
    r"[{}]|```|</?[A-Za-z_|]|\"\w+\"\s*:|^\s*\[|\b[a-z_]{3,}\.[a-z]+_\w+|\b\w+_\w+\("
)
_DECORATION = re.compile(r"\*\*|__|(?<!`)`(?!`)|^\s*(?:#+|[-*•])\s+")
_THINKING = re.compile(r"\A\s*<think>.*?</think>\s*", re.DOTALL)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
_FINISHED = tuple('.!?。！？"”)')
_MAX_UNFINISHED_CHARS = 200
_KNOWN_SHARE = 0.5


async def sentences(pieces: AsyncIterator[str]) -> AsyncGenerator[str, None]:
    """Each sentence as soon as it ends. What the token limit cut off is dropped."""
    text, any_said = "", False
    async for piece in pieces:
        text = _THINKING.sub("", text + piece).lstrip()
        while not text.startswith("<think>") and (end := _END.search(text)):
            sentence, text = _plain(text[: end.end()]), text[end.end() :].lstrip()
            if sentence:
                any_said = True
                yield sentence
    last = _plain(text)
    if last.endswith(_FINISHED) or (not any_said and 0 < len(last) < _MAX_UNFINISHED_CHARS):
        yield last


def _plain(sentence: str) -> str:
    return " ".join(_DECORATION.sub("", sentence).split())


def is_machine_talk(sentence: str) -> bool:
    """JSON, markup, code or an entity id."""
    return bool(_MACHINE_TALK.search(sentence))


def is_backed(sentence: str, sources: str, language: str) -> bool:
    """Whether the sources hold every number and name in it, and half of its other words."""

    def numbers(text: str) -> set[float]:
        return {abs(number.value) for number in find_numbers(text, language)} - {1}

    known, said = set(terms(sources)), [term for term in terms(sentence) if not term.isdigit()]
    return (
        numbers(sentence) <= numbers(sources)
        and all(fold(name) in fold(sources) for name in _NAME.findall(sentence))
        and sum(term in known for term in said) >= _KNOWN_SHARE * len(said)
    )
