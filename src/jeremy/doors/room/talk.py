"""One run of turns in the room, from a wake word until nobody goes on."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from jeremy.core.errors import JeremyError, TooLargeError
from jeremy.core.ports import Assistant, Readiness
from jeremy.core.request import Door, Request, Response
from jeremy.doors.room.ear import Ear
from jeremy.doors.room.mouth import Mouth
from jeremy.doors.room.state import RoomState
from jeremy.doors.speech import Speech
from jeremy.doors.speech.worker import voice_errors
from jeremy_voice import sounds
from jeremy_voice.audio import Audio
from jeremy_voice.language import WORD, is_only_stop, words
from jeremy_voice.listening import Heard, Listening, Pause, Wake
from jeremy_voice.speakable import speakable
from jeremy_voice.whisper import Transcript

_PAUSES = {
    Readiness.EARLY: Pause.EARLY,
    Readiness.WHOLE: Pause.WHOLE,
    Readiness.UNKNOWN: Pause.UNKNOWN,
}
_WAKE_PATIENCE_S = 5.0
_ANSWER_PATIENCE_S = 8.0
_CHIME_AFTER_S = 0.35  # Somebody who goes straight on isn't talked over.
ECHO_TAIL_S = 0.35
_LIKE_THE_REPLY = 75


@dataclass(frozen=True)
class Surroundings:
    """What every talk in a room works with."""

    assistant: Assistant
    speech: Speech
    ear: Ear
    mouth: Mouth
    enter: Callable[[RoomState], None]
    record: Callable[[bytes, Response], None]
    can_listen: Callable[[], bool]
    follow_up_s: Callable[[], float]
    duck: Callable[[bool], None]


async def pause_after(assistant: Assistant, request: Request, transcript: Transcript) -> Pause:
    """How much silence has to follow these words before they are answered."""
    asked = replace(request, text=transcript.text, language=transcript.language)
    return _PAUSES[await assistant.readiness(asked, skimmed=transcript.skimmed)]


class _Answer:
    """A turn that is under way, and its reply being spoken."""

    def __init__(self, room: Surroundings, request: Request) -> None:
        self._sentences: asyncio.Queue[str] = asyncio.Queue()
        room.enter(RoomState.THINKING)
        self.asking = asyncio.create_task(room.assistant.ask(request, self._sentences.put_nowait))
        self.asking.add_done_callback(lambda _: self._sentences.put_nowait(""))
        self.speaking = asyncio.create_task(room.mouth.speak(self._reply(), None))

    async def _reply(self) -> AsyncIterator[str]:
        while sentence := await self._sentences.get():
            yield sentence

    async def response(self) -> Response:
        response = await self.asking
        await self.speaking
        return response

    def close(self) -> None:
        for task in (self.asking, self.speaking):
            if not task.cancel() and not task.cancelled():
                task.exception()  # The first failure has been reported.


class Talk:
    """It starts to listen as it is made, so that no audio falls between the wake and the task."""

    def __init__(
        self, room: Surroundings, conversation_id: str, wake: Wake | None, *, interrupted: bool
    ) -> None:
        self._room = room
        self._request = Request("", Door.ROOM, conversation_id=conversation_id)
        self._interrupted = interrupted
        self._last: Response | None = None
        self._listening = self._listen(_WAKE_PATIENCE_S, wake)

    async def run(self) -> None:
        chime = asyncio.create_task(self._chime())
        try:
            while response := await self._turn():
                patience_s = self._room.follow_up_s() if response.reply else 0
                if response.expects_answer:
                    patience_s = _ANSWER_PATIENCE_S
                if not patience_s or not self._room.can_listen():
                    return
                await asyncio.sleep(self._room.mouth.silent_since + ECHO_TAIL_S - time.monotonic())
                self._request = replace(self._request, overheard=not response.expects_answer)
                self._last, self._interrupted = response, False
                self._listening = self._listen(patience_s)
        except TooLargeError:
            if not self._request.overheard:  # Or it was the television, and nothing has failed.
                raise
        finally:
            chime.cancel()

    def _listen(self, patience_s: float, wake: Wake | None = None) -> Listening:
        listening = self._room.speech.listen(None, self._judge, wake=wake, patience_s=patience_s)
        self._room.ear.connect(listening.feed)
        return listening

    async def _chime(self) -> None:
        mouth = self._room.mouth
        with suppress(JeremyError):  # A missing speaker is reported when there is a reply.
            await mouth.play(Audio(b""))  # Opens the speaker, so that the reply needn't wait.
            await asyncio.sleep(_CHIME_AFTER_S)
            if not (self._listening.started or self._last or mouth.is_quiet()):
                await mouth.play(sounds.LISTENING)

    async def _judge(self, transcript: Transcript) -> Pause:
        pause = await pause_after(self._room.assistant, self._request, transcript)
        # Another player's reply can't be hushed if the sentence goes on.
        return Pause.WHOLE if pause is Pause.EARLY and self._room.mouth.other_player else pause

    async def _turn(self) -> Response | None:
        """None when the talk is over."""
        room, listening = self._room, self._listening
        room.enter(RoomState.LISTENING)
        room.duck(not self._request.overheard)
        with closing(listening), room.ear.feeding(listening.feed):
            with voice_errors():
                heard = await listening.heard()
            if not self._is_a_request(heard):
                return None
            request = replace(self._request, text=heard.text, language=heard.language)
            if not heard.early:
                room.ear.connect(None)
            with closing(_Answer(room, request)) as answer:
                response = await (
                    self._amended(heard, answer) if heard.early else answer.response()
                )
            room.record(listening.audio, response)
            return response

    def _is_a_request(self, heard: Heard) -> bool:
        if not heard.text:
            return False
        if self._last and (self._request.overheard or self._room.mouth.other_player):
            return not _is_echo(heard.text, self._last, at_start=False)
        # After an interruption, what "stop" was meant for has stopped. It isn't the television.
        return not (self._interrupted and is_only_stop(heard.text, heard.language or ""))

    async def _amended(self, first: Heard, answer: _Answer) -> Response:
        """Listen on under an early answer. If the sentence goes on, hush and answer all of it."""
        room, listening = self._room, self._listening
        listening.on_resuming = answer.speaking.cancel
        with voice_errors():
            whole = await listening.heard()
        room.ear.connect(None)
        early = await answer.asking
        if text := _amendment(whole.text, first.text, early):
            answer.close()
            request = replace(self._request, text=text, language=whole.language, amends=True)
            with closing(_Answer(room, request)) as amended:
                return await amended.response()
        await asyncio.wait([answer.speaking])
        if answer.speaking.cancelled():  # It was a cough, or an echo.
            await room.mouth.say(early.reply, early.language)
        else:
            answer.speaking.result()
        return early


def _amendment(whole: str, first: str, early: Response) -> str:
    """What the user said, without the reply's echo. Empty if it is what was answered."""
    more = list(WORD.finditer(whole))[len(words(first)) :]
    if more and _is_echo(whole[more[0].start() :], early, at_start=True):
        whole = whole[: more[0].start()].strip()
    return "" if words(whole) == words(first) else whole


def _is_echo(heard: str, reply: Response, *, at_start: bool) -> bool:
    """Whether the words are those at the start, or the end, of Jeremy's own reply."""
    own, said = (words(speakable(text, reply.language)) for text in (reply.reply, heard))
    if at_start:
        return fuzz.ratio(" ".join(said), " ".join(own[: len(said)])) >= _LIKE_THE_REPLY
    # Exactly, since "turn on the lamp" may well follow "turned off the lamp".
    return said == own[-len(said) :]
