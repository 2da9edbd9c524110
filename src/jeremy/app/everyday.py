"""Adds the small skills that need no other part, and the sentences that the user has taught."""

from jeremy.app.parts import Parts
from jeremy.doors.http.taught import routes
from jeremy.home.model import Area
from jeremy.skills.custom.taught import TaughtMeanings
from jeremy.skills.everyday.clock import Clocks
from jeremy.skills.everyday.dates import Dates
from jeremy.skills.everyday.numbers import Chance, Sums
from jeremy.skills.everyday.small_talk import SmallTalk
from jeremy.skills.everyday.units import Units
from jeremy.skills.messages.skill import Messages
from jeremy.skills.safety import Safety
from jeremy.skills.speaker import SpeakerSkill
from jeremy.understanding.exact.help import CallsForHelp
from jeremy.understanding.exact.lessons import Lessons
from jeremy.understanding.exact.messages import PassedOn
from jeremy.understanding.exact.stop import LeftOverStop
from jeremy.understanding.exact.sums import BareSums


async def attach(parts: Parts) -> None:
    agent, settings = parts.agent, parts.settings

    def is_ringing() -> bool:
        return parts.room is not None and parts.room.is_ringing

    def hush() -> bool:
        return parts.room is not None and parts.room.stop()

    def is_playing() -> bool:
        return parts.room is not None and parts.room.player.is_playing

    def stop_music() -> bool:
        return parts.room is not None and parts.room.player.stop()

    def own_room() -> Area | None:
        return parts.names.area(settings.area) if parts.room and settings.area else None

    messages = Messages(parts.names, agent, parts.announcer, own_room, settings.is_quiet_at)
    agent.add(messages)
    agent.add(Safety(agent.plan_intent, messages.alert, at_once=settings.alert_at_once))
    agent.add(SpeakerSkill(parts.controls, hush, is_ringing, is_playing, stop_music))
    for skill in (Clocks(), Dates(), Sums(), Chance(), Units(), SmallTalk(), TaughtMeanings(agent)):
        agent.add(skill)
    lessons = Lessons(parts.settings.files_folder / "taught.yaml", parts.status)
    for parser in (CallsForHelp(), lessons, PassedOn(), BareSums(), LeftOverStop()):
        agent.add_parser(parser)
    parts.routes += routes(lessons, agent)
