"""The two steps that no sentence asks for: today's remembered plans, and the day's errors."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from jeremy.core.plan import Call, Result
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Hub
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_sentences
from jeremy.language.times import say_day
from jeremy.memory.memory import Memory
from jeremy.memory.model import Period, Record, Source
from jeremy.memory.origins import origin_of
from jeremy.skills.routines.ports import Notes

_BOOK = Phrasebook("routines")
_FOLDER = "reports"
_MOST_PLANS, _MOST_ERRORS, _LONGEST_ERROR = 3, 30, 300
_LONGEST_PLAN = timedelta(days=3)  # "Next month" is no plan for today.
_LEAST_MATCH = 0.35  # A line of a log holds many words that no note would.


class ReportPlans(Call):
    """Tell what was said, on an earlier day, to happen today."""


class ReportErrors(Call):
    """Write a dated report on Home Assistant's errors, and notify."""


class Reports:
    def __init__(
        self, find_memory: Callable[[], Memory | None], hub: Hub | None, notes: Notes
    ) -> None:
        self._find_memory = find_memory
        self._hub = hub
        self._notes = notes

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("report_plans", ReportPlans, self._plans, private=True),
            Tool("report_errors", ReportErrors, self._errors, Effect.WRITE, True, timeout_s=60),
        )

    async def _plans(self, call: ReportPlans, turn: Turn) -> Result:
        """A room hears this, so private memories are left out."""
        if (memory := self._find_memory()) is None:
            return Result("")
        start = turn.now.replace(hour=0, minute=0, second=0, microsecond=0)
        today = Period(start=start, end=start + timedelta(days=1))
        records = [each for each in await memory.page(about=today) if _is_plan(each)]
        records = records[:_MOST_PLANS]
        said = [
            _BOOK.say(
                turn.language,
                "plan",
                day=say_day(record.said_at.astimezone(turn.now.tzinfo), turn.now, turn.locale),
                words=record.content.rstrip(".。"),
            )
            for record in records
        ]
        return Result(join_sentences(said, turn.language), origin=origin_of(records))

    async def _errors(self, call: ReportErrors, turn: Turn) -> Result:
        def say(key: str, **values: object) -> str:
            return _BOOK.say(turn.language, key, **values)

        if self._hub is None:
            return Result(say("no_hub"), ok=False)
        errors = Counter(_one_line(error) for error in await self._hub.errors())
        day = turn.now.date().isoformat()
        lines, known = [f"# {say('digest_title', day=day)}"], 0
        for error, times in errors.most_common(_MOST_ERRORS):
            found = await self._notes.search(error, 1, exclude=_FOLDER, least=_LEAST_MATCH)
            known += bool(found)
            note = (
                say("from_note", file=found[0].file, text=found[0].text)
                if found
                else say("no_note")
            )
            # Indented, an error is shown as it is and never as Markdown.
            lines += [f"    {error}" + (f" (×{times})" if times > 1 else ""), note]
        summary = say("digest", count=len(errors), known=known) if errors else say("no_errors")
        lines.insert(1, summary)
        name = await self._notes.write(f"{_FOLDER}/{day}.md", "\n\n".join(lines) + "\n")
        text = join_sentences([summary, say("written", file=name)], turn.language)
        await self._hub.notify(say("digest_title", day=day), text)
        return Result(text)


def _is_plan(record: Record) -> bool:
    period = record.extraction.period
    if period is None or record.source is Source.SUMMARY:
        return False
    return record.said_at < period.start and period.end - period.start <= _LONGEST_PLAN


def _one_line(error: str) -> str:
    return " ".join(error.split())[:_LONGEST_ERROR]
