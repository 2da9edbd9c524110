"""A request as the shared readers see it. The model has no reader of its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from jeremy.core.intent import Chat, Intent, Remark
from jeremy.core.request import Route
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language import mood
from jeremy.skills.everyday.dates import CountDays
from jeremy.skills.everyday.numbers import Calculate
from jeremy.skills.everyday.small_talk import Pleasantry, Spell, TellJoke
from jeremy.skills.everyday.units import ConvertUnits
from jeremy.skills.memory.intents import AskAbout, Recall, Tell
from jeremy.skills.questions.intents import AskHome
from jeremy.understanding.clauses import MOST_WORDS, Divider
from jeremy.understanding.trained.asides import DEVICE_MARKS
from jeremy.understanding.trained.parser import FOLLOW_UP, TrainedParser
from jeremy.understanding.utterance import Utterance, read_utterance

# Words alone can answer these. Any other intent needs a tool, or the present state of something.
_TALK = (Chat, Remark, Tell, AskAbout, Pleasantry, TellJoke, Spell)
_SUMS = (Calculate, ConvertUnits, CountDays)
_POSSIBLE, _LIKELY, _PROBABLE = 0.1, 0.3, 0.5


@dataclass(frozen=True)
class Case:
    turn: Turn
    utterance: Utterance
    beliefs: Mapping[str, float]  # By the name of the intent, the likeliest first.

    @classmethod
    def read(cls, turn: Turn, names: Names) -> "Case":
        utterance = read_utterance(turn.text, turn.language, names.index)
        return cls(turn, utterance, TrainedParser().beliefs(utterance))

    def belief(self, kind: type[Intent]) -> float:
        return self.beliefs.get(kind.__name__, 0)

    def is_likeliest(self, kind: type[Intent]) -> bool:
        return next(iter(self.beliefs), "") == kind.__name__

    def may_be(self, kind: type[Intent]) -> bool:
        return self.belief(kind) >= _POSSIBLE or self.is_likeliest(kind)

    def is_likely(self, kind: type[Intent]) -> bool:
        return self.belief(kind) >= _LIKELY and self.is_likeliest(kind)

    @property
    def commands(self) -> bool:
        return mood.is_command(self.turn.text, self.turn.language)

    @property
    def asks(self) -> bool:
        return mood.is_question(self.turn.text) or self.is_likeliest(Recall)

    @property
    def forbids(self) -> bool:
        return mood.is_negated(self.turn.text) and not self.utterance.ends_in_question_mark

    @property
    def names_a_device(self) -> bool:
        return bool(self.utterance.marked(*DEVICE_MARKS))

    @property
    def is_talk(self) -> bool:
        """Whether it so surely wants only words that no call is worth the wait."""
        return sum(self.beliefs.get(label, 0) for label in self._talk) >= _PROBABLE

    @property
    def may_be_talk(self) -> bool:
        """Left to talk about an order, the household or the present, a model makes things up."""
        others = [belief for label, belief in self.beliefs.items() if label not in self._talk]
        return self.is_talk or (sum(others) < _PROBABLE and max(others, default=0) < _LIKELY)

    @property
    def _talk(self) -> set[str]:
        """In a chat, "when was he born?" and "how tall is it?" go on with its subject."""
        labels = {kind.__name__ for kind in (*_TALK, *_SUMS)}
        exchanges = self.turn.conversation.exchanges
        if exchanges and exchanges[-1].route is Route.MODEL and not self.names_a_device:
            labels |= {FOLLOW_UP, Recall.__name__, AskHome.__name__}
        return labels

    def parts(self) -> Iterator[str]:
        """The requests that it joins. A negation, time or condition may cover all, so none then."""
        text, turn = self.turn.text, self.turn
        is_plain = not mood.is_denied(text) and not mood.qualifiers(text, turn.language)
        if is_plain and len(self.utterance.tokens) <= MOST_WORDS:
            halves = (each for each in Divider(self.utterance, turn).halves() if each.has_verb)
            if found := next(halves, None):
                yield found.first
                start = text.rindex(found.second)
                rest = self.utterance.part(start, start + len(found.second))
                yield from Case(turn.about(found.second), rest, {}).parts()
                return
        yield text
