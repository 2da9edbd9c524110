"""The third tier: one turn, from the choice of a specialist to its deadline."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.agent.model import history
from jeremy.agent.model.answers import Answers
from jeremy.agent.model.desk import Desk
from jeremy.agent.model.prompts import Prompts, labelled, message
from jeremy.agent.model.reading import Reading, read_request
from jeremy.agent.model.router import is_personal, route
from jeremy.agent.model.sources import Sources, gather
from jeremy.agent.model.speaker import SLOW_S, Speaker
from jeremy.agent.model.steps import Steps
from jeremy.agent.model.targets import Finder, Target
from jeremy.agent.model.tool_moves import is_relevant, tool_moves
from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Outcome, Plan
from jeremy.core.ports import Runner, SentenceSink
from jeremy.core.skill import Specialist, Tool
from jeremy.core.turn import Exchange, Turn
from jeremy.home.names import Names
from jeremy.language.phrasebook import LANGUAGES
from jeremy.models.llm import LanguageModel, Message, complete
from jeremy.skills.memory.context import Recollection
from jeremy.skills.notes.folder import Notes
from jeremy.skills.notes.skill import UNASKED_SCORE, SearchNotes

DEADLINE_S = 45.0
_MAX_TOOLS = 8  # In one prompt.
_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Case:
    turn: Turn
    reading: Reading
    sources: Sources
    speaker: Speaker


@dataclass
class ModelThinker:
    model: LanguageModel
    runner: Runner
    names: Names
    notes: Notes
    prompts: Prompts
    recollection: Recollection | None = None
    deadline_s: float = DEADLINE_S

    def could_help(self, turn: Turn) -> bool:
        """Whether a request that the second tier gave up on plainly names its devices and deeds."""
        if not self._serves(turn):
            return False
        reading = read_request(turn)
        finder = Finder(self.names, reading, turn)
        desk = Desk(self.names, finder.targets, reading, turn, "")
        return not finder.absent and "general" not in reading.cues and desk.is_promising

    async def respond(self, turn: Turn, say: SentenceSink) -> Outcome | None:
        if not self._serves(turn):
            return None
        speaker = Speaker(say, turn.language)
        stall = asyncio.get_running_loop().call_later(SLOW_S, speaker.stall)
        try:
            async with asyncio.timeout(self.deadline_s):
                sources = await gather(turn, self.recollection, self.notes)
                await self._settle(_Case(turn, read_request(turn), sources, speaker))
        except TimeoutError:
            speaker.decline("too_slow")
        except UnavailableError as error:
            _LOGGER.info("%s", error)
            speaker.decline("unavailable")
        finally:
            stall.cancel()
        return speaker.outcome()

    async def warm_up(self) -> None:
        """Have every specialist's prefix read while nobody is waiting. A turn interrupts this."""
        starts = [self.prompts.fixed("chat"), self.prompts.fixed("facts")]
        starts[1:1] = [self._fixed(each, ()) for each in (Specialist.HOME, Specialist.SCHEDULE)]
        for fixed in starts:
            await self._read_ahead(fixed, ())

    async def read_ahead(self, turn: Turn) -> None:
        """Have a conversation read, so that its next question costs only its own words."""
        await self._read_ahead(self.prompts.fixed("chat"), history.recent(turn))

    def _serves(self, turn: Turn) -> bool:
        """In another language, neither the request nor the model's claims could be checked."""
        return self.model.ready and turn.language in LANGUAGES and self.model.knows(turn.language)

    async def _read_ahead(self, fixed: tuple[Message, ...], earlier: Sequence[Exchange]) -> None:
        prompt = self.prompts.build(fixed, earlier, [message()], max_tokens=0, background=True)
        await complete(self.model, prompt)

    async def _settle(self, case: _Case) -> None:
        turn, reading, speaker = case.turn, case.reading, case.speaker
        finder = Finder(self.names, reading, turn)
        offered = [
            t for t in self.runner.tools() if t.specialist and not (turn.guest and t.private)
        ]
        relevant = [tool for tool in offered if is_relevant(tool, reading)]
        specialist = route(reading, finder.targets, relevant, case.sources)
        tools = [tool for tool in relevant if tool.specialist is specialist][:_MAX_TOOLS]
        answers = Answers(self.model, self.prompts, speaker, turn, reading, case.sources)
        at_home = specialist is Specialist.HOME
        if finder.unknown_room and "verb" in reading.cues and (at_home or not tools):
            speaker.decline("unknown_room")
            return
        looks_up = specialist is Specialist.KNOWLEDGE and reading.asks
        if looks_up and await self._know(case, answers):
            return
        if await self._use_tools(case, specialist, tools, finder.targets if at_home else ()):
            return
        # No tool fitted. Left to talk about an order or the household, a model makes things up.
        ordered = "verb" in reading.cues and "story" not in reading.cues
        if reading.forbids and at_home and not reading.asks:
            speaker.tell("left")
        elif ordered or (reading.commands and (at_home or finder.absent)):
            speaker.decline("cannot")
        elif is_personal(reading) or (at_home and "state" in reading.cues):
            speaker.decline("dont_know")
        else:
            await answers.chat()

    async def _know(self, case: _Case, answers: Answers) -> bool:
        """Where the model's answer isn't borne out, the note speaks for itself."""
        if await answers.from_sources():
            return True
        if case.sources.notes and (
            "general" not in case.reading.cues or case.sources.notes[0].score >= UNASKED_SCORE
        ):
            plan = Plan((SearchNotes(query=case.turn.text[:200]),))
            case.speaker.report(await self.runner.carry_out(plan, case.turn))
        return case.speaker.has_spoken

    async def _use_tools(
        self,
        case: _Case,
        specialist: Specialist,
        tools: Sequence[Tool[Any]],
        targets: Sequence[Target],
    ) -> bool:
        turn, reading = case.turn, case.reading
        memories = case.sources.memories if "usual" in reading.cues else ()
        if memories:
            case.sources.mark_used(turn)
        desk = Desk(self.names, targets, reading, turn, " ".join(memories))
        earlier = history.recent(turn)[-1:] if "it" in reading.cues and not targets else []
        history.mark_used(earlier, turn)
        request = message(
            labelled("memories", *memories),
            labelled("earlier", *map(history.gist, earlier)),
            labelled("devices", *desk.labels),
            self.prompts.request(turn),
        )
        moves = list(tool_moves(tools, reading, turn))
        steps = Steps(
            self.model, self.runner, self.prompts, case.speaker, turn, reading, desk, moves
        )
        return await steps.run(self._fixed(specialist, tools), request)

    def _fixed(self, specialist: Specialist, needed: Sequence[Tool[Any]]) -> tuple[Message, ...]:
        """The same tools every time, unless there are too many to list."""
        tools = [tool for tool in self.runner.tools() if tool.specialist is specialist]
        key = "home" if specialist is Specialist.HOME else "tools"
        return self.prompts.fixed(key, tools if len(tools) <= _MAX_TOOLS else needed)
