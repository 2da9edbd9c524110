"""Errors, status details and remedies, in the reader's language.

The code writes them in English, which the log keeps. `LANGUAGE/messages.yaml` has each of their
sentences, less its full stop, with `{}` where a value goes. A value may itself be a message.
"""

import re
from functools import cache

from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_sentences

_BOOK = Phrasebook("messages")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) +")
_MOST_CHARS = 4000
_MOST_NESTED = 5
_MOST_JOINED = 3  # A value, such as the file name "Dr. Who.md", can look like a sentence's end.


def sentences(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text.strip())


def translate(text: str, language: str) -> str:
    """What the catalogue lacks, such as another program's own words, stays as it is."""
    if not _catalogue(language) or len(text) > _MOST_CHARS:
        return text
    return _translate(text, language, _MOST_NESTED)


def _translate(text: str, language: str, depth: int) -> str:
    left, done = sentences(text), []
    while left and depth:
        for count in range(1, min(len(left), _MOST_JOINED) + 1):
            if found := _sentence(" ".join(left[:count]), language, depth):
                break
        else:
            count, found = 1, f"{left[0]} "
        done.append(found)
        del left[:count]
    return join_sentences(done, language).rstrip() if depth else text


def _sentence(sentence: str, language: str, depth: int) -> str | None:
    bare = sentence.removesuffix(".")
    for pattern, template in _catalogue(language):
        if found := pattern.fullmatch(bare):
            values = (_translate(value, language, depth - 1) for value in found.groups())
            full_stop = _BOOK.data(language)["full_stop"] if bare != sentence else ""
            return f"{template.format(*values).removesuffix(full_stop)}{full_stop}"
    return None


@cache
def _catalogue(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The templates with the most words of their own come first."""
    book = _BOOK.data(language)
    entries: dict[str, str] = book["sentences"] | book["borrowed"]
    keys = sorted(entries, key=lambda key: -len(key.replace("{}", "")))
    return [(_pattern(key), entries[key]) for key in keys]


def _pattern(key: str) -> re.Pattern[str]:
    """Each value but the last ends at the first chance, so that no text takes long to match."""
    first, *rest = map(re.escape, key.split("{}"))
    middle = "".join(f"(?>(.+?){words})" for words in rest[:-1])
    return re.compile(f"{first}{middle}(.+){rest[-1]}" if rest else first, re.DOTALL)
