"""What Home Assistant starts in the room: announcements, questions and conversations."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import VoiceAssistantEventType as Event
from google.protobuf.message import Message

from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.doors.room import Room
from jeremy.doors.room.visit import Visit
from jeremy_voice.listening import MAX_SPEECH_S

_CHUNK_BYTES = 4096
_MAX_WAITING = 20
_RUN_ENDS_WITHIN_S = 5.0
_NO_SPEECH = "stt-no-text-recognized"


class _Run:
    """One run of Home Assistant's pipeline, from the room's audio to a spoken reply."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._has_audio = False
        self.heard_enough = asyncio.Event()
        self.ended = asyncio.Event()
        self.reply = self.reply_url = self.error = ""
        self.goes_on = False
        send(api.VoiceAssistantRequest(start=True))

    def feed(self, pcm: bytes) -> None:
        for start in range(0, len(pcm), _CHUNK_BYTES):
            self._has_audio = True
            self._send(api.VoiceAssistantAudio(data=pcm[start : start + _CHUNK_BYTES]))

    def end_audio(self) -> None:
        self._send(api.VoiceAssistantAudio(end=True))

    def note(self, event: int, data: dict[str, str]) -> None:
        match event:
            case Event.VOICE_ASSISTANT_STT_VAD_END | Event.VOICE_ASSISTANT_STT_END:
                self.heard_enough.set()
            case Event.VOICE_ASSISTANT_INTENT_END:
                self.goes_on = data.get("continue_conversation") == "1"
            case Event.VOICE_ASSISTANT_TTS_START:
                self.reply = data.get("text", "")
            case Event.VOICE_ASSISTANT_TTS_END:
                self.reply_url = data.get("url", "")
            case Event.VOICE_ASSISTANT_ERROR if data.get("code") != _NO_SPEECH:
                self.error = data.get("message", "")
                self.heard_enough.set()
            case Event.VOICE_ASSISTANT_RUN_END:
                self.heard_enough.set()
                self.ended.set()

    async def give_up(self) -> None:
        """Half a sentence isn't acted on. A run that is stopped before it starts never ends."""
        if self.ended.is_set():
            return
        if self._has_audio:
            self._send(api.VoiceAssistantRequest(start=False))
        else:
            self.end_audio()
        with suppress(TimeoutError):
            async with asyncio.timeout(_RUN_ENDS_WITHIN_S):
                await self.ended.wait()


class Satellite:
    def __init__(self, send: Callable[[Message], None], room: Room) -> None:
        self._send = send
        self._room = room
        self._tasks: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()  # An event doesn't say which run it is of.
        self._run: _Run | None = None
        self._owes_finished = False  # Until it is sent, the satellite shows as responding.

    def interject(self, url: str) -> None:
        """Play a sound over the music."""
        self._spawn(self._room.host(lambda visit: visit.play(url)))

    def announce(self, request: api.VoiceAssistantAnnounceRequest) -> None:
        if len(self._tasks) < _MAX_WAITING:
            self._spawn(self._announce(request))
        else:
            self._send(api.VoiceAssistantAnnounceFinished(success=False))

    def note(self, event: api.VoiceAssistantEventResponse) -> None:
        if self._run:
            self._owes_finished |= event.event_type == Event.VOICE_ASSISTANT_TTS_START
            self._run.note(event.event_type, {each.name: each.value for each in event.data})

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _announce(self, request: api.VoiceAssistantAnnounceRequest) -> None:
        """However it goes in the room, Home Assistant isn't left waiting."""
        async with self._one_at_a_time:
            self._owes_finished = True
            await self._room.host(partial(self._visit, request))
            self._finished(success=False)
            if request.start_conversation:
                # `ask_question` waits for ever unless a run ends, so it gets one with no audio.
                run = self._run = self._run or _Run(self._send)
                await run.give_up()
                self._run = None
                self._finished(success=False)

    async def _visit(self, request: api.VoiceAssistantAnnounceRequest, visit: Visit) -> None:
        if request.preannounce_media_id:
            with suppress(JeremyError):  # The message matters more than its chime.
                await visit.play(request.preannounce_media_id)
        await visit.play(request.media_id, request.text)
        self._finished(success=True)
        goes_on = request.start_conversation
        while goes_on and await visit.prompt():
            goes_on = await self._turn(visit)

    async def _turn(self, visit: Visit) -> bool:
        """Whether the reply expects an answer."""
        run = self._run = _Run(self._send)
        with visit.listening(run.feed):
            try:
                async with asyncio.timeout(MAX_SPEECH_S):
                    await run.heard_enough.wait()
            except TimeoutError:
                run.end_audio()
        await run.ended.wait()
        if run.error:
            raise UnavailableError(f"Home Assistant's pipeline failed: {run.error}")
        if not run.reply_url:
            return False
        await visit.play(run.reply_url, run.reply)
        self._finished(success=True)
        return run.goes_on

    def _finished(self, *, success: bool) -> None:
        if self._owes_finished:
            self._owes_finished = False
            self._send(api.VoiceAssistantAnnounceFinished(success=success))
