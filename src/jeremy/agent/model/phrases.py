"""Finds the stretches of a clause that could be a device's name, and how firmly they are meant."""

from collections.abc import Iterator
from dataclasses import dataclass

from jeremy.agent.model.cues import BOOK, cues, without_openers
from jeremy.home.names import Names
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import listed, read, rewrites, stem
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.text import HAN

Words = tuple[str, ...]
_MAX_WORDS = 12


@dataclass(frozen=True)
class Phrase:
    words: Words
    described: bool  # A strange word describes it: "the disco light" isn't the only light there is.
    placed: bool  # A strange place follows, as in "the light in the treehouse".
    aside: bool  # The verb isn't about it, as in "the gadget behind the TV".
    compound: bool  # It is only the start of a name, as in "the TV remote".

    @property
    def text(self) -> str:
        return joined(self.words)


def joined(words: Words) -> str:
    return (
        "".join(word if HAN.match(word) else f" {word} " for word in words)
        .replace("  ", " ")
        .strip()
    )


def is_plain(word: str) -> bool:
    """An article, a preposition or the like."""
    return word in BOOK.data("en")["plain_words"] or word in PUNCTUATION


def find_phrases(text: str, names: Names) -> Iterator[Phrase]:
    """Each run of words that the home's names have, trimmed to the longest stretch that is one."""
    words = words_of(text)
    stems = [stem(word) for word in words]
    first: int | None = None
    for start, end, meaning in [*rewrites().scan(stems), (len(words), len(words), None)]:
        if start < end and (meaning is not None or _is_known(stems[start], names)):
            if first is None and meaning != "skip" and not _is_the_verb(words, start, end):
                first = start
        elif first is not None:
            if phrase := _phrase(words, first, min(start, first + _MAX_WORDS), names):
                yield phrase
            first = None


def _phrase(words: Words, first: int, last: int, names: Names) -> Phrase | None:
    placed = last < len(words) and is_plain(words[last - 1])
    while last > first and is_plain(words[last - 1]):
        last -= 1
    start, end = _stretch(words, first, last, names)
    if start == end:
        return None
    latin = not HAN.match(words[first])
    described = latin and first > 1 and not is_plain(words[first - 1])
    # A room that was trimmed off has no such device, so this is another room's.
    described |= _rooms(words[first:last], names) != _rooms(words[start:end], names)
    before = without_openers(list(words[:start]))[1:]
    strange = latin and not all(map(_can_surround, before))
    compound = latin and not all(map(_can_surround, words[end : end + 1]))
    beside = "beside" in cues(joined((*words[:start], "#", *words[end:])), "moods")
    return Phrase(words[start:end], described, placed, strange or beside or compound, compound)


def _stretch(words: Words, first: int, last: int, names: Names) -> tuple[int, int]:
    """The longest that finds a device; else the longest that at least speaks of one."""
    spans = [(a, b) for a in range(first, last)[:3] for b in range(last, a, -1)[:4]]
    spans = [(a, b) for a, b in spans if not is_plain(words[a]) and not is_plain(words[b - 1])]
    lacking = None
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        meant = names.resolve(joined(words[start:end]), fuzzy=False)
        found = bool(meant.entities) and (meant.named or meant.kind is not None)
        if found or (meant.kind and meant.unknown_room):
            return start, end
        lacking = lacking or ((start, end) if meant.kind else None)
    return lacking or (first, first)


def _can_surround(word: str) -> bool:
    if is_plain(word) or word[-1].isdigit() or word in BOOK.data("en")["links"]:
        return True
    return bool(cues(word, "deeds") or cues(word, "amounts"))


def _rooms(words: Words, names: Names) -> list[object]:
    return [place for *_, place in names.index.places.scan(read(joined(words)).terms) if place]


def _is_known(term: str, names: Names) -> bool:
    index = names.index
    return any(term in known for known in (index.stems, index.having, KINDS, listed("rooms")))


def _is_the_verb(words: Words, start: int, end: int) -> bool:
    """In "switch off the fan" and "lock the door", the first word is no kind of device."""
    before, with_it = (cues(joined(words[:upto]), "moods") for upto in (start, end))
    return end - start == 1 and "verb" in with_it - before
