"""What Home Assistant may do with the room while it has its turn."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jeremy.doors.room.media import fetch_sound
from jeremy.doors.room.state import RoomState
from jeremy.doors.room.talk import ECHO_TAIL_S, Surroundings
from jeremy_voice import sounds


class Visit:
    def __init__(self, room: Surroundings) -> None:
        self._room = room

    async def play(self, url: str, text: str = "") -> None:
        """`text` is the words in the sound, if they are known."""
        self._room.enter(RoomState.SPEAKING)
        await self._room.mouth.play(await fetch_sound(url), text)

    async def prompt(self) -> bool:
        """Chime, and tell whether `listening` may follow.

        The chime is Jeremy's own and ignores a low volume, since what came before may be silence.
        """
        if self._room.can_listen():
            await self._room.mouth.play(sounds.LISTENING, alarm=True)
            await asyncio.sleep(ECHO_TAIL_S)
        return self._room.can_listen()

    @contextmanager
    def listening(self, sink: Callable[[bytes], None]) -> Iterator[None]:
        """A mute, or the wake word, cancels the visit."""
        self._room.enter(RoomState.LISTENING)
        with self._room.ear.feeding(sink):
            yield
        self._room.enter(RoomState.THINKING)
