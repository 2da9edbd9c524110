"""Plays music under whatever else the room is doing."""

import asyncio
import logging
from contextlib import aclosing
from enum import Enum, auto

from jeremy.core.controls import Controls
from jeremy.core.errors import JeremyError
from jeremy.core.signal import Signal
from jeremy.doors.room.media import stream_music
from jeremy.doors.room.mouth import gain_of
from jeremy_voice.devices import SoundCard
from jeremy_voice.errors import DeviceError
from jeremy_voice.mixer import Track

_LOGGER = logging.getLogger(__name__)
DUCKED_GAIN = 0.1
_AHEAD_S = 5.0


class PlayerState(Enum):
    IDLE = auto()
    PLAYING = auto()
    PAUSED = auto()


class Player:
    def __init__(self, card: SoundCard, controls: Controls) -> None:
        self._card = card
        self._controls = controls
        self._track = Track()
        self._playing: asyncio.Task[None] | None = None
        self._ducked = False
        self.silenced = False
        self.changed: Signal[None] = Signal()
        controls.changed.listen(lambda _: self._set_gain())

    @property
    def state(self) -> PlayerState:
        if self._playing is None:
            return PlayerState.IDLE
        return PlayerState.PAUSED if self._track.paused else PlayerState.PLAYING

    @property
    def is_playing(self) -> bool:
        return self.state is PlayerState.PLAYING

    def play(self, url: str) -> None:
        """In place of what was playing."""
        if self._playing:
            self._playing.cancel()
        self._track = Track(self._gain())
        self._playing = asyncio.create_task(self._play(url, self._track))
        self._playing.add_done_callback(self._ended)
        self.changed.send(None)

    def pause(self, *, paused: bool) -> None:
        self._track.paused = paused
        self.changed.send(None)

    def stop(self) -> bool:
        """Tell whether there was anything to stop."""
        return self._playing is not None and self._playing.cancel()

    def silence(self, *, silenced: bool) -> None:
        self.silenced = silenced
        self._set_gain()
        self.changed.send(None)

    def duck(self, ducked: bool) -> None:
        self._ducked = ducked
        self._set_gain()

    async def close(self) -> None:
        if self._playing and self._playing.cancel():
            await asyncio.wait([self._playing])

    def _gain(self) -> float:
        gain = 0 if self.silenced else gain_of(self._controls.values.volume)
        return gain * DUCKED_GAIN if self._ducked else gain

    def _set_gain(self) -> None:
        self._track.gain = self._gain()

    async def _play(self, url: str, track: Track) -> None:
        filling = asyncio.create_task(_fill(track, url))
        try:
            await self._card.stream(track)
        except DeviceError as error:
            _LOGGER.warning("The music has stopped. %s", error)
        finally:
            filling.cancel()
            await asyncio.wait([filling])

    def _ended(self, task: asyncio.Task[None]) -> None:
        if task is self._playing:
            self._playing = None
            self.changed.send(None)


async def _fill(track: Track, url: str) -> None:
    try:
        async with aclosing(stream_music(url)) as blocks:
            async for block in blocks:
                track.write(block)
                while track.buffered_s > _AHEAD_S:  # noqa: ASYNC110
                    await asyncio.sleep(_AHEAD_S / 10)
    except JeremyError as error:
        _LOGGER.warning("The music has stopped. %s", error)
    finally:
        track.finish()
