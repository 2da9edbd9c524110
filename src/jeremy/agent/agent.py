"""One turn, whichever door it came in by."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from jeremy.agent import audience
from jeremy.agent.dialogue import Dialogue
from jeremy.agent.gate import Gate
from jeremy.agent.journal import Journal
from jeremy.agent.opening import Opener
from jeremy.agent.pin import Pin
from jeremy.agent.planner import Planner
from jeremy.agent.risk import Risk
from jeremy.agent.skimming import is_plain
from jeremy.agent.toolbox import Toolbox
from jeremy.agent.words import WORDS, could_be_pin, is_bare_answer
from jeremy.core.activity import Activity
from jeremy.core.intent import Intent, Reading
from jeremy.core.plan import Apply, Authority, Outcome, Plan
from jeremy.core.ports import Readiness, SentenceSink, Thinker
from jeremy.core.reply import NOBODY, Reply
from jeremy.core.request import LONG_TEXT_CHARS, Door, Request, Response, Route
from jeremy.core.signal import Signal
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import LastTurn, Turn
from jeremy.language.text import read_tag
from jeremy.settings import Settings
from jeremy.understanding.exact import ExactParser
from jeremy.understanding.loading import load_language

_MASK = "****"


@dataclass
class _Progress:
    """How far a turn has got, so that one that is interrupted still leaves its record."""

    started: float = field(default_factory=time.perf_counter)
    timings_ms: dict[str, float] = field(default_factory=dict)
    route: Route = Route.NONE
    plan: Plan = field(default_factory=Plan)
    outcome: Outcome = field(default_factory=lambda: Outcome(""))

    def mark(self, stage: str) -> None:
        elapsed_ms = (time.perf_counter() - self.started) * 1000
        self.timings_ms[stage] = round(elapsed_ms - sum(self.timings_ms.values()), 1)


class Agent:
    """Understands in tiers, cheapest first, and acts only through the gate."""

    def __init__(
        self, settings: Settings, opener: Opener, journal: Journal, turns: Activity
    ) -> None:
        self._opener = opener
        self._journal = journal
        self._turns = turns
        self._language = read_tag(settings.language)[0]
        self._risk = Risk(opener.home, settings.sensitive)
        pin = Pin(settings.pin, settings.data / "pin-misses.json") if settings.pin else None
        self._dialogue = Dialogue(opener.clock, settings.confirm, pin)
        self._toolbox = Toolbox(Gate(opener.names, self._risk), self._dialogue)
        self._planner = Planner(opener.names)
        self.thinker: Thinker | None = None
        self.thinker_is_starting: Callable[[], bool] = lambda: False
        self.tiers = {Route.SENTENCES, Route.EXAMPLES, Route.MODEL}
        self.answered: Signal[Response] = Signal()
        self.published: Signal[Response] = Signal()  # Without the words that must stay here.
        self.conversation_ended = opener.conversations.ended

    def add(self, skill: Skill) -> None:
        self._planner.add(skill)
        self._toolbox.add(skill.tools())

    def add_parser(self, parser: ExactParser) -> None:
        self._planner.reader.add_parser(parser)

    def tools(self) -> Sequence[Tool[Any]]:
        return self._toolbox.all()

    def open_turn(self, request: Request) -> Turn:
        return self._opener.open(request)

    async def plan(self, turn: Turn) -> Plan | None:
        await load_language(turn.language)
        understood = await self._planner.understand(turn)
        if understood is None:
            return None
        turn.trace.add_origins(understood[0])  # The caller may copy its words into another plan.
        return understood[0]

    async def plan_intent(self, intent: Intent, turn: Turn) -> Plan | None:
        return await self._planner.plan(Reading(intent), turn)

    async def carry_out(self, plan: Plan, turn: Turn) -> Outcome:
        progress, earlier = _Progress(route=Route.SENTENCES, plan=plan), len(turn.trace.steps)
        progress.outcome = await self._toolbox.carry_out(plan, turn)
        if turn.request.door is not Door.SCHEDULE:
            return progress.outcome
        # What the schedule changes has no turn of its own, and still has to be explained.
        if any(isinstance(step.call, Apply) for step in turn.trace.steps[earlier:]):
            self._journal.record(turn, self._response(turn, progress, turn.text))
        return audience.for_announcing(progress.outcome, guests=self._opener.guests)

    async def warm_up(self) -> None:
        """Have every skill load its words now, so that the first real turn doesn't wait."""
        await load_language(self._language)
        for text in WORDS.data(self._language)["warm_up"]:
            await self.plan(self._opener.open(Request(text)))

    async def close(self) -> None:
        await self._toolbox.finish()

    async def ask(self, request: Request, on_sentence: SentenceSink | None = None) -> Response:
        progress, turn = _Progress(), self._opener.begin(request)
        secret = self._dialogue.is_secret(turn)
        if secret:
            turn.trace.heard |= NOBODY
        withheld = False

        def say(sentence: str) -> None:
            nonlocal withheld
            if on_sentence and sentence and not withheld:
                text = audience.release(Reply(sentence, turn.trace.told), turn).text
                withheld = text != sentence
                on_sentence(self._opener.in_script(text, turn))

        with self._turns.busy(), self._journal.watching(turn):
            try:
                await self._settle(turn, progress, say, secret=secret)
            finally:
                reply = self._release(turn, progress)
                response = self._response(turn, progress, _MASK if secret else turn.text)
                self._journal.close_turn(turn, response, reply)
        self.answered.send(response)
        if response.reply or response.actions:
            self.published.send(audience.for_publishing(response))
        return response

    async def readiness(self, request: Request, *, skimmed: bool = False) -> Readiness:
        turn = self._opener.open(request)
        if pending := self._dialogue.waiting(turn):
            if pending.secret:
                return Readiness.UNKNOWN
            if await pending.question.answer(turn):
                return Readiness.WHOLE
        plan = await self.plan(turn)
        if plan is None or plan.declined:
            return Readiness.UNKNOWN
        verdict = self._toolbox.judge(plan, turn)
        if verdict.refusal or verdict.sensitive or plan.question or plan.offer:
            return Readiness.WHOLE
        calls = zip(plan.calls, self._toolbox.used_by(plan), strict=True)
        effects = [
            call for call, tool in calls if tool.effect is not Effect.READ and not call.is_small()
        ]
        changes = [change for call in effects for change in call.home_changes()]
        early = all(isinstance(call, Apply) for call in effects) and self._risk.is_small(changes)
        if early and skimmed:
            early = is_plain(plan, self._planner.reader.utterance(turn))
        return Readiness.EARLY if early else Readiness.WHOLE

    async def _settle(self, turn: Turn, now: _Progress, say: SentenceSink, *, secret: bool) -> None:
        await load_language(turn.language)
        if turn.request.amends:
            await self._take_back(turn)
        before = replace(turn.conversation, last_turn=None)
        turn.conversation.last_turn = LastTurn(turn.trace, before)
        understood = await self._understand(turn)
        now.mark("understand")
        reading = understood[0].reading if understood else None
        turn.conversation.last_intent = reading.intent if reading else None
        if understood:
            now.plan, now.route = understood
            now.outcome = await self._toolbox.carry_out(now.plan, turn)
            now.mark("tools")
        elif self.thinker and not secret and self._may_think(turn):
            now.route = Route.MODEL
            outcome = await self.thinker.respond(turn, say)
            now.mark("model")
            now.route, now.outcome = (
                (Route.MODEL, outcome) if outcome else (Route.NONE, now.outcome)
            )
        if now.route is Route.NONE and not turn.request.overheard:
            why = "still_starting" if self.thinker_is_starting() else "not_understood"
            is_long = len(turn.text) > LONG_TEXT_CHARS
            reply = WORDS.say(turn.language, "too_long" if is_long else why)
            now.outcome = Outcome(reply, declined=is_long)
        if now.route is not Route.MODEL:
            say(now.outcome.reply)

    async def _understand(self, turn: Turn) -> tuple[Plan, Route] | None:
        conversation = turn.conversation
        pending = self._dialogue.waiting(turn)
        # Whatever the asking room says next uses the question up. Another room can't touch it.
        if conversation.pending and conversation.pending.place == turn.place:
            conversation.pending = None
        if pending and (plan := await pending.question.answer(turn)):
            return plan, Route.DIALOGUE
        if understood := await self._planner.understand(turn, self.tiers):
            return understood
        stray = could_be_pin(turn.text) or (is_bare_answer(turn.text) and not _chatting(turn))
        if stray and not turn.request.overheard:
            return Plan(
                reply=WORDS.say(turn.language, "nothing_asked"), declined=True
            ), Route.DIALOGUE
        return None

    def _may_think(self, turn: Turn) -> bool:
        """Talk that is only overheard reaches the model as a question, or in a chat with it."""
        meant = not turn.request.overheard or _chatting(turn) or turn.text.endswith(("?", "？"))
        return meant and Route.MODEL in self.tiers

    async def _take_back(self, turn: Turn) -> None:
        """Put the home and the conversation back as they were before the early answer."""
        conversation = turn.conversation
        await self._toolbox.finish()
        last = conversation.last_turn
        if last is None:
            return
        calls = [*last.trace.take_back]
        calls += [Apply(changes=last.trace.undo)] if last.trace.undo else []
        await self._toolbox.carry_out(
            Plan(tuple(calls), authority=Authority.UNDO), self._opener.open(turn.request)
        )
        conversation.undo, conversation.entities = last.before.undo, last.before.entities
        conversation.take_back = last.before.take_back
        conversation.last_intent = last.before.last_intent
        conversation.pending, conversation.last_turn = last.before.pending, None
        if conversation.exchanges:
            conversation.exchanges.pop()

    def _release(self, turn: Turn, progress: _Progress) -> Reply:
        """Every reply leaves by this. One that is withheld counts as declined."""
        drafted = Reply(progress.outcome.reply, turn.trace.told)
        reply = audience.release(drafted, turn)
        if reply != drafted:
            turn.trace.told = reply.origin
            progress.outcome = replace(progress.outcome, reply=reply.text, declined=True)
        return reply

    def _response(self, turn: Turn, progress: _Progress, heard: str) -> Response:
        outcome, plan = progress.outcome, progress.plan
        area = self._opener.home.layout.areas.get(turn.area_id or "")
        pending = turn.conversation.pending
        waits = pending is not None and pending.place == turn.place
        # An intent that is refused or still waits for its yes must not set off an automation.
        done = not outcome.declined and (bool(outcome.results) or not waits or plan.fires_at_once)
        first_tool = next((step.tool for step in turn.trace.steps), "")
        total_ms = round((time.perf_counter() - progress.started) * 1000, 1)
        return Response(
            heard=heard,
            reply=self._opener.in_script(outcome.reply, turn),
            conversation_id=turn.conversation.id,
            language=turn.language,
            route=Route.DECLINED if outcome.declined else progress.route,
            expects_answer=waits,
            actions=turn.trace.actions,
            timings_ms=progress.timings_ms | {"total": total_ms},
            area=area.name if area else turn.request.area,
            intent=(plan.intent or first_tool) if done else "",
            slots=plan.slots if done else {},
            meaning=self._planner.meaning(plan, turn),
            confidence=plan.reading.confidence if plan.reading else None,
            origin=turn.trace.heard | turn.trace.told,
        )


def _chatting(turn: Turn) -> bool:
    exchanges = turn.conversation.exchanges
    return bool(exchanges) and exchanges[-1].route is Route.MODEL
