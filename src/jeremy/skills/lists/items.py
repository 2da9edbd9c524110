"""The items of a list: as they are said, and as the home keeps them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from jeremy.home.model import Home
from jeremy.language.keywords import keywords, mentions
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import tidy
from jeremy.language.tokens import bare_words, scan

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


def as_written(matched: str, sentence: str) -> str:
    """The matched words with the commas, spaces and case that the matcher dropped."""
    pattern = r"\W*".join(map(re.escape, "".join(matched.split())))
    found = re.search(pattern, tidy(sentence), re.IGNORECASE)
    return found[0] if found else matched


def split_items(said: str, language: str) -> list[str]:
    """ "Eggs, milk and bread" is three items, and "call mum and dad" is one."""
    data = BOOK.data(language)
    said = re.split("|".join(map(re.escape, data["corrections"])), said, flags=re.IGNORECASE)[-1]
    kept = "|".join(map(re.escape, data["pairs"]))
    separator = "|".join(map(re.escape, data["separators"]))
    items, start = [], 0
    for found in re.finditer(rf"{kept}|\d,\d|({separator})", said, re.IGNORECASE):
        before, after = said[start : found.start()], said[found.end() :]
        joined = _starts_with_verb(before, language) and not _starts_with_verb(after, language)
        if found[1] and before.strip() and not joined:
            items.append(before)
            start = found.end()
    gap = "" if language == "zh" else " "
    lead = re.compile(rf"^(?:(?:{'|'.join(data['trim'])}){gap})+(?=.)", re.IGNORECASE)
    trimmed = (lead.sub("", item.strip(" ,")) for item in (*items, said[start:]))
    return list(dict.fromkeys(filter(None, trimmed)))


def _starts_with_verb(text: str, language: str) -> bool:
    words = bare_words(text)
    words = words[1:] if words[:1] == ("and",) else words
    verbs = map(bare_words, BOOK.data(language)["verbs"])
    return any(words[: len(verb)] == verb for verb in verbs)


def find_items(said: str, items: Sequence[Item]) -> list[Item]:
    """The item that is so called, or else those that have all of these words."""
    same = [item for item in items if bare_words(item.summary) == bare_words(said)]
    words = keywords(scan(said))
    holding = [
        item
        for item in items
        if words and all(mentions(item.summary, word, loosely=False) for word in words)
    ]
    found = same[:1] or holding
    return [item for item in found if not item.done] or found
