"""The intents that the model may fill in. Their skills plan them, as they do any other reading."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from jeremy.agent.model.case import Case
from jeremy.agent.model.moves import Arguments, Move, Schema
from jeremy.agent.model.speaker import BOOK
from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Plan, Qualifier
from jeremy.core.ports import Runner
from jeremy.language import mood
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.slots import When
from jeremy.language.text import fold
from jeremy.memory.words import terms
from jeremy.skills.calendar.intents import AskEvents
from jeremy.skills.control.intents import Wish
from jeremy.skills.lists.intents import AddToList, ReadList
from jeremy.skills.notes.skill import AskNotes, WriteNote
from jeremy.skills.schedule.intents import AskSchedule, SetAlarm, SetReminder, SetTimer
from jeremy.skills.weather.skill import AskWeather
from jeremy.understanding.slots import build, tagged_slots
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import Utterance

_WORDS = {"type": "string", "maxLength": 120}
_SEVERAL = {"type": "array", "items": {"type": "string", "maxLength": 60}, "maxItems": 8}


@dataclass(frozen=True)
class Form:
    tool: str  # What the model calls it.
    kind: type[Intent]
    slots: tuple[str, ...] = ()  # The trained reader fills the others.

    @property
    def arguments(self) -> Mapping[str, Schema]:
        hints = tagged_slots(self.kind)
        return {s: _SEVERAL if hints[s] == tuple[str, ...] else _WORDS for s in self.slots}

    def meaning(self, language: str) -> str:
        return str(Phrasebook(self.kind.topic).data(language)["meanings"][self.kind.__name__])

    def filled(self, arguments: Arguments, utterance: Utterance) -> Intent:
        words = {s: [said] if isinstance(said, str) else said for s, said in arguments.items()}
        return build(self.kind, utterance, words, {})


HOME = (Form("get_weather", AskWeather, ("when",)), Form("complaint", Wish))
SCHEDULE = (
    Form("set_timer", SetTimer, ("when", "name")),
    Form("set_alarm", SetAlarm, ("when",)),
    Form("set_reminder", SetReminder, ("when", "task")),
    Form("list_schedule", AskSchedule),
    Form("get_events", AskEvents, ("when",)),
    Form("get_list", ReadList, ("name",)),
    Form("add_to_list", AddToList, ("items", "name")),
    Form("search_notes", AskNotes, ("query",)),
    Form("add_to_note", WriteNote, ("text", "name")),
)


def form_move(form: Form, case: Case, runner: Runner) -> Move:
    return Move(
        form.tool, form.arguments, partial(_plan, form, case, runner), frozenset(form.slots)
    )


async def _plan(form: Form, case: Case, runner: Runner, arguments: Arguments) -> Plan | None:
    """A change is only offered, unless it is ordered and the trained reader agrees on all of it."""
    turn, tagged = case.turn, read_as(form.kind, case.utterance).intent
    given = form.filled(arguments, case.utterance)
    values = {
        slot: getattr(given, slot)
        for slot in form.slots
        if _is_better(getattr(given, slot), getattr(tagged, slot), turn.text)
    }
    intent = replace(tagged, **values)
    plan = await runner.plan_intent(intent, turn)
    if plan is None or plan.declined or plan.offer or form.kind.stakes is Stakes.READS:
        return plan
    said = [getattr(intent, slot) for slot in form.slots]
    quoted = tuple(words for each in said if not isinstance(each, When) for words in _words(each))
    if mood.is_denied(turn.text, quoted):
        return None
    wording = mood.without(turn.text, quoted)
    unread = mood.qualifiers(wording, turn.language) - plan.honours - {Qualifier.TIME}
    is_ordered = mood.is_command(wording, turn.language) and not unread
    plan = replace(plan, quoted=quoted, wording=turn.text)
    if not plan.calls or (is_ordered and case.is_likeliest(form.kind) and not values):
        return plan
    listed = ", ".join(words for each in said for words in _words(each))
    offer = BOOK.say(turn.language, "offer_with", what=form.meaning(turn.language), values=listed)
    return replace(plan, offer=offer, reply="")


def _is_better(given: object, tagged: object, text: str) -> bool:
    """Words that the user didn't say are dropped. A tagged time stands: it is never cut short."""
    words = _words(given)
    if not words or not all(fold(each) in fold(text) for each in words):
        return False
    if isinstance(tagged, When) and tagged:
        return False
    return terms(" ".join(words)) != terms(" ".join(_words(tagged)))


def _words(value: object) -> list[str]:
    said = value if isinstance(value, tuple) else [getattr(value, "words", value)]
    return [words for each in said if (words := str(each).strip())]
