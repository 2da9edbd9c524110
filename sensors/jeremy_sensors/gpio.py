"""Buttons, a status LED, binary inputs and relays, through gpiozero. Pins are BCM numbers."""

import asyncio
import warnings
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from enum import Enum
from typing import Any

import gpiozero

_BOUNCE_S = 0.03


class PinError(Exception):
    """A pin can't be used."""


class Glow(Enum):
    """Seconds lit and seconds dark."""

    OFF = (0, 1)
    ON = (1, 0)
    QUICK = (0.1, 0.1)
    SLOW = (0.1, 2)


def check_pins(uses: Iterable[tuple[int, str]]) -> None:
    """Refuse two uses of one pin, naming both."""
    taken: dict[int, str] = {}
    for pin, use in uses:
        if pin in taken:
            raise PinError(f"GPIO {pin} is used by both {taken[pin]} and {use}")
        taken[pin] = use


class Board:
    """Listeners are called on the event loop. With no factory, gpiozero finds the Pi's own."""

    def __init__(self, pin_factory: gpiozero.Factory | None = None) -> None:
        self._factory = pin_factory
        self._loop = asyncio.get_running_loop()
        self._devices = ExitStack()

    def button(self, pin: int, pressed: Callable[[], object]) -> None:
        """One that joins the pin to ground."""
        button = self._open(gpiozero.Button, pin, bounce_time=_BOUNCE_S)
        button.when_pressed = lambda: self._loop.call_soon_threadsafe(pressed)

    def input(self, pin: int, changed: Callable[[bool], object], *, pull_up: bool) -> None:
        """`changed` is told whether the pin is high: now, and after each change."""
        device = self._open(
            gpiozero.DigitalInputDevice, pin, pull_up=pull_up, bounce_time=_BOUNCE_S
        )
        device.when_activated = lambda: self._loop.call_soon_threadsafe(changed, not pull_up)
        device.when_deactivated = lambda: self._loop.call_soon_threadsafe(changed, pull_up)
        changed(bool(device.pin.state))

    def led(self, pin: int) -> Callable[[Glow], None]:
        led = self._open(gpiozero.LED, pin)

        def show(glow: Glow) -> None:
            if glow in (Glow.ON, Glow.OFF):
                led.on() if glow is Glow.ON else led.off()
            else:
                led.blink(*glow.value)

        return show

    def relay(self, pin: int, *, active_low: bool) -> Callable[[bool], None]:
        """It starts off, and goes off again when the board is closed."""
        relay = self._open(
            gpiozero.OutputDevice, pin, active_high=not active_low, initial_value=False
        )
        self._devices.callback(relay.off)
        return lambda on: relay.on() if on else relay.off()

    def close(self) -> None:
        self._devices.close()

    def _open(self, kind: Any, pin: int, **options: Any) -> Any:
        try:
            with warnings.catch_warnings(action="ignore", category=gpiozero.GPIOZeroWarning):
                return self._devices.enter_context(kind(pin, pin_factory=self._factory, **options))
        except gpiozero.BadPinFactory as error:
            raise PinError("this machine's GPIO pins can't be reached") from error
        except Exception as error:  # Each pin library has errors of its own.
            raise PinError(f"GPIO {pin} can't be used: {error}") from error
