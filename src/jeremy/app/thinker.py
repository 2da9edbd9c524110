"""Adds the notes, the user's own tools and the language model's loop."""

from jeremy.app.parts import Parts
from jeremy.core.status import State
from jeremy.skills.notes.skill import NoteAnswers, NotesSkill
from jeremy.skills.user_tools.loading import load_tools
from jeremy.skills.user_tools.skill import UserToolsSkill

_TOOLS = "your tools"


async def attach(parts: Parts) -> None:
    parts.agent.add(NotesSkill(parts.notes))
    parts.agent.add(NoteAnswers(parts.notes))
    parts.spawn("notes", parts.notes.contents())
    await _add_user_tools(parts)


async def _add_user_tools(parts: Parts) -> None:
    taken = {tool.name for tool in parts.agent.tools()}
    tools, faults = await load_tools(parts.settings.files_folder / "tools", taken)
    parts.agent.add(UserToolsSkill(tools))
    if faults:
        remedy = "That was skipped. Mend it and restart Jeremy."
        parts.status.report(_TOOLS, State.FAILED, " ".join(faults), remedy=remedy)
    elif tools:
        parts.status.report(_TOOLS, State.OK, ", ".join(tool.name for tool in tools))
