"""The ways in which the home uses Jeremy: its own sentences, events, Wyoming and MQTT."""

import asyncio
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.request import Response
from jeremy.core.status import State, Status
from jeremy.doors.mqtt.broker import Broker
from jeremy.doors.mqtt.commands import Commands
from jeremy.doors.mqtt.discovery import Topics
from jeremy.doors.mqtt.states import DeviceStates
from jeremy.doors.wyoming.server import WyomingServer
from jeremy.home.identity import Identity
from jeremy.home.published import IntentEvents, Satellites
from jeremy.home.reported import ReportedSensors
from jeremy.language.text import read_tag
from jeremy.memory.model import Draft, Source
from jeremy.skills.custom.intents import UserIntents
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.own_intents import OwnIntents

if TYPE_CHECKING:
    from jeremy.home.client.hub import RealHub

_COUNT_EVERY_S = 60


async def attach(parts: Parts) -> None:
    events = await _intents(parts)
    await _wyoming(parts)
    settings, broker, reported = parts.settings, None, None
    if settings.mqtt_url:
        topics = Topics(Identity.load(settings.data))
        broker = parts.broker = Broker(settings.mqtt_url.get_secret_value(), topics, parts.status)
    else:
        parts.status.report("mqtt", State.OFF, remedy="Set mqtt_url to show Jeremy as a device.")
    if parts.hub:
        _forwarding(parts)
        parts.announcer.add(Satellites(parts.hub))
        reported = _reported_sensors(parts, broker)
    if broker:
        _device(parts, broker, events, reported)


async def _intents(parts: Parts) -> IntentEvents:
    events = IntentEvents(parts.hub)
    path = parts.settings.files_folder / "intents.yaml"
    own = OwnIntents(path, parts.status)
    await own.refresh()

    def answered(response: Response) -> None:
        # The user's own have fired theirs already, so that the reply could wait for it.
        if response.intent not in own.names:
            events.note(response)

    parts.agent.add_parser(own)
    parts.agent.add(UserIntents(events, parts.home))
    parts.agent.published.listen(answered)
    parts.spawn("intent events", events.run())
    return events


async def _wyoming(parts: Parts) -> None:
    host, port = parts.settings.wyoming_host, parts.settings.wyoming_port
    server = WyomingServer(parts.agent, parts.speech)
    try:
        parts.wyoming_port = await parts.stack.enter_async_context(server.listening(host, port))
    except OSError as error:
        report_unbound(parts.status, "wyoming", host, port, error)
    else:
        parts.status.report("wyoming", State.OK, f"Listening on {host}, port {parts.wyoming_port}.")


def report_unbound(status: Status, part: str, host: str, port: int, error: OSError) -> None:
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    remedy = f"Choose another with --{part}-port or --{part}-host."
    detail = f"Can't listen on {host}, port {port}: {cause}."
    status.report(part, State.FAILED, detail, remedy=remedy)


def _forwarding(parts: Parts) -> None:
    # They bring the client's HTTP stack.
    from jeremy.skills.custom.forwarding import Forwarding
    from jeremy.understanding.exact.core_sentences import WrittenInCore

    assert parts.hub
    parts.agent.add(Forwarding(parts.hub.sentences, parts.home))
    for precedence in (Precedence.USERS, Precedence.LEFT_OVER):
        parts.agent.add_parser(WrittenInCore(parts.hub.sentences, precedence))
    language = read_tag(parts.settings.language)[0]
    parts.spawn("home_assistant sentences", parts.hub.sentences.keep_prepared(language))


def _reported_sensors(parts: Parts, broker: Broker | None) -> ReportedSensors | None:
    if not (parts.hub and parts.local):
        return None
    identity = Identity.load(parts.settings.data)
    reported = ReportedSensors(
        parts.hub, parts.local, identity, lambda: broker is not None and not broker.lost
    )
    parts.hub.link.connected.listen(lambda _: reported.resend())
    parts.stack.push_async_callback(reported.close)
    parts.spawn("reported sensors", reported.run())
    return reported


def _device(
    parts: Parts, broker: Broker, events: IntentEvents, reported: ReportedSensors | None
) -> None:
    states = DeviceStates(broker, parts.local, parts.settings.area)
    recount = asyncio.Event()

    async def remember(text: str) -> None:
        if parts.memory is None:
            raise UnavailableError("Memory isn't available.")
        await parts.memory.encode(Draft(content=text, kept=True, source=Source.API))
        recount.set()

    async def count_memories() -> None:
        while True:
            recount.clear()
            with suppress(JeremyError):
                if parts.memory:
                    states.show_memories(await parts.memory.count())
            with suppress(TimeoutError):
                async with asyncio.timeout(_COUNT_EVERY_S):
                    await recount.wait()

    async def take_over() -> None:
        if reported:
            await reported.withdraw()

    states.show_status(parts.status)
    states.show_controls(parts.controls.values)
    parts.status.changed.listen(lambda _: states.show_status(parts.status))
    parts.controls.changed.listen(states.show_controls)
    parts.agent.published.listen(states.show_turn)
    parts.agent.answered.listen(lambda _: recount.set())
    parts.forgotten.listen(lambda _: states.clear_words())
    events.fired.listen(states.show_intent)
    if parts.hub:
        parts.spawn("mqtt words", _follow_word_sensors(parts.hub, states))
    language = read_tag(parts.settings.language)[0]
    commands = Commands(
        parts.agent, parts.announcer, parts.controls, states, parts.local, remember, language
    )
    parts.spawn("mqtt", broker.run(commands.take, take_over))
    parts.spawn("mqtt commands", commands.run())
    parts.spawn("mqtt memory count", count_memories())


async def _follow_word_sensors(hub: "RealHub", states: DeviceStates) -> None:
    """Only Home Assistant knows which of the device's sensors the user has enabled."""
    changed = asyncio.Event()
    hub.link.configured.listen(lambda _: changed.set())
    while True:
        try:
            states.follow(await hub.enabled())
        except JeremyError:
            states.follow(())
        await changed.wait()
        changed.clear()
