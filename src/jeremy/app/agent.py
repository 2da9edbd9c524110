"""Builds the agent, with its turn records."""

from datetime import timedelta

from jeremy.agent.agent import Agent
from jeremy.agent.journal import Journal
from jeremy.agent.opening import Opener
from jeremy.agent.records import Records
from jeremy.agent.why import Why
from jeremy.app.parts import Parts
from jeremy.core.errors import StorageError
from jeremy.core.status import State
from jeremy.doors.announcer import Announcers
from jeremy.doors.recordings import erase_recordings
from jeremy.home.names import Names
from jeremy.skills.unsupported import Decline

_TIDY_EVERY_S = 60


async def attach(parts: Parts) -> None:
    settings = parts.settings
    parts.names = Names(parts.home)
    parts.announcer = Announcers()
    try:
        parts.records = Records(settings.data / "turns.db", timedelta(settings.keep_turns_days))
        parts.stack.callback(parts.records.close)
    except StorageError as error:
        remedy = "No turn is recorded until it is mended or moved away."
        parts.status.report("turn records", State.FAILED, str(error), remedy=remedy)
    opener = Opener(settings, parts.clock, parts.controls, parts.home, parts.names)
    journal = parts.journal = Journal(opener.conversations, parts.records)
    parts.forgotten.listen(journal.erase)
    # Here, since a command such as `jeremy memory forget` opens no room.
    parts.forgotten.listen(lambda _: erase_recordings(settings.data))
    parts.agent = Agent(settings, opener, journal, parts.turns)
    parts.agent.add(Decline())
    if parts.records:
        parts.agent.add(Why(parts.records, parts.home))

    async def tidy() -> None:
        while True:
            opener.conversations.sweep()
            if parts.records:
                parts.records.prune(parts.clock.now())
            await parts.clock.sleep(_TIDY_EVERY_S)

    parts.spawn("turn records", tidy())
