"""A command and another skill's request in one sentence: "turn on the lamp and add eggs to…"."""

from collections.abc import Callable
from dataclasses import replace

from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Words
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.language.lexicon import split
from jeremy.language.text import fold
from jeremy.understanding.exact.devices.sentence import pieces


async def with_another_request(
    turn: Turn, names: Names, plan_command: Callable[[Words, Turn], Plan | None], runner: Runner
) -> Plan | None:
    """The command comes first, and the rest is one request that can be met with no question."""
    text = fold(turn.text)
    spans = split(text)
    words = tuple(word.text for word in spans)
    joints = [(start, end) for start, end, joint in pieces(words, names.index) if joint == "and"]
    for start, end in reversed(joints):
        own = plan_command(words[:start], turn) if end < len(words) else None
        if own is None or not own.calls or own.offer:
            continue
        rest = text[spans[end].start :]
        # A remark, a time or a condition may be meant to bear on the command.
        is_a_request = mood.is_command(rest, turn.language) or mood.is_question(rest)
        if not is_a_request or mood.qualifiers(rest, turn.language):
            return None
        other = await runner.plan(replace(turn, text=rest))
        if other is None or other.declined or other.question or other.offer:
            return None
        # Memory keeps whatever it is told, so its plan is no sign that the rest was understood.
        private = {tool.call for tool in runner.tools() if tool.private}
        if any(type(call) in private for call in other.calls):
            return None
        changes_the_home = any(call.home_changes() for call in other.calls)
        asked = (other.wording or rest) if changes_the_home and not other.authority else ""
        wording = f"{own.wording} {asked}"
        return replace(own, calls=own.calls + other.calls, reply=other.reply, wording=wording)
    return None
