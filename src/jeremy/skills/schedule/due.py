"""What happens when an entry's moment comes."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

from jeremy.core.errors import JeremyError
from jeremy.core.locale import Locale
from jeremy.core.plan import Apply, Authority, Plan
from jeremy.core.ports import Announcement, Announcer, Runner
from jeremy.core.reply import Reply
from jeremy.core.request import Request
from jeremy.core.skill import Effect
from jeremy.home.model import Home, Hub
from jeremy.language.text import join_sentences
from jeremy.language.times import elapse, say_moment
from jeremy.skills.schedule.agenda import Agenda
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.opposites import safe_late, worth_ending
from jeremy.skills.schedule.wording import BOOK, Wording

_LOGGER = logging.getLogger(__name__)
STALE_S = 300  # A command that is later than this isn't carried out.
_LATE_S = 90
_BOOT_S = 900  # After a power cut, Home Assistant and its devices come back later than Jeremy.
_RINGS_WITHIN_S = 600
_KEEP_NOTICE_S = 12 * 3600
_NOTIFY_AFTER_S = 60  # Long enough for the speaker to have started.
_RETRY_S, _SLOW_RETRY_S = 5, 60

# Given a request that names a routine and whether it is too late, it gives the words to announce.
RoutineRunner = Callable[[Request, bool], Awaitable[Reply]]


class Due:
    def __init__(
        self,
        agenda: Agenda,
        home: Home,
        runner: Runner,
        announcer: Announcer,
        hub: Hub | None,
        run_routine: RoutineRunner,
    ) -> None:
        self._agenda = agenda
        self._clock = agenda.clock
        self._home = home
        self._runner = runner
        self._announcer = announcer
        self._hub = hub
        self._run_routine = run_routine

    async def __call__(self, entry: Entry) -> None:
        if entry.kind is Kind.NOTICE:
            await self._keep_trying(entry)
            return
        if entry.kind is Kind.ROUTINE:
            await self._home_is_up(entry)
            is_stale = self._late_s(entry) > STALE_S
            said = await self._run_routine(entry.request(entry.label), is_stale)
        elif entry.asks:
            said = await self._answer(entry)
        elif entry.changes:
            said = Reply(await self._carry_out(entry))
        else:
            said = Reply(self._words(entry).sounding(entry))
        notice = Entry(
            id=f"{entry.id}-notice",  # A repeat replaces its own unsaid notice.
            kind=Kind.NOTICE,
            label=said.text,
            memories=said.origin.memories,
            **entry.model_dump(include={"language", "device_id", "area_id", "due", "rings"}),
            set_at=self._clock.now(),
        )
        if said.text and not await self._announce(notice):
            self._agenda.put_anyway(notice)

    def _words(self, entry: Entry) -> Wording:
        return Wording(self._home, self._clock.now(), Locale(entry.language, self._clock.region))

    def _late_s(self, entry: Entry) -> float:
        return -entry.seconds_left(self._clock.now())

    async def _home_is_up(self, entry: Entry) -> None:
        """Wait for Home Assistant while there is still time to act."""
        while self._home.problem() and self._late_s(entry) + _RETRY_S < STALE_S:
            await self._clock.sleep(_RETRY_S)

    async def _answer(self, entry: Entry) -> Reply:
        """The question is read afresh, so it is checked again that it alters nothing."""
        await self._home_is_up(entry)
        deeds = BOOK.say(entry.language, "answer", question=entry.label)
        if self._late_s(entry) > STALE_S:
            return Reply(BOOK.say(entry.language, "stale", deeds=deeds))
        turn = self._runner.open_turn(entry.request(entry.label))
        plan = await self._runner.plan(turn)
        reads = {tool.call for tool in self._runner.tools() if tool.effect is Effect.READ}
        if plan is None or plan.question or plan.offer or not reads >= set(map(type, plan.calls)):
            return Reply(BOOK.say(entry.language, "unanswered", deeds=deeds))
        outcome = await self._runner.carry_out(plan, turn)
        return Reply(outcome.reply, turn.trace.told)

    async def _carry_out(self, entry: Entry) -> str:
        """Success is silent, unless it is late."""
        if entry.ending and safe_late(entry.changes):
            return await self._end(entry)
        if any(self._home.problem(change.entity_id) for change in entry.changes):
            await self._home_is_up(entry)
        deeds, language = self._words(entry).deeds(entry.changes), entry.language
        if self._late_s(entry) > STALE_S:
            return BOOK.say(language, "stale", deeds=deeds)
        if entry.kind is Kind.COMMAND and entry.condition:
            holds = entry.condition.holds(self._home)
            if not holds:
                return BOOK.say(language, "unchecked", deeds=deeds) if holds is None else ""
        if ends := worth_ending(entry.changes, entry.afterwards, self._home):
            # Saved first, so that a restart can't leave the heater on with nothing to end it.
            due = elapse(entry.due or self._clock.now(), timedelta(seconds=entry.hold_s))
            ending = {"changes": ends, "due": due, "length_s": entry.hold_s, "ending": True}
            kept = entry.model_dump(include={"language", "device_id", "area_id", "confirmed"})
            ending_id = f"{entry.id}-ending"
            self._agenda.put_anyway(
                Entry(id=ending_id, kind=Kind.COMMAND, set_at=self._clock.now(), **ending, **kept)
            )
        return await self._apply(entry)

    async def _end(self, entry: Entry) -> str:
        """What Jeremy turned on is turned off however late, or a heater would be left on."""
        for _ in range(_BOOT_S // _RETRY_S):
            if any(self._reachable(change.entity_id) for change in entry.changes):
                break
            await self._clock.sleep(_RETRY_S)
        if self._late_s(entry) <= STALE_S:
            return await self._apply(entry)
        words, safe = self._words(entry), safe_late(entry.changes)
        failure = await self._apply(entry.but(changes=safe))
        said = [failure or words.say("ended_late", deeds=words.deeds(safe))]
        if rest := [change for change in entry.changes if change not in safe]:
            said.append(words.say("stale", deeds=words.deeds(rest)))
        return join_sentences(said, entry.language)

    def _reachable(self, entity_id: str) -> bool:
        entity = self._home.entities.get(entity_id)
        return bool(entity and entity.state != "unavailable" and not self._home.problem(entity_id))

    async def _apply(self, entry: Entry) -> str:
        """Empty if it worked, and otherwise the words to announce."""
        deeds, language = self._words(entry).deeds(entry.changes), entry.language
        plan = Plan(
            (Apply(changes=entry.changes),), authority=Authority.SCHEDULE, confirmed=entry.confirmed
        )
        outcome = await self._runner.carry_out(plan, self._runner.open_turn(entry.request(deeds)))
        if outcome.declined or not all(result.ok for result in outcome.results):
            return BOOK.say(language, "failed", deeds=deeds, reply=outcome.reply)
        return ""

    def _as_of_now(self, notice: Entry) -> str:
        if notice.due is None or self._late_s(notice) <= _LATE_S:
            return notice.label
        locale = Locale(notice.language, self._clock.region)
        when = say_moment(notice.due, self._clock.now(), locale)
        return BOOK.say(notice.language, "late", when=when, text=notice.label)

    async def _announce(self, notice: Entry) -> bool:
        rings = notice.rings and self._late_s(notice) <= _RINGS_WITHIN_S
        text = self._as_of_now(notice)
        try:
            return await self._announcer.announce(
                Announcement(text, notice.language, notice.device_id, alarm=rings)
            )
        except JeremyError as error:
            _LOGGER.warning("Can't announce: %s", error)
            return False

    async def _keep_trying(self, notice: Entry) -> None:
        waited_s = 0
        while waited_s < _KEEP_NOTICE_S:  # Not by the clock: a power cut must not use it up.
            pause_s = _RETRY_S if waited_s < _NOTIFY_AFTER_S else _SLOW_RETRY_S
            await self._clock.sleep(pause_s)
            waited_s += pause_s
            if await self._announce(notice):
                return
            if waited_s == _NOTIFY_AFTER_S and self._hub:
                try:
                    await self._hub.notify("Jeremy", self._as_of_now(notice))
                except JeremyError as error:
                    _LOGGER.warning("Can't notify: %s", error)
