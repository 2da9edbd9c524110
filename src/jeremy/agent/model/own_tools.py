"""The user's own tools, as moves. No examples train them, so their names and descriptions count."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from jeremy.agent.model.case import Case
from jeremy.agent.model.moves import Arguments, Move, Schema
from jeremy.agent.model.prose import is_backed
from jeremy.agent.model.speaker import BOOK
from jeremy.core.plan import Plan
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.memory.words import terms

MOST_TOOLS = 8  # In one prompt.
_MAX_STRING_CHARS = 120
_DESCRIPTIVE = ("title", "description", "default")
_SHARED_WITH_DESCRIPTION = 2


def relevant(tools: Sequence[Tool[Any]], turn: Turn) -> list[Tool[Any]]:
    said, is_denied = set(terms(turn.text)), mood.is_denied(turn.text)
    return [
        tool
        for tool in tools
        if not (turn.guest and tool.private) and (tool.effect is Effect.READ or not is_denied)
        if said.intersection(terms(_name(tool)))
        or len(said.intersection(terms(tool.call.__doc__ or ""))) >= _SHARED_WITH_DESCRIPTION
    ][:MOST_TOOLS]


def own_move(tool: Tool[Any], case: Case) -> Move:
    shape = tool.call.model_json_schema()
    defined = shape.get("$defs", {})
    arguments = {name: _bounded(each, defined) for name, each in shape["properties"].items()}
    optional = frozenset(arguments) - set(shape.get("required", ()))
    return Move(tool.name, arguments, partial(_plan, tool, case), optional)


def _name(tool: Tool[Any]) -> str:
    return tool.name.replace("_", " ")


async def _plan(tool: Tool[Any], case: Case, arguments: Arguments) -> Plan:
    """Whatever alters something is only offered, unless the user's words hold all of the call."""
    text, language = case.turn.text, case.turn.language
    call = tool.call.model_validate(arguments)
    fields = {field.alias or name: field for name, field in tool.call.model_fields.items()}
    values = [str(v) for name, v in arguments.items() if v not in (None, "", fields[name].default)]
    name = set(terms(_name(tool)))
    is_named = bool(name) and name <= set(terms(text))
    is_ordered = is_named and case.commands and not mood.qualifiers(text, language)
    is_said = all(is_backed(value, text, language) for value in values)
    if tool.effect is Effect.READ or (is_ordered and is_said):
        return Plan((call,))
    key = "offer_with" if values else "offer"
    what = BOOK.say(language, "run", name=_name(tool))
    return Plan((call,), offer=BOOK.say(language, key, what=what, values=", ".join(values)))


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
