"""Reads the answer to "which one?"."""

from collections.abc import Sequence
from functools import cache

from jeremy.home.model import Entity
from jeremy.home.names import Names, Resolution
from jeremy.home.names.kinds import KINDS
from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.control.grammar import BOOK


@cache
def _answers() -> Lexicon[str]:
    lexicon: Lexicon[str] = Lexicon()
    for language in LANGUAGES:
        for meaning, templates in BOOK.data(language)["choices"].items():
            for phrase in expand(templates):
                lexicon.add(words_of(phrase), meaning)
    return lexicon


def read_choice(text: str, entities: Sequence[Entity], names: Names) -> Resolution | None:
    """None if this is no answer, and no entities if it is "neither"."""
    words = [word for word in words_of(text) if word not in PUNCTUATION]
    kept = [piece for piece in _answers().scan(words) if piece[2] != "filler"]
    if not kept:
        return None
    meaning = kept[0][2] if len(kept) == 1 else None
    if meaning in ("all", "none"):
        return Resolution(tuple(entities) if meaning == "all" else ())
    if meaning and int(meaning) < len(entities):
        return Resolution((entities[int(meaning)],))
    ids = {entity.id for entity in entities}
    for said in (words, [word for start, end, _ in kept for word in words[start:end]]):
        found = names.resolve(" ".join(said), fits=lambda e: e.id in ids, assume=tuple(KINDS))
        if found.entities and not found.doubtful:
            return found
    return None
