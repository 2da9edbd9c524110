"""Reads the answers to "which one?" and "what colour?"."""

from collections.abc import Sequence
from dataclasses import replace

from jeremy.core.turn import Turn
from jeremy.home.changes.order import Order
from jeremy.home.changes.phrases import table
from jeremy.home.model import Entity
from jeremy.home.names import Names, Resolution
from jeremy.home.names.kinds import KINDS
from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.understanding.exact.devices.grammar import glean, readings


class PhraseAnswers:
    def __init__(self, names: Names) -> None:
        self._names = names

    def choice(self, turn: Turn, entities: Sequence[Entity]) -> Resolution | None:
        words = [word for word in words_of(turn.text) if word not in PUNCTUATION]
        kept = [piece for piece in table("choices").scan(words) if piece[2] != "filler"]
        if not kept:
            return None
        meaning = kept[0][2] if len(kept) == 1 else None
        if meaning in ("all", "none"):
            return Resolution(tuple(entities) if meaning == "all" else ())
        if meaning and int(meaning) < len(entities):
            return Resolution((entities[int(meaning)],))
        ids = {entity.id for entity in entities}
        for said in (words, [word for start, end, _ in kept for word in words[start:end]]):
            found = self._names.resolve(
                " ".join(said), fits=lambda e: e.id in ids, assume=tuple(KINDS)
            )
            if found.entities and not found.doubtful:
                return found
        return None

    def value(self, turn: Turn, order: Order) -> Order | None:
        said, unread = glean(words_of(turn.text))
        if unread or said.act or not said.has_value():
            return None
        return replace(
            said.done_to(order), property=said.property or order.property, kind=order.kind
        )

    def could_be_a_name(self, words: str, language: str) -> bool:
        found = readings(words_of(words), self._names.index)
        return bool(found) and not found[0].act and mood.is_command(words, language)
