"""The reply of one turn, said piece by piece."""

from jeremy.core.plan import Outcome, Result
from jeremy.core.ports import SentenceSink
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_sentences

BOOK = Phrasebook("model")
SLOW_S = 3.0


class Speaker:
    def __init__(self, say: SentenceSink, language: str) -> None:
        self._say, self._language = say, language
        self._said: list[str] = []
        self._results: list[Result] = []
        self._stalled = False
        self._waits = False
        self._declined = False

    @property
    def has_spoken(self) -> bool:
        return bool(self._said)

    def say(self, text: str) -> None:
        """Nothing is said twice."""
        if text and text not in self._said:
            self._said.append(text)
            self._say(text)

    def stall(self) -> None:
        """Say that the answer is on its way, once. That is no part of the reply."""
        if not self._said and not self._stalled:
            self._stalled = True
            self._say(BOOK.say(self._language, "one_moment"))

    def expect(self, wait_s: float) -> None:
        if wait_s > SLOW_S:
            self.stall()

    def tell(self, key: str, **values: str) -> None:
        self.say(BOOK.say(self._language, key, **values))

    def decline(self, key: str) -> None:
        self._declined = not self._said
        self.tell(key)

    def report(self, outcome: Outcome) -> None:
        """Pass on what the gate and the tools said."""
        self._declined = outcome.declined and not self._said
        self._waits |= outcome.expects_answer
        self._results += outcome.results
        self.say(outcome.reply)

    def outcome(self) -> Outcome | None:
        if not self._said and not self._results:
            return None
        reply = join_sentences(self._said, self._language)
        return Outcome(reply, tuple(self._results), self._waits, self._declined)
