"""The room's player, as a media player entity."""

import math
from collections.abc import Callable

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import MediaPlayerCommand as Command
from aioesphomeapi.model import MediaPlayerEntityFeature as Feature
from aioesphomeapi.model import MediaPlayerFormatPurpose as Purpose
from aioesphomeapi.model import MediaPlayerState
from google.protobuf.message import Message

from jeremy.core.controls import Controls
from jeremy.doors.room.player import Player
from jeremy_voice.audio import RATE
from jeremy_voice.mixer import MIX_RATE

_KEY = 1
_VOLUME_STEP = 10
_FEATURES = (
    (Feature.PLAY_MEDIA | Feature.BROWSE_MEDIA | Feature.MEDIA_ANNOUNCE)
    | (Feature.PLAY | Feature.PAUSE | Feature.STOP)
    | (Feature.VOLUME_SET | Feature.VOLUME_STEP | Feature.VOLUME_MUTE)
)


def describe_player() -> Message:
    """Given formats, Home Assistant fetches and converts the media, and hands on its own URL."""
    formats = [
        api.MediaPlayerSupportedFormat(
            format="flac", sample_rate=rate, num_channels=channels, sample_bytes=2, purpose=purpose
        )
        for purpose, rate, channels in (
            (Purpose.DEFAULT, MIX_RATE, 2),
            (Purpose.ANNOUNCEMENT, RATE, 1),
        )
    ]
    entity: Message = api.ListEntitiesMediaPlayerResponse(
        key=_KEY,
        object_id="speaker",
        name="Speaker",
        supports_pause=True,
        feature_flags=_FEATURES,
        supported_formats=formats,
    )
    return entity


class MediaPlayer:
    """Its volume is Jeremy's own: the speaker has one."""

    def __init__(self, send: Callable[[Message], None], player: Player, controls: Controls) -> None:
        self._send = send
        self._player = player
        self._controls = controls
        self._unsubscribers: list[Callable[[], None]] = []

    def subscribe(self) -> None:
        self.close()
        self._unsubscribers = [
            self._player.changed.listen(self._report),
            self._controls.changed.listen(self._report),
        ]
        self._report(None)

    def close(self) -> None:
        while self._unsubscribers:
            self._unsubscribers.pop()()

    def obey(self, request: api.MediaPlayerCommandRequest) -> None:
        if request.has_volume and math.isfinite(request.volume):
            self._set_volume(round(100 * request.volume))
        if request.has_media_url:
            self._player.play(request.media_url)
        elif request.has_command:
            self._command(request.command)

    def _command(self, command: int) -> None:
        match command:
            case Command.PLAY | Command.PAUSE:
                self._player.pause(paused=command == Command.PAUSE)
            case Command.STOP:
                self._player.stop()
            case Command.MUTE | Command.UNMUTE:
                self._player.silence(silenced=command == Command.MUTE)
            case Command.VOLUME_UP:
                self._set_volume(self._controls.values.volume + _VOLUME_STEP)
            case Command.VOLUME_DOWN:
                self._set_volume(self._controls.values.volume - _VOLUME_STEP)

    def _set_volume(self, percent: int) -> None:
        self._controls.set(volume=min(max(percent, 0), 100))

    def _report(self, _: object) -> None:
        self._send(
            api.MediaPlayerStateResponse(
                key=_KEY,
                state=MediaPlayerState[self._player.state.name],
                volume=self._controls.values.volume / 100,
                muted=self._player.silenced,
            )
        )
