"""A bare "stop" that no timer, player or other device has taken is for Jeremy itself."""

from collections.abc import Sequence

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.skills.speaker import BeQuiet, Stop
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.templates import Templates
from jeremy.understanding.utterance import Utterance


class LeftOverStop:
    precedence = Precedence.LEFT_OVER

    def __init__(self) -> None:
        self._templates = Templates()
        self._templates.add([Stop])

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        return [Reading(BeQuiet()) for _ in await self._templates.read(utterance, turn)]
