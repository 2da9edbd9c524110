"""The skills' own tools, as moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from jeremy.agent.model.cues import BOOK, cues
from jeremy.agent.model.moves import Arguments, Move, Schema
from jeremy.agent.model.prose import is_backed
from jeremy.agent.model.reading import Reading
from jeremy.core.plan import Plan, Qualifier
from jeremy.core.skill import Effect, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.memory.words import terms

_MAX_STRING_CHARS = 120
_DESCRIPTIVE = ("title", "description", "default")
_SHARED_WITH_DESCRIPTION = 2
_TOPICS = frozenset(BOOK.data("en")["topics"])
_VERBS = frozenset(BOOK.data("en")["tool_verbs"])


def is_named(tool: Tool[Any], reading: Reading) -> bool:
    return any(_nouns_said(tool, reading))


def _nouns_said(tool: Tool[Any], reading: Reading) -> list[bool]:
    """For each word of the tool's name but its verb: whether the request has it, or a synonym."""
    nouns = tool.name.lower().split("_")[bool(_verb(tool)) :]
    users = tool.specialist is Specialist.CHAT
    wanted = [(noun, set(terms(noun))) for noun in nouns]
    return [
        noun in reading.cues or (bool(own & reading.terms) and (users or noun not in _TOPICS))
        for noun, own in wanted
        if own
    ]


def is_relevant(tool: Tool[Any], reading: Reading) -> bool:
    """The user's own tools have no list of synonyms, so their descriptions count too."""
    described = tool.call.__doc__ if tool.specialist is Specialist.CHAT else ""
    shared = reading.terms.intersection(terms(described or ""))
    return is_named(tool, reading) or len(shared) >= _SHARED_WITH_DESCRIPTION


def tool_moves(tools: Sequence[Tool[Any]], reading: Reading, turn: Turn) -> Iterator[Move]:
    """A tool whose verb the request lacks is left out, when another's verb is there."""
    verbs = cues(turn.text, "tool_verbs")
    usable = [tool for tool in tools if tool.effect is Effect.READ or not reading.forbids]
    harmless = [t for t in usable if not (verbs and _verb(t)) or t.effect is Effect.READ]
    for tool in [t for t in usable if _verb(t) in verbs] or harmless:
        shape = tool.call.model_json_schema()
        defined = shape.get("$defs", {})
        arguments = {name: _bounded(each, defined) for name, each in shape["properties"].items()}
        optional = frozenset(arguments) - set(shape.get("required", ()))
        honoured = {Qualifier.TIME} if tool.specialist is Specialist.SCHEDULE else set()
        asked = (
            reading.commands
            and reading.qualifiers <= honoured
            and all(_nouns_said(tool, reading) or [False])
            and _verb(tool) in {"", *verbs}
        )
        yield Move(tool.name, arguments, partial(_plan, tool, asked, turn), optional)


def _verb(tool: Tool[Any]) -> str:
    first, _, rest = tool.name.partition("_")
    return first if rest and first in _VERBS else ""


def _plan(tool: Tool[Any], asked: bool, turn: Turn, arguments: Arguments) -> Plan:
    """Whatever alters something is only offered, unless the user's words hold all of the call."""
    call = tool.call.model_validate(arguments)
    fields = {field.alias or name: field for name, field in tool.call.model_fields.items()}
    values = [str(v) for name, v in arguments.items() if v not in (None, "", fields[name].default)]
    said = all(is_backed(value, turn.text, turn.language) for value in values)
    if tool.effect is Effect.READ or (asked and said):
        return Plan((call,))
    key = "offer_tool_with" if values else "offer_tool"
    offer = BOOK.say(turn.language, key, name=tool.name.replace("_", " "), values=", ".join(values))
    return Plan((call,), offer=offer)


def _bounded(schema: Schema, defined: Schema) -> Schema:
    """Self-contained, and with an end to every string, so that a call fits the token limit."""
    if "$ref" in schema:
        return _bounded(defined[schema["$ref"].rpartition("/")[2]], defined)
    plain = {key: value for key, value in schema.items() if key not in _DESCRIPTIVE}
    if "anyOf" in plain:
        plain["anyOf"] = [_bounded(choice, defined) for choice in plain["anyOf"]]
    if "items" in plain:
        plain["items"] = _bounded(plain["items"], defined)
    if plain.get("type") == "string" and not plain.keys() & {"enum", "const"}:
        plain["maxLength"] = min(plain.get("maxLength", _MAX_STRING_CHARS), _MAX_STRING_CHARS)
    return plain
