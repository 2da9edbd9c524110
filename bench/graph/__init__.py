"""How many of the people and places in statements become nodes, and how many nodes are junk."""

import re
import tempfile
from collections import Counter
from datetime import UTC
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError

from jeremy.core.clock import SystemClock
from jeremy.core.errors import BadInputError, explain
from jeremy.language.phrasebook import LANGUAGES
from jeremy.memory.memory import Memory
from jeremy.memory.model import HOUSEHOLD, Draft, Kind, Node
from jeremy.memory.words import name_key

_KINDS = {"people": Kind.PERSON, "places": Kind.PLACE, "things": Kind.THING, "events": Kind.EVENT}
_OWNER = re.compile(r"^(?:(?:my|our|his|her|their) |.+?['’]s |.+?的|我们?家?)", re.IGNORECASE)


class Statement(BaseModel, coerce_numbers_to_str=True):
    text: str
    people: list[str] | None = None
    places: list[str] | None = None
    things: list[str] | None = None
    events: list[str] | None = None


async def run(data: Path | None) -> dict[str, Any]:
    folder = data or Path(__file__).parent
    files = {language: folder / f"named_{language}.yaml" for language in LANGUAGES}
    if not any(path.is_file() for path in files.values()):
        raise BadInputError(f"{folder} has no named_en.yaml or named_zh.yaml.")
    return {key: await _measure(_read(path)) for key, path in files.items() if path.is_file()}


def _read(path: Path) -> list[Statement]:
    try:
        return TypeAdapter(list[Statement]).validate_python(yaml.safe_load(path.read_bytes()))
    except ValidationError as error:
        raise BadInputError(f"{path}: {explain(error)}.") from None
    except yaml.YAMLError as error:
        raise BadInputError(f"{path} isn't YAML: {error}") from None


async def _measure(statements: list[Statement]) -> dict[str, Any]:
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        async with Memory.open(Path(folder), SystemClock(UTC)) as memory:
            for statement in statements:
                record = await memory.encode(Draft(content=statement.text))
                nodes = await memory.nodes_of(record.id)
                tally += score(statement, [n for n in nodes if n.name != HOUSEHOLD.name])

    def percent(part: int, whole: int) -> float | None:
        return round(100 * part / whole, 1) if whole else None

    named = tally["people"] + tally["places"]
    found = tally["people found"] + tally["places found"]
    return {
        "statements": len(statements),
        "people_and_places": named,
        "people_and_places_percent": percent(found, named),
        **{f"{key}_percent": percent(tally[f"{key} found"], tally[key]) for key in _KINDS},
        "right_kind_percent": percent(
            tally["right kind"], sum(tally[f"{k} found"] for k in _KINDS)
        ),
        "nodes": tally["nodes"],
        "fragments_percent": percent(tally["miscut"] + tally["unlisted"], tally["nodes"]),
        "miscut_percent": percent(tally["miscut"], tally["nodes"]),
        "unlisted_percent": percent(tally["unlisted"], tally["nodes"]),
    }


def score(statement: Statement, nodes: list[Node]) -> Counter[str]:
    """Any node that is none of the listed names is a fragment."""
    tally = Counter(nodes=len(nodes))
    keys = {node: _keys(node.name, *node.aliases) for node in nodes}
    listed = [(group, name) for group in _KINDS for name in getattr(statement, group) or ()]
    for group, name in listed:
        kinds = [node.kind for node in nodes if keys[node] & _keys(name)]
        tally.update(
            {group: 1, f"{group} found": bool(kinds), "right kind": _KINDS[group] in kinds}
        )
    whole = _keys(*(name for _, name in listed))
    for node in (node for node in nodes if not keys[node] & whole):
        own = name_key(node.name)
        tally["miscut" if any(own in key or key in own for key in whole) else "unlisted"] += 1
    return tally


def _keys(*names: str) -> set[str]:
    """With and without an owner: "Ann's passport" is "passport", and 我妈 is 妈."""
    return {name_key(form) for name in names for form in (name, _OWNER.sub("", name)) if form}
