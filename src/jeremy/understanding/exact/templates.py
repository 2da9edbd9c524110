"""Reads the few sentences that must be certain, from the hassil templates of a topic's file."""

import asyncio
from collections.abc import Iterable, Sequence

from jeremy.core.intent import Intent, Reading
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.understanding.exact import Precedence
from jeremy.understanding.long_texts import apart_if_long
from jeremy.understanding.slots import build
from jeremy.understanding.utterance import Utterance


class Templates:
    """A template's intent is named as a class is, and its slots as that class's fields."""

    def __init__(self, precedence: Precedence = Precedence.TEMPLATES) -> None:
        self.precedence = precedence
        self._topics: dict[str, dict[str, type[Intent]]] = {}
        self._loaded: set[str] = set()

    def add(self, kinds: Iterable[type[Intent]]) -> None:
        for kind in kinds:
            self._topics.setdefault(kind.topic, {})[kind.__name__] = kind

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        if utterance.language not in self._loaded:  # The first match reads every topic's file.
            readings = await asyncio.to_thread(self._match, utterance)
            self._loaded.add(utterance.language)
            return readings
        return await apart_if_long(utterance.text, lambda: self._match(utterance))

    def _match(self, utterance: Utterance) -> list[Reading]:
        language, readings = utterance.language, []
        for topic, kinds in self._topics.items() if language in LANGUAGES else ():
            book = Phrasebook(topic)
            if not kinds.keys() & book.data(language).get("intents", {}).keys():
                continue
            found = book.match(utterance.text, language)
            if found and (kind := kinds.get(found.intent.name)):
                words = {name: [slot.text.strip()] for name, slot in found.entities.items()}
                choices = {name: str(slot.value).lower() for name, slot in found.entities.items()}
                readings.append(Reading(build(kind, utterance, words, choices)))
        return readings
