"""The parsers, in order, behind one door."""

from collections.abc import Iterable, Iterator, Sequence

from jeremy.core.intent import Intent, Reading
from jeremy.core.turn import Turn
from jeremy.home.names import Names
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.control.intents import ChangeDevices
from jeremy.understanding.exact import ExactParser, Precedence
from jeremy.understanding.exact.templates import Templates
from jeremy.understanding.trained.grounding import Grounding
from jeremy.understanding.trained.parser import TrainedParser
from jeremy.understanding.trained.sketch import DeviceSketch
from jeremy.understanding.utterance import Utterance, read_utterance


class Reader:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._templates = Templates()
        self._exact: list[ExactParser] = [self._templates]
        self._trained = TrainedParser()
        self._grounding = Grounding(names)

    def add_intents(self, kinds: Iterable[type[Intent]]) -> None:
        self._templates.add(kinds)
        self._trained.add(kinds)
        if ChangeDevices in kinds:
            self._trained.add([DeviceSketch])

    def add_parser(self, parser: ExactParser) -> None:
        self._exact = sorted([*self._exact, parser], key=lambda each: each.precedence)

    def utterance(self, turn: Turn) -> Utterance:
        if turn.language not in LANGUAGES:
            return Utterance(turn.text, turn.language, ())
        return read_utterance(turn.text, turn.language, self._names.index)

    def exact(self, *, help_only: bool = False) -> Sequence[ExactParser]:
        return [each for each in self._exact if each.precedence is Precedence.HELP or not help_only]

    def trained(self, utterance: Utterance, turn: Turn) -> Iterable[Reading]:
        if not utterance.tokens:
            return ()
        readings = self._trained.read(utterance, turn.conversation.last_intent)
        return self._grounded(readings, utterance, turn)

    def _grounded(
        self, readings: Iterable[Reading], utterance: Utterance, turn: Turn
    ) -> Iterator[Reading]:
        for reading in readings:
            if isinstance(reading.intent, DeviceSketch):
                intents = self._grounding.intents(
                    reading.intent, reading.confidence, utterance, turn
                )
                yield from (Reading(intent, reading.confidence) for intent in intents)
            else:
                yield reading
