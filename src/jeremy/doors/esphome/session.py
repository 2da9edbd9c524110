"""One connection: who the device is, and which part takes each message."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version

from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import VoiceAssistantFeature as Feature
from google.protobuf.message import Message

from jeremy.core.errors import JeremyError
from jeremy.doors.esphome.device import Device
from jeremy.doors.esphome.media_player import MediaPlayer, describe_player
from jeremy.doors.esphome.satellite import Satellite
from jeremy.doors.esphome.wire import Wire, accept

_LOGGER = logging.getLogger(__name__)
HELLO_S = 10.0
_PING_EVERY_S = 30.0
_SILENT_S = 75.0
_FEATURES = (
    Feature.VOICE_ASSISTANT | Feature.API_AUDIO | Feature.ANNOUNCE | Feature.START_CONVERSATION
)


async def serve(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    device: Device,
    hang_up_on_all: Callable[[], None],
) -> None:
    async with asyncio.timeout(HELLO_S):
        wire = await accept(reader, writer, device)
        if not isinstance(await wire.read(), api.HelloRequest):
            return
    # 1.11 is the first version in which a media player lists its features.
    wire.send(api.HelloResponse(api_version_major=1, api_version_minor=11, name=device.name))
    with closing(_Session(wire, device, hang_up_on_all)) as session:
        while True:
            async with asyncio.timeout(_SILENT_S):
                message = await wire.read()
            if isinstance(message, api.DisconnectRequest):
                wire.send(api.DisconnectResponse())
                return
            session.take(message)
            await asyncio.sleep(0)  # Reading what is already buffered gives nobody else a turn.


class _Session:
    def __init__(self, wire: Wire, device: Device, hang_up_on_all: Callable[[], None]) -> None:
        self._send = wire.send
        self._device = device
        self._hang_up_on_all = hang_up_on_all
        self._satellite = Satellite(wire.send, device.room)
        self._player = MediaPlayer(wire.send, device.room.player, device.controls)
        self._pinging = asyncio.create_task(self._ping())

    def take(self, message: Message | None) -> None:
        """The protocol has the messages of features that a device lacks dropped."""
        match message:
            case api.PingRequest():
                self._send(api.PingResponse())
            case api.DeviceInfoRequest():
                self._send(_describe(self._device))
            case api.ListEntitiesRequest():
                self._send(describe_player())
                self._send(api.ListEntitiesDoneResponse())
            case api.SubscribeStatesRequest():
                self._player.subscribe()
            case api.NoiseEncryptionSetKeyRequest():
                self._pair(message.key)
            case api.MediaPlayerCommandRequest(has_media_url=True, announcement=True):
                self._satellite.interject(message.media_url)
            case api.MediaPlayerCommandRequest():
                self._player.obey(message)
            case api.VoiceAssistantConfigurationRequest():
                # It offers no wake words, since a wake starts Jeremy's own turn and no pipeline.
                self._send(api.VoiceAssistantConfigurationResponse())
            case api.VoiceAssistantAnnounceRequest():
                self._satellite.announce(message)
            case api.VoiceAssistantEventResponse():
                self._satellite.note(message)

    def close(self) -> None:
        self._pinging.cancel()
        self._satellite.close()
        self._player.close()

    def _pair(self, key: bytes) -> None:
        try:
            self._device.pairing.set(key)
        except JeremyError as error:
            _LOGGER.warning("Home Assistant's key wasn't taken. %s", error)
            self._send(api.NoiseEncryptionSetKeyResponse(success=False))
            return
        self._send(api.NoiseEncryptionSetKeyResponse(success=True))
        self._hang_up_on_all()  # Whoever is connected came in without this key.

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(_PING_EVERY_S)
            self._send(api.PingRequest())


def _describe(device: Device) -> Message:
    info: Message = api.DeviceInfoResponse(
        name=device.name,
        friendly_name="Jeremy",
        mac_address=device.mac,
        project_name="Jeremy.Room speaker",  # Shown as the maker and the model.
        project_version=version("jeremy-assistant"),
        suggested_area=device.area,
        voice_assistant_feature_flags=_FEATURES,
        api_encryption_supported=True,
        api_encryption_provisionable=not device.pairing.key,
    )
    return info
