"""Reads the exact sentences of home-assistant-intents, in the languages that have no reader."""

import asyncio
from collections.abc import Sequence

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.home.stock import stock_for
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.control.intents import StockRequest
from jeremy.understanding.exact import Precedence
from jeremy.understanding.utterance import Utterance


class StockSentences:
    precedence = Precedence.DEVICES

    def __init__(self, home: Home) -> None:
        self._home = home

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        if utterance.language in LANGUAGES:
            return ()
        stock = await asyncio.to_thread(stock_for, utterance.language)
        found = await stock.recognize(utterance.text, turn.area_id, self._home) if stock else None
        if found is None:
            return ()
        values = {name: slot.value for name, slot in found.entities.items()}
        said = {name: slot.text.strip() or slot.value for name, slot in found.entities.items()}
        return [Reading(StockRequest(found.intent.name, values, said, found.response or ""))]
