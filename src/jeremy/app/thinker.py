"""Adds the notes, the user's own tools and the language model's loop."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from jeremy.agent.model.persona import read_persona
from jeremy.app.parts import Parts
from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.core.request import Request, Response, Route
from jeremy.core.status import Report, State
from jeremy.models.llm_local import PART
from jeremy.skills.notes.skill import NotesSkill
from jeremy.skills.user_tools.loading import load_tools
from jeremy.skills.user_tools.skill import UserToolsSkill
from jeremy.understanding.exact.own_tools import OwnTools

if TYPE_CHECKING:
    from jeremy.agent.model.thinker import ModelThinker

_TOOLS = "your tools"
_READ_NOTES_EVERY_S = 30
_NAMED_NOTES = 10
_QUIET_S = 0.5


async def attach(parts: Parts) -> None:
    parts.agent.add(NotesSkill(parts.notes))
    parts.stack.callback(parts.notes.close)
    parts.spawn("notes", _follow_the_notes(parts))
    await _add_user_tools(parts)
    if parts.llm is None:
        return
    from jeremy.agent.model.prompts import Prompts
    from jeremy.agent.model.thinker import ModelThinker

    prompts = Prompts(_persona(parts), parts.llm.window_tokens)
    thinker = ModelThinker(
        parts.llm, parts.agent, parts.names, parts.notes, prompts, parts.recollection
    )
    parts.agent.thinker = thinker
    parts.agent.thinker_is_starting = lambda: _is_starting(parts.status.reports.get(PART))
    parts.spawn("reading ahead", _read_ahead(parts, thinker))


def _is_starting(report: Report | None) -> bool:
    return report is not None and report.state is State.STARTING


async def _follow_the_notes(parts: Parts) -> None:
    while True:
        if problems := await parts.notes.read_all():
            detail = " ".join(problems[:_NAMED_NOTES])
            remedy = f"Notes left out until they are mended: {len(problems)}."
            parts.status.report("notes", State.FAILED, detail, remedy=remedy)
        else:
            parts.status.report("notes", State.OK)
        await parts.clock.sleep(_READ_NOTES_EVERY_S)


async def _add_user_tools(parts: Parts) -> None:
    taken = {tool.name for tool in parts.agent.tools()}
    tools, faults = await load_tools(parts.settings.files_folder / "tools", taken)
    parts.agent.add(UserToolsSkill(tools))
    parts.agent.add_parser(OwnTools(tools))
    if faults:
        remedy = "That was skipped. Mend it and restart Jeremy."
        parts.status.report(_TOOLS, State.FAILED, " ".join(faults), remedy=remedy)
    elif tools:
        parts.status.report(_TOOLS, State.OK, ", ".join(tool.name for tool in tools))


def _persona(parts: Parts) -> str:
    try:
        return read_persona(parts.settings.files_folder)
    except BadInputError as error:
        parts.status.report("persona", State.FAILED, str(error), remedy="Then restart Jeremy.")
        return ""


async def _read_ahead(parts: Parts, thinker: "ModelThinker") -> None:
    """Between turns, let the local model read what the next turn is likely to start with."""
    wanted, cold = asyncio.Event(), True
    chat: Request | None = None

    def loaded(report: Report) -> None:
        nonlocal cold
        if report.part == PART and report.state is State.OK:
            cold = True
            wanted.set()

    def answered(response: Response) -> None:
        nonlocal chat
        if response.route is Route.MODEL and not response.actions:
            chat = Request(response.heard, conversation_id=response.conversation_id)
        wanted.set()

    parts.status.changed.listen(loaded)
    parts.agent.answered.listen(answered)
    while await wanted.wait():
        await parts.turns.idle_for(_QUIET_S)
        wanted.clear()
        # A turn that interrupts this sets `wanted` again when it ends.
        with suppress(UnavailableError):
            if cold and thinker.model.ready:
                await thinker.warm_up()
                cold = False
            if chat:
                turn, chat = parts.agent.open_turn(chat), None
                await thinker.read_ahead(turn)
