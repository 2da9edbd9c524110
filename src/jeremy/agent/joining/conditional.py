"""A command with an "if", which is checked now."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from jeremy.core.plan import Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Words
from jeremy.home.changes.phrases import listed
from jeremy.home.changes.wording import BOOK
from jeremy.home.conditions import Condition
from jeremy.home.describing import describe_now
from jeremy.home.names import Names
from jeremy.home.names.vocabulary import read_words
from jeremy.home.wording import Wording
from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION, split
from jeremy.language.text import fold
from jeremy.skills.conditions import read_conditions
from jeremy.understanding.exact.devices.grammar import starts_a_command

_MOST_DIVISIONS = 8


@dataclass(frozen=True)
class Conditional:
    names: Names
    turn: Turn
    plan_command: Callable[[Words, Turn], Plan | None]

    def plan(self, start: int, end: int, *, negated: bool) -> Plan | None:
        """The "if" is the words from `start` to `end`."""
        home, language = self.names.home, self.turn.language
        understood = False
        for plan, conditions in self._readings(start, end):
            understood |= plan is not None
            if plan is None or not conditions:
                continue
            verdicts = [condition.holds(home) for condition in conditions]
            if None in verdicts:
                break
            readings = (describe_now(condition, home, language) for condition in conditions)
            reading = Wording(home, language).sentences(list(readings))
            if all(verdicts) == negated:
                return Plan(reply=BOOK.say(language, "unmet", reading=reading))
            honours = plan.honours | {Qualifier.CONDITION}
            return replace(plan, reply=plan.reply or reading, honours=honours)
        if understood and mood.is_command(self.turn.text, language):
            return Plan(reply=BOOK.say(language, "uncheckable"), declined=True)
        return None

    def _readings(self, start: int, end: int) -> Iterator[tuple[Plan | None, list[Condition]]]:
        """Each way to divide the sentence. An "it" in one half means what the other names."""
        text = fold(self.turn.text)
        spans = split(text)
        words = tuple(word.text for word in spans)
        if end == len(words):
            return
        if read_words(words[:start]).terms and any(
            starts_a_command(words, n) for n in range(start)
        ):
            plan = self.plan_command(words[:start], self.turn)
            calls = plan.calls if plan else ()
            turn = self._about(c.entity_id for call in calls for c in call.home_changes())
            yield plan, read_conditions(text[spans[end].start :], turn, self.names) if plan else []
            return
        for cut in _cuts(words, end)[:_MOST_DIVISIONS]:
            clause = text[spans[end].start : spans[cut].start].strip(" ,")
            conditions = read_conditions(clause, self.turn, self.names)
            turn = self._about(conditions[0].entity_ids if len(conditions) == 1 else ())
            yield self.plan_command(words[cut:], turn), conditions

    def _about(self, entity_ids: Iterable[str]) -> Turn:
        conversation = replace(self.turn.conversation, entities=tuple(entity_ids))
        return replace(self.turn, conversation=conversation)


def _cuts(words: Words, start: int) -> list[int]:
    """Where the command may begin, those after a comma first."""
    cuts = [
        at
        for at in range(start + 1, len(words))
        if words[at] not in PUNCTUATION
        and (
            words[at - 1] in PUNCTUATION
            or words[at] in listed("then")
            or starts_a_command(words, at)
        )
    ]
    return sorted(cuts, key=lambda at: words[at - 1] not in PUNCTUATION)
