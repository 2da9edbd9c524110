"""Accepts connections, and hands each request to its service."""

import asyncio
import logging
from contextlib import suppress

from wyoming.error import Error
from wyoming.event import Event
from wyoming.ping import Pong

from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.ports import Assistant
from jeremy.doors.listener import Listener
from jeremy.doors.speech import Speech
from jeremy.doors.wyoming import hearing, speaking
from jeremy.doors.wyoming.conversation import converse
from jeremy.doors.wyoming.info import describe
from jeremy.doors.wyoming.peer import IDLE_S, Peer

_LOGGER = logging.getLogger(__name__)
MAX_CONNECTIONS = 64
_LINGER_S = 2.0
_SPEECH_SERVICES = {
    "transcribe": hearing.transcribe,
    "audio-start": hearing.transcribe,  # `transcribe` is optional.
    "detect": hearing.detect,
    "synthesize": speaking.speak,
    "synthesize-start": speaking.speak_stream,
}


class WyomingServer(Listener):
    """With no `speech`, it is only a conversation agent."""

    def __init__(self, assistant: Assistant, speech: Speech | None) -> None:
        self._assistant = assistant
        self._speech = speech
        self._info = describe(speech)
        super().__init__(self._talk, MAX_CONNECTIONS)

    async def _talk(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """An error ends the connection, since the rest of its stream would be misread."""
        peer = Peer(reader, writer)
        try:
            while True:
                await self._answer(peer, await peer.read(IDLE_S))
        except ConnectionError:
            return
        except JeremyError as error:
            fault = Error(str(error), type(error).__name__)
        except Exception:
            _LOGGER.exception("A Wyoming request failed")
            fault = Error("Jeremy failed. Its log says why.", "InternalError")
        with suppress(OSError):
            await peer.write(fault)
            # Closing over unread audio resets the connection, and the error would be lost.
            async with asyncio.timeout(_LINGER_S):
                while await reader.read(65536):
                    pass

    async def _answer(self, peer: Peer, event: Event) -> None:
        """The protocol has unknown events dropped."""
        if event.type == "describe":
            await peer.write(self._info)
        elif event.type == "ping":
            await peer.write(Pong())
        elif event.type == "transcript":
            await converse(peer, event, self._assistant)
        elif service := _SPEECH_SERVICES.get(event.type):
            if self._speech is None:
                raise UnavailableError("This Jeremy has no speech.")
            await service(peer, event, self._speech)
