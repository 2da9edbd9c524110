"""Claims a message before any other parser can take its words for a command."""

from collections.abc import Sequence

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.skills.messages.intents import Broadcast, SendMessage
from jeremy.understanding.exact import Precedence
from jeremy.understanding.trained.parser import TrainedParser
from jeremy.understanding.utterance import Utterance

_BOOK = Phrasebook("broadcast")
_SURE = 0.5
_OPENING_TOKENS = 8


class PassedOn:
    """To the device phrases, "tell upstairs to turn off the lights" is a command."""

    precedence = Precedence.TEMPLATES

    def __init__(self) -> None:
        self._trained = TrainedParser()
        self._trained.add((Broadcast, SendMessage))

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        opening = {token.text for token in utterance.tokens[:_OPENING_TOKENS]}
        if turn.request.overheard or opening.isdisjoint(_BOOK.data(turn.language)["openers"]):
            return ()
        return [each for each in self._trained.read(utterance) if each.confidence >= _SURE]
