"""Joins the buttons, the status LED, the inputs and the relays."""

from collections.abc import Callable, Iterator

from jeremy.app.parts import Parts
from jeremy.core.errors import BadInputError
from jeremy.core.status import State
from jeremy.home.local.pins import Relay, add_input
from jeremy.settings import Settings
from jeremy_sensors.drivers import find_probes
from jeremy_sensors.gpio import Board, Glow, PinError, check_pins

_GLOWS = {"listening": Glow.ON, "thinking": Glow.QUICK, "speaking": Glow.ON, "ringing": Glow.QUICK}


async def attach(parts: Parts) -> None:
    uses = list(_uses(parts.settings))
    if not uses:
        return
    # Sensors on one I2C bus share its pins.
    sensors = {
        pin: f"the sensor {p.id}" for p in find_probes(parts.settings.sysfs) for pin in p.pins
    }
    try:
        check_pins([*uses, *sensors.items()])
    except PinError as error:
        raise BadInputError(f"{error}. Move one of them.") from error
    board = Board()
    parts.stack.callback(board.close)
    try:
        _wire(parts, board)
    except PinError as error:
        remedy = "Check the pin numbers, and that Jeremy's user is in the gpio group."
        parts.status.report("GPIO", State.FAILED, f"Not all are in use: {error}.", remedy=remedy)
    else:
        parts.status.report("GPIO", State.OK, ", ".join(f"{pin}: {use}" for pin, use in uses))


def _uses(settings: Settings) -> Iterator[tuple[int, str]]:
    for name in ("talk_button", "mute_button", "status_led"):
        if (pin := getattr(settings, name)) is not None:
            yield pin, name
    yield from ((entry.pin, f"the input {entry.name}") for entry in settings.inputs)
    yield from ((entry.pin, f"the relay {entry.name}") for entry in settings.relays)


def _wire(parts: Parts, board: Board) -> None:
    settings, controls = parts.settings, parts.controls
    if parts.local:
        for relay in settings.relays:
            parts.stack.callback(Relay(relay, board, parts.local, parts.clock).switch, False)
        for entry in settings.inputs:
            add_input(entry, board, parts.local)
    if settings.mute_button is not None:
        board.button(settings.mute_button, lambda: controls.set(muted=not controls.values.muted))
    if settings.talk_button is not None and parts.room:
        board.button(settings.talk_button, parts.room.push_to_talk)
    if settings.status_led is not None:
        _follow_the_room(parts, board.led(settings.status_led))


def _follow_the_room(parts: Parts, show: Callable[[Glow], None]) -> None:
    def refresh(_: object = None) -> None:
        glow = _GLOWS.get(parts.room.state, Glow.OFF) if parts.room else Glow.OFF
        show(Glow.SLOW if parts.controls.values.muted else glow)

    parts.stack.callback(parts.controls.changed.listen(refresh))
    if parts.room:
        parts.stack.callback(parts.room.state_changed.listen(refresh))
    refresh()
