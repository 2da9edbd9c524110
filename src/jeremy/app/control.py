"""Adds the skills that change the home."""

from jeremy.app.parts import Parts
from jeremy.core.status import State
from jeremy.skills.control.foreign import OtherLanguages
from jeremy.skills.control.nicknames import Nicknames
from jeremy.skills.control.skill import Control


async def attach(parts: Parts) -> None:
    nicknames = Nicknames(parts.settings.data / "nicknames.json", parts.names)
    if nicknames.fault:
        remedy = "Mend or delete the file, and restart Jeremy."
        parts.status.report("nicknames", State.FAILED, nicknames.fault, remedy=remedy)
    parts.agent.add(nicknames)
    parts.agent.add(Control(parts.names, parts.agent))
    parts.agent.add(OtherLanguages(parts.names))
