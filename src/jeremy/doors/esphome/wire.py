"""The device's side of the API's two framings, plain and Noise. aioesphomeapi has the client's."""

import asyncio
import struct
from abc import ABC, abstractmethod

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from google.protobuf.message import DecodeError, Message
from noise.connection import NoiseConnection
from noise.exceptions import NoiseInvalidMessage, NoiseValueError

from jeremy.core.errors import BadInputError
from jeremy.doors.esphome.device import KEY_BYTES, Device

_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_PLAIN, _NOISE = b"\0", b"\1"
_MAX_MESSAGE_BYTES = 65_535
_MAX_UNSENT_BYTES = 1_000_000


class Wire(ABC):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def read(self) -> Message | None:
        """None for a message of a later version of the protocol."""
        number, body = await self._read_packet()
        if (kind := MESSAGE_TYPE_TO_PROTO.get(number)) is None:
            return None
        try:
            message: Message = kind.FromString(body)
        except DecodeError:
            raise BadInputError(f"A {kind.__name__} is damaged.") from None
        return message

    def send(self, message: Message) -> None:
        """A peer that has stopped reading is cut off."""
        if self._writer.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self._writer.transport.abort()
        if not self._writer.is_closing():
            self._writer.write(self._packet(_NUMBERS[type(message)], message.SerializeToString()))

    @abstractmethod
    async def _read_packet(self) -> tuple[int, bytes]: ...

    @abstractmethod
    def _packet(self, number: int, body: bytes) -> bytes: ...


async def accept(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, device: Device
) -> Wire:
    """Until there is a key, Home Assistant comes in the clear, and sends one under all zeros."""
    marker = await reader.readexactly(1)
    if marker == _NOISE:
        wire = _NoiseWire(reader, writer)
        await wire.shake_hands(device)
        return wire
    if marker == _PLAIN and not device.pairing.key:
        return _PlainWire(reader, writer)
    # From this frame's marker, a client learns that it has to encrypt.
    writer.write(_noise_frame(b"\1Bad indicator byte"))
    raise BadInputError("The peer doesn't speak the protocol, or has no key.")


class _PlainWire(Wire):
    _is_first = True  # Its marker has been read.

    async def _read_packet(self) -> tuple[int, bytes]:
        if not self._is_first and await self._reader.readexactly(1) != _PLAIN:
            raise BadInputError("A frame has the wrong marker.")
        self._is_first = False
        length, number = await self._read_varint(), await self._read_varint()
        if length > _MAX_MESSAGE_BYTES:
            raise BadInputError(f"A message is over the limit of {_MAX_MESSAGE_BYTES} bytes.")
        return number, await self._reader.readexactly(length)

    async def _read_varint(self) -> int:
        value = 0
        for shift in (0, 7, 14):
            [byte] = await self._reader.readexactly(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise BadInputError("A number in a frame is too long.")

    def _packet(self, number: int, body: bytes) -> bytes:
        return _PLAIN + _varint(len(body)) + _varint(number) + body


class _NoiseWire(Wire):
    async def shake_hands(self, device: Device) -> None:
        hello = await self._read_sized()
        names = (device.name, device.mac.replace(":", ""), "")
        self._writer.write(_noise_frame(b"\1" + "\0".join(names).encode()))
        noise = self._noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(device.pairing.key or bytes(KEY_BYTES))
        noise.set_prologue(b"NoiseAPIInit" + struct.pack(">H", len(hello)) + hello)
        noise.start_handshake()
        try:
            noise.read_message((await self._read_frame())[1:])
            self._writer.write(_noise_frame(b"\0" + noise.write_message()))
        except (InvalidTag, NoiseValueError, ValueError):
            # A client knows a wrong key by these very words.
            self._writer.write(_noise_frame(b"\1Handshake MAC failure"))
            raise BadInputError("The peer has the wrong key.") from None

    async def _read_packet(self) -> tuple[int, bytes]:
        try:
            packet = self._noise.decrypt(await self._read_frame())
        except NoiseInvalidMessage:
            raise BadInputError("A frame can't be decrypted.") from None
        return int.from_bytes(packet[:2]), packet[4:]

    async def _read_frame(self) -> bytes:
        if await self._reader.readexactly(1) != _NOISE:
            raise BadInputError("A frame has the wrong marker.")
        return await self._read_sized()

    async def _read_sized(self) -> bytes:
        return await self._reader.readexactly(int.from_bytes(await self._reader.readexactly(2)))

    def _packet(self, number: int, body: bytes) -> bytes:
        return _noise_frame(self._noise.encrypt(struct.pack(">HH", number, len(body)) + body))


def _noise_frame(content: bytes) -> bytes:
    return _NOISE + struct.pack(">H", len(content)) + content


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
