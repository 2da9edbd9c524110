import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from jeremy.core.errors import BadInputError
from jeremy.core.status import State
from jeremy_sensors.gpio import Board
from tests.kit import eventually, household

PARTS = ("sensors", "control", "questions", "gpio")
PUMP = {"name": "Pond Pump", "pin": "GPIO24"}


@pytest.fixture
def pins(monkeypatch):
    factory = MockFactory()
    monkeypatch.setattr(gpiozero.Device, "pin_factory", factory)
    yield factory.pin
    factory.reset()


@pytest.mark.parametrize("active_low", [False, True])
async def test_a_relay_starts_off_obeys_and_ends_off(tmp_path, pins, active_low):
    async with household(tmp_path, PARTS, relays=[PUMP | {"active_low": active_low}]) as house:
        assert pins(24).state == active_low
        await house.ask("don't turn on the pond pump")
        assert pins(24).state == active_low
        await house.ask("turn on the pond pump")
        assert pins(24).state != active_low
    assert pins(24).state == active_low


async def test_a_relay_goes_off_at_its_longest_on_time(tmp_path, pins):
    async with household(tmp_path, PARTS, relays=[PUMP | {"max_on_s": 60}]) as house:
        await house.ask("turn on the pond pump")
        await house.clock.advance(seconds=59)
        await house.ask("turn on the pond pump")
        assert pins(24).state
        await house.clock.advance(seconds=2)
        assert (pins(24).state, house.state("switch.jeremy_gpio_24")) == (False, "off")


async def test_a_sensitive_relay_waits_for_its_yes(tmp_path, pins):
    async with household(tmp_path, PARTS, relays=[PUMP], sensitive="switch.jeremy_*") as house:
        await house.ask("turn on the pond pump")
        assert not pins(24).state
        await house.ask("yes")
        assert pins(24).state


async def test_inputs_follow_their_pins(tmp_path, pins):
    inputs = [{"name": "Hall Motion", "pin": 23}, {"name": "Shed Door", "pin": 25, "type": "Door"}]
    async with household(tmp_path, PARTS, inputs=inputs) as house:
        states = lambda: [house.state(f"binary_sensor.jeremy_gpio_{n}") for n in (23, 25)]  # noqa: E731
        assert states() == ["off", "on"]
        pins(23).drive_high()
        pins(25).drive_low()
        await eventually(lambda: states() == ["on", "off"])
        assert "closed" in (await house.ask("is the shed door open?")).reply


async def test_the_mute_button_mutes_and_the_led_shows_it(tmp_path, pins):
    async with household(tmp_path, PARTS, mute_button=27, status_led=22) as house:
        assert not any(change.state for change in pins(22).states)
        pins(27).drive_low()
        await eventually(lambda: house.parts.controls.values.muted)
        await eventually(lambda: any(change.state for change in pins(22).states))


async def test_a_board_uses_the_factory_that_it_is_given():
    factory, presses = MockFactory(), []
    board = Board(factory)
    board.button(17, lambda: presses.append(True))
    factory.pin(17).drive_low()
    await eventually(lambda: presses)
    board.close()
    factory.reset()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"status_led": 24, "relays": [PUMP]}, "GPIO 24 .* status_led and the relay Pond Pump"),
        ({"talk_button": 4}, "GPIO 4 .* talk_button and the sensor dht_4"),
        ({"mute_button": 3}, "GPIO 3 .* mute_button and the sensor bme280_1_76"),
    ],
)
async def test_two_uses_of_one_pin_are_refused(tmp_path, sysfs, pins, settings, message):
    sysfs.dht()
    sysfs.bme280()
    with pytest.raises(BadInputError, match=message):
        async with household(tmp_path, PARTS, **settings):
            pass


async def test_with_no_pins_the_rest_works(tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "none-such")
    async with household(tmp_path, PARTS, relays=[PUMP]) as house:
        assert house.parts.status.reports["GPIO"].state is State.FAILED
        assert (await house.ask("turn on the kitchen light")).actions
