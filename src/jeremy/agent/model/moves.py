"""What the model may do at one step: the grammar that binds it, and the check of what it wrote."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator

from jeremy.core.plan import Plan

Schema = Mapping[str, Any]
Arguments = dict[str, Any]
STOP = "none"


@dataclass(frozen=True)
class Move:
    """One shape of call. `take` gives its plan, if a skill can make one."""

    tool: str
    arguments: Mapping[str, Schema]
    take: Callable[[Arguments], Awaitable[Plan | None]]
    optional: frozenset[str] = frozenset()

    @property
    def device(self) -> str:
        return str(self.arguments.get("device", {}).get("const", ""))

    @property
    def schema(self) -> Schema:
        return {
            "type": "object",
            "properties": {"tool": {"const": self.tool}, **self.arguments},
            "required": ["tool", *(name for name in self.arguments if name not in self.optional)],
            "additionalProperties": False,
        }


def exactly(tool: str, plan: Plan | None, **values: object) -> Move:
    """A move with no choice in its arguments."""

    async def take(_: Arguments) -> Plan | None:
        return plan

    arguments = {name: {"const": value} for name, value in values.items() if value is not None}
    return Move(tool, arguments, take)


NO_MOVE = exactly(STOP, None)


def grammar(moves: Sequence[Move]) -> Schema:
    return {"anyOf": [move.schema for move in moves]}


def read_move(text: str, moves: Sequence[Move]) -> tuple[Move, Arguments]:
    """The call in the model's output. Raises `ValueError` unless it is whole and fits a move."""
    try:
        call, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except RecursionError as error:
        raise ValueError("nested too deep") from error
    for move in moves:
        if Draft202012Validator(move.schema).is_valid(call):
            return move, {name: value for name, value in call.items() if name != "tool"}
    raise ValueError("it fits no tool")
