"""The items of a list, as the home keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass

from jeremy.home.model import Home
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.search import bare_words, holds, keywords

BOOK = Phrasebook("lists")


@dataclass(frozen=True)
class Item:
    summary: str
    key: str  # What a service call takes: its id, or its summary if it has none.
    done: bool
    due: str


async def fetch_items(home: Home, entity_id: str) -> list[Item]:
    response = await home.fetch(
        entity_id, "todo.get_items", {"status": ["needs_action", "completed"]}
    )
    return [
        Item(
            item["summary"],
            item.get("uid") or item["summary"],
            item["status"] == "completed",
            str(item.get("due") or ""),
        )
        for item in response["items"]
    ]


def listed_words(key: str) -> list[str]:
    return [word for language in LANGUAGES for word in BOOK.data(language)[key]]


def count_items(count: int, language: str) -> str:
    return BOOK.say(language, "one_item" if count == 1 else "items", count=count)


def real_items(said: Sequence[str]) -> tuple[str, ...]:
    """Each once, and without those that only point, as "this item" does."""
    vague = listed_words("any_item")
    fluent = map(_without_hesitations, said)
    by_words = {bare_words(each): each for each in fluent if keywords(each, ignoring=vague)}
    return tuple(by_words.values())


def _without_hesitations(said: str) -> str:
    sounds = listed_words("hesitations")
    return " ".join(word for word in said.split() if word.strip(",.").lower() not in sounds)


def namesakes(said: str, items: Sequence[Item]) -> list[Item]:
    return [item for item in items if bare_words(item.summary) == bare_words(said)]


def find_items(said: str, items: Sequence[Item]) -> list[Item]:
    """The item that is so called, or else those that have all of these words. Open ones first."""
    for done in (False, True):
        some = [item for item in items if item.done == done]
        holding = [item for item in some if holds(item.summary, keywords(said))]
        if found := namesakes(said, some)[:1] or holding:
            return found
    return []
