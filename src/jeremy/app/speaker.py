"""The room's speaker in the home: its ESPHome device, and the players beside it."""

import asyncio
import json
import socket
from functools import partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from jeremy.app.links import report_unbound
from jeremy.app.parts import Parts
from jeremy.core.errors import StorageError
from jeremy.core.status import State
from jeremy.doors.esphome.device import Device, Pairing
from jeremy.doors.esphome.server import EsphomeServer
from jeremy.doors.mqtt.broker import Broker
from jeremy.doors.room import Room
from jeremy.home.identity import Identity
from jeremy.home.model import Entity
from jeremy.settings import Settings

_RETRY_S = 30


async def attach(parts: Parts) -> None:
    if (room := parts.room) is None:
        return
    if parts.ducking:
        room.ducking.listen(parts.ducking.duck)
        parts.spawn("ducking", parts.ducking.run(partial(_is_beside, parts, room)))
    if parts.hub and (player := parts.settings.reply_player):
        room.speak_through(partial(parts.hub.speak, player))
    await _serve(parts, room)


def _is_beside(parts: Parts, room: Room, player: Entity) -> bool:
    """Jeremy's own player, and Music Assistant's double of it, are known by their volume."""
    settings, volume = parts.settings, parts.controls.values.volume
    area = parts.names.area(settings.area) if settings.area else None
    is_own = room.player.is_playing and round(100 * player.attributes["volume_level"]) == volume
    is_here = area is not None and player.area_id == area.id
    return is_here and not is_own and player.id != settings.reply_player


async def _serve(parts: Parts, room: Room) -> None:
    settings, identity = parts.settings, Identity.load(parts.settings.data)
    try:
        pairing = Pairing(settings.data / "esphome.json")
    except StorageError as error:
        remedy = 'Write {"key": ""} in it, restart, and add the device to Home Assistant again.'
        parts.status.report("esphome", State.FAILED, str(error), remedy=remedy)
        return
    name = f"jeremy-{identity.id}"
    device = Device(name, identity.mac, settings.area, pairing, room, parts.controls)
    host, port = settings.esphome_host, settings.esphome_port
    try:
        port = await parts.stack.enter_async_context(EsphomeServer(device).listening(host, port))
    except OSError as error:
        report_unbound(parts.status, "esphome", host, port, error)
        return
    parts.esphome_port = port
    parts.status.report("esphome", State.OK, f"Listening on {host}, port {port}.")
    if parts.broker:
        parts.spawn("esphome discovery", _offer(parts.broker, settings, device, port))


async def _offer(broker: Broker, settings: Settings, device: Device, port: int) -> None:
    """ESPHome's usual discovery is mDNS, for which the add-on would need the host's network."""
    while True:
        try:
            address = await asyncio.to_thread(_address, settings)
            break
        except OSError:
            await asyncio.sleep(_RETRY_S)
    if address:
        names = {"name": device.name, "friendly_name": "Jeremy", "mac": device.mac.replace(":", "")}
        offer = names | {"ip": address, "port": port}
        broker.keep(f"esphome/discover/{device.name}", json.dumps(offer))


def _address(settings: Settings) -> str | None:
    """Where Home Assistant can reach the port. None if it is on another machine, and can't."""
    assert settings.mqtt_url
    core = urlsplit(settings.ha_url or settings.mqtt_url.get_secret_value()).hostname
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((core, 1))  # This chooses a route, and sends nothing.
        facing_core = ip_address(probe.getsockname()[0])
    bound = ip_address(socket.getaddrinfo(settings.esphome_host, None)[0][4][0])
    if bound.is_loopback and not facing_core.is_loopback:
        return None
    return str(facing_core if bound.is_unspecified else bound)
