"""Reads MASSIVE and TOPv2, and maps their labels to intents as `public/*.yaml` say."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from jeremy.language.patterns import Span
from jeremy.understanding.slots import chosen_slots, tagged_slots
from training.examples import Example, check, intent_classes

MAPPINGS = Path(__file__).with_name("public")
_UNKNOWN = "unknown"  # In the place of a field, it keeps rows with that slot from the tagger.
_MASSIVE_SLOT = re.compile(r"\[(\w+) : ([^\]]*)\]")


class Row(NamedTuple):
    text: str
    label: str
    slots: tuple[tuple[str, Span], ...] | None  # None where the markup isn't of the same words.


def read_rows(path: Path) -> Iterator[Row]:
    for line in path.read_text("utf-8").splitlines():
        row = json.loads(line)
        markup = row["slots"]
        pieces = _top_pieces(markup) if markup.startswith("[IN:") else _massive_pieces(markup)
        yield Row(row["text"], row["label"], _align(row["text"], pieces))


def read_mapping() -> dict[str, dict[str, Any]]:
    """By label: its `intent` (always a list of candidates here), `slots` and `values`.

    `bare` lists the candidates that take only rows with no slot, and learn no tags from them.
    """
    mapping: dict[str, dict[str, Any]] = {}
    for path in sorted(MAPPINGS.glob("*.yaml")):
        for label, entry in (yaml.load(path.read_bytes(), yaml.BaseLoader) or {}).items():
            if label in mapping:
                raise ValueError(f"{path}: {label} is mapped twice.")
            names = [entry["intent"]] if isinstance(entry["intent"], str) else entry["intent"]
            for name in names:
                check(Example("", name))
            mapping[label] = entry | {"intent": names}
    return mapping


def as_example(row: Row, intent: str, entry: Mapping[str, Any]) -> Example:
    kind, slots = intent_classes()[intent], None
    if "slots" in entry and row.slots is not None:
        names = entry["slots"]
        renamed = [(names.get(s, names.get(s.partition("/")[0])), span) for s, span in row.slots]
        if all(slot != _UNKNOWN for slot, _ in renamed):
            slots = tuple((slot, span) for slot, span in renamed if slot in tagged_slots(kind))
    if intent in entry.get("bare", ()):
        first = as_example(row, entry["intent"][0], entry)
        return Example(row.text, intent, None) if first.slots == () else first
    values = entry.get("values", {}).items()
    choices = tuple((slot, value) for slot, value in values if slot in chosen_slots(kind))
    return check(Example(row.text, intent, slots, choices))


def _massive_pieces(markup: str) -> Iterator[tuple[str, str]]:
    parts = _MASSIVE_SLOT.split(markup)
    yield "", parts[0]
    for at in range(1, len(parts), 3):
        yield parts[at], parts[at + 1]
        yield "", parts[at + 2]


def _top_pieces(markup: str) -> Iterator[tuple[str, str]]:
    """Only the outermost slots. One that holds an intent is named as `ALARM_NAME/GET_TIME`."""
    depth, slot, words = 0, "", ""
    for word in markup.split():
        opens = word.startswith(("[IN:", "[SL:"))
        if opens or word == "]":
            depth += 1 if opens else -1
            if (opens and depth == 2) or (not opens and depth < 2):
                yield slot, words
                slot, words = word[4:], ""
            elif opens and depth == 3:
                slot += f"/{word[4:]}"
        else:
            words += word


def _align(text: str, pieces: Iterator[tuple[str, str]]) -> tuple[tuple[str, Span], ...] | None:
    """The markup spaces its words differently from the text."""
    places = [at for at, character in enumerate(text) if not character.isspace()]
    slots, seen = [], ""
    for slot, words in pieces:
        start = len(seen)
        seen += "".join(words.split())
        if slot and start < len(seen) <= len(places):
            slots.append((slot, (places[start], places[len(seen) - 1] + 1)))
    return tuple(slots) if seen.lower() == "".join(text.lower().split()) else None
