"""The third tier: one turn, from the choice of a specialist to its deadline."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from jeremy.agent.model import history
from jeremy.agent.model.answers import Answers
from jeremy.agent.model.case import Case
from jeremy.agent.model.prompts import Prompts, message
from jeremy.agent.model.sources import gather
from jeremy.agent.model.speaker import SLOW_S, Speaker
from jeremy.agent.model.steps import Steps
from jeremy.core.errors import UnavailableError
from jeremy.core.intent import Chat
from jeremy.core.plan import Outcome, Plan
from jeremy.core.ports import Runner, SentenceSink
from jeremy.core.turn import Exchange, Turn
from jeremy.home.names import Names
from jeremy.language.phrasebook import LANGUAGES
from jeremy.models.llm import LanguageModel, Message, complete
from jeremy.skills.memory.context import Recollection
from jeremy.skills.memory.intents import Recall
from jeremy.skills.notes.folder import Notes
from jeremy.skills.notes.skill import UNASKED_SCORE, SearchNotes
from jeremy.skills.unsupported import Unsupported
from jeremy.understanding.long_texts import apart_if_long
from jeremy.understanding.trained.parser import read_as

DEADLINE_S = 45.0
_LOGGER = logging.getLogger(__name__)


@dataclass
class ModelThinker:
    model: LanguageModel
    runner: Runner
    names: Names
    notes: Notes
    prompts: Prompts
    recollection: Recollection | None = None
    deadline_s: float = DEADLINE_S

    async def respond(self, turn: Turn, say: SentenceSink) -> Outcome | None:
        if not self._serves(turn):
            return None
        speaker = Speaker(say, turn.language)
        stall = asyncio.get_running_loop().call_later(SLOW_S, speaker.stall)
        try:
            async with asyncio.timeout(self.deadline_s):
                case = await apart_if_long(turn.text, lambda: Case.read(turn, self.names))
                await self._settle(case, speaker)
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
        for specialist in ("chat", "home", "schedule", "facts"):
            await self._read_ahead(self.prompts.fixed(specialist), ())

    async def read_ahead(self, turn: Turn) -> None:
        """Have a conversation read, so that its next question costs only its own words."""
        await self._read_ahead(self.prompts.fixed("chat"), history.recent(turn))

    def _serves(self, turn: Turn) -> bool:
        """In another language, neither the request nor the model's claims could be checked."""
        return self.model.ready and turn.language in LANGUAGES and self.model.knows(turn.language)

    async def _read_ahead(self, fixed: tuple[Message, ...], earlier: Sequence[Exchange]) -> None:
        prompt = self.prompts.build(fixed, earlier, [message()], max_tokens=0, background=True)
        await complete(self.model, prompt)

    async def _settle(self, case: Case, speaker: Speaker) -> None:
        """A call if one fits, then what the household has written down, and only then talk."""
        turn = case.turn
        steps = Steps(self.model, self.runner, self.names, self.prompts, speaker)
        if await steps.run(case):
            return
        sources = await gather(turn, self.recollection, self.notes)
        answers = Answers(self.model, self.prompts, speaker, case, sources)
        is_known = sources.cover(turn.text) or case.is_likeliest(Recall)
        # What was once said isn't how a device is now.
        if case.asks and is_known and not steps.had_a_choice and await self._know(answers):
            return
        if case.may_be_talk and not (steps.had_a_choice and case.commands and case.names_a_device):
            await answers.chat()
        else:
            await self._decline(case, speaker)

    async def _know(self, answers: Answers) -> bool:
        """Where the model's answer isn't borne out, the note speaks for itself."""
        if await answers.from_sources():
            return True
        case, notes = answers.case, answers.sources.notes
        if notes and (not case.is_likeliest(Chat) or notes[0].score >= UNASKED_SCORE):
            plan = Plan((SearchNotes(query=case.turn.text[:200]),))
            answers.speaker.report(await self.runner.carry_out(plan, case.turn))
        return answers.speaker.has_spoken

    async def _decline(self, case: Case, speaker: Speaker) -> None:
        turn, plan = case.turn, None
        if case.is_likely(Unsupported):
            plan = await self.runner.plan_intent(read_as(Unsupported, case.utterance).intent, turn)
        if plan:
            speaker.report(await self.runner.carry_out(plan, turn))
        elif case.forbids and case.names_a_device:
            speaker.tell("left")
        else:
            speaker.decline("dont_know" if case.asks else "cannot")
