"""Jeremy's room, timed from outside."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from bench.voice.corpus import Corpus, progress
from bench.voice.timing import Timing, Utterance
from jeremy.app.voice import open_room
from jeremy.doors.room import RoomState
from tests.kit import eventually
from tests.rigs.sound_card import ScriptedCard

_LIMIT_S = 15
_AMENDABLE_S = 1.2
_JUDGING_S = 0.15


class _Observer:
    """Notes when the last turn, and the transcription that it answered, began and ended."""

    def __init__(self, parts) -> None:
        self.marks: dict[str, float] = {}
        self.response = None
        self._latest = (0.0, 0.0)
        parts.speech.recognize = partial(self._timed, parts.speech.recognize)
        parts.speech.skim = partial(self._timed, parts.speech.skim)
        self.is_working = lambda: parts.speech_work.is_busy
        parts.agent.answered.listen(self._answered)

    async def _timed(self, transcribe, *arguments):
        began = time.monotonic()
        transcript = await transcribe(*arguments)
        self._latest = began, time.monotonic()
        return transcript

    def _answered(self, response) -> None:
        self.response, now = response, time.monotonic()
        self.marks |= {"asked": now - response.timings_ms["total"] / 1000, "answered": now}
        self.stt = self._latest


async def measure(corpus: Corpus, utterances: list[Utterance], threads: int) -> list[Timing | None]:
    async with corpus.jeremy(follow_up_s=0, area="Office", speech_threads=threads) as house:
        card, observer = ScriptedCard(corpus.room_tone), _Observer(house.parts)
        open_room(house.parts, card)
        room = house.parts.room
        await eventually(lambda: room.state is RoomState.IDLE)
        timings = []
        for utterance in [utterances[-1], *utterances]:
            timings.append(await _turn(room, card, observer, utterance))
            progress(f"jeremy: {timings[-1]}")
        return timings[1:]  # The first only warms up.


async def _turn(room, card: ScriptedCard, observer: _Observer, said: Utterance) -> Timing | None:
    marks = observer.marks
    marks.clear()

    def first_speech() -> float | None:
        # No chime is played once a turn has been answered.
        return next(
            (at for at, _ in card.played if at >= marks.get("answered", float("inf"))), None
        )

    room.push_to_talk()
    ended = await card.say(said.samples) + said.end_s
    await asyncio.sleep(ended + _AMENDABLE_S - time.monotonic())

    def is_final() -> bool:
        # An answer to a skim stands only once the draft has borne it out.
        sounding = first_speech() and not observer.is_working()
        return sounding or room.state is RoomState.IDLE

    with suppress(AssertionError):
        await eventually(is_final, _LIMIT_S)
        await asyncio.sleep(_JUDGING_S)
        await eventually(is_final, _LIMIT_S)
    sounded = first_speech()
    room.stop()
    await asyncio.sleep(0.05)
    card.played.clear()
    if sounded is None:
        return None
    began, transcribed = observer.stt
    stages_s = {
        "pause_noticed": began - ended,
        "stt": transcribed - began,
        "rest_of_pause": marks["asked"] - transcribed,
        "agent": marks["answered"] - marks["asked"],
        "tts": sounded - marks["answered"],
    }
    return Timing(observer.response.heard, stages_s, transcribed - began)
