"""Reads the sentences that the user wrote in Home Assistant, by asking it."""

from collections.abc import Sequence
from itertools import islice

from jeremy.core.errors import UnavailableError
from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.home.client.sentences import CoreSentences, Recognized
from jeremy.skills.custom.forwarding import CoreSentence
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.trimming import wordings
from jeremy.understanding.utterance import Utterance

_MOST_ASKED = 4


class WrittenInCore:
    """Add one as `USERS` and one as `LEFT_OVER`.

    Asking takes time, so it comes first only in a home whose sentences can do something new.
    """

    def __init__(self, sentences: CoreSentences, precedence: Precedence) -> None:
        self._sentences = sentences
        self.precedence = precedence

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        is_first = self.precedence is Precedence.USERS
        asks = is_first == self._sentences.has_own_intents
        if not is_first and not asks:
            return ()
        texts = [utterance.text, *islice(wordings(utterance.text, utterance.language), 1, None)]
        if trigger := is_first and next(filter(self._sentences.is_trigger, texts), None):
            return [Reading(CoreSentence(trigger, Recognized()))]
        for text in texts[:_MOST_ASKED] if asks else ():
            try:
                found = await self._sentences.recognize(
                    text, utterance.language, turn.request.device_id
                )
            except UnavailableError:
                break
            if found:
                return [Reading(CoreSentence(text, found))]
        return ()
