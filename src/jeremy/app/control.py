"""Adds the skills that change the home."""

from functools import cache

from jeremy.app.parts import Parts
from jeremy.app.state import keep_mended
from jeremy.core.status import State
from jeremy.home.identity import Identity
from jeremy.skills.control.foreign import OtherLanguages
from jeremy.skills.control.nicknames import Nicknames
from jeremy.skills.control.skill import Control
from jeremy.skills.music.skill import Music
from jeremy.understanding.exact.devices.answers import PhraseAnswers
from jeremy.understanding.exact.devices.parser import DevicePhrases
from jeremy.understanding.exact.foreign import StockSentences


async def attach(parts: Parts) -> None:
    answers = PhraseAnswers(parts.names)
    nicknames = Nicknames(parts.settings.data / "nicknames.json", parts.names, answers)
    if nicknames.fault:
        remedy = (
            "Stop Jeremy and put back a copy from a backup of the data folder. Or delete the file,"
            " if it is there, and teach the nicknames again."
        )
        parts.status.report("nicknames", State.FAILED, str(nicknames.fault), remedy=remedy)
    keep_mended(parts, "nicknames", nicknames.file.path, nicknames.file.mend)
    parts.agent.add(nicknames)
    parts.agent.add(Control(parts.names, answers))
    # Not made at once: that writes a file, and Jeremy has to start on a full disk too.
    mac = cache(lambda: Identity.load(parts.settings.data).mac)
    parts.agent.add(Music(parts.names, lambda e: (e.unique_id or "").lower().startswith(mac())))
    parts.agent.add(OtherLanguages(parts.names))
    parts.agent.add_parser(DevicePhrases(parts.names))
    parts.agent.add_parser(StockSentences(parts.names.home))
