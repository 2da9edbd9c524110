"""What the skills that read the weather, calendars and lists have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from jeremy.core.turn import Turn
from jeremy.home.model import Entity
from jeremy.language.times import Mention, Prefer, cut, find_times
from jeremy.language.tokens import Phrases, bare_words

T = TypeVar("T")


def name_table(entities: Iterable[Entity]) -> Phrases:
    """Their names and aliases, with the tag `entity:ID`."""
    return {
        bare_words(name): (f"entity:{entity.id}",)
        for entity in entities
        for name in (entity.name, *entity.aliases)
    }


def take_time(turn: Turn, prefer: Prefer) -> tuple[str, Mention | None]:
    """The sentence without its time, if it names exactly one, and that time. "Now" is none."""
    found = find_times(turn.text, turn.locale, turn.now, prefer)
    found = [mention for mention in found if not mention.is_now and not mention.repeat]
    return (cut(turn.text, [found[0].phrase]), found[0]) if len(found) == 1 else (turn.text, None)


@dataclass(frozen=True)
class Thread(Generic[T]):
    """What a skill keeps of one turn, so that the very next one can follow it up."""

    key: str

    def keep(self, turn: Turn, value: T) -> None:
        turn.conversation.focus[self.key] = (turn.request.text, turn.text, value)

    def last(self, turn: Turn) -> T | None:
        exchanges = turn.conversation.exchanges
        if not exchanges or self.key not in turn.conversation.focus:
            return None
        *heard, value = turn.conversation.focus[self.key]
        kept: T = value
        return kept if exchanges[-1].heard in heard else None
