"""Readings of rooms, comparisons and history."""

from dataclasses import replace

import pytest

from jeremy.home.measures import Measure, dew_point

ANSWERS = {
    "what's the temperature in the nursery": "It's 20 °C in the Nursery.",
    "how warm is the master bedroom": "It's 18 °C in the Master Bedroom.",  # Its sensor is in °F.
    "what's the temperature in the nursery in fahrenheit": "It's 68 °F in the Nursery.",
    "what's the temperature outside": "It's 29 °C outside.",
    "what's the kitchen temperature": "I have no temperature reading there.",  # Not the freezer's.
    "how cold is the freezer": "Freezer Temperature is -18 °C.",
    "is it humid in the nursery": "Yes. The humidity in the Nursery is 65%.",
    "is it above twenty five degrees in the lounge": "No. It's 24 °C in the Lounge.",
    "what's the dew point in the nursery": "The dew point in the Nursery is 13.2 °C.",
    "what is the thermostat set to": "The target temperature of Nest is 22 °C.",
    "which room is the warmest": "It's warmest in the Lounge, at 24 °C.",
    "which room is the coldest": "It's coldest in the Master Bedroom, at 18 °C.",
    "which is colder, the nursery or outside": "It's colder in the Nursery: 20 °C against 29 °C.",
    "is the nursery warmer than the lounge": "No. It's warmer in the Lounge: 24 °C against 20 °C.",
    "what's the average temperature": "The average temperature is 20.7 °C.",
    "外面多少度": "外面现在是29 °C。",
}


@pytest.mark.parametrize("question", ANSWERS)
async def test_readings(house, question):
    assert (await house.ask(question)).reply == ANSWERS[question]


@pytest.mark.parametrize(
    ("air_c", "humidity", "expected_c"), [(20, 100, 20), (25, 60, 16.7), (0, 50, -9.2)]
)
def test_the_dew_point_is_that_of_the_tables(air_c, humidity, expected_c):
    assert dew_point(Measure(air_c, "°C"), humidity).value == pytest.approx(expected_c, abs=0.1)


async def test_here_is_the_room_that_asks(house):
    reply = (await house.ask("how warm is it in here", area="Nursery")).reply
    assert reply == "It's 20 °C in the Nursery."
    assert (await house.ask("and outside?", area="Nursery")).reply == "It's 29 °C outside."


async def test_readings_are_in_the_households_unit(house):
    house.home.layout = replace(house.home.layout, temperature_unit="°F")
    assert (await house.ask("how warm is the nursery")).reply == "It's 68 °F in the Nursery."
    assert (await house.ask("is the nursery below 70 degrees")).reply.startswith("Yes.")


def _wire_in(house):
    """Make the nursery's thermometer one of Jeremy's own, in no room."""
    house.home.set_state("sensor.nursery_temperature", None, {"local": True})
    sensor = house.home.entities["sensor.nursery_temperature"]
    house.home.entities[sensor.id] = replace(sensor, name="Probeless", area_id=None)
    house.home.layout = replace(house.home.layout)


async def test_its_own_sensor_is_here_when_no_room_is_known(house):
    _wire_in(house)
    assert (await house.ask("how warm is it in here")).reply == "It's 20 °C in here."
    assert (await house.ask("现在屋里多少度")).reply == "这里现在是20 °C。"


async def test_a_failed_sensor_is_said_to_be_so(house):
    _wire_in(house)
    house.home.set_state("sensor.nursery_temperature", "unavailable")
    reply = (await house.ask("how warm is it in here")).reply
    assert reply == "Probeless is unavailable, so I have no current reading."


@pytest.fixture
async def next_morning(house):
    """From Wednesday at ten until Thursday at ten."""
    for hours, changes in [
        (2, {"cover.garage": "open"}),
        (1, {"cover.garage": "closed", "sensor.desk_energy": 11}),
        (5, {"cover.garage": "open", "sensor.yard": 15}),
        (1, {"cover.garage": "unavailable"}),
        (1, {"cover.garage": "open"}),
        (1, {"cover.garage": "closed"}),
        (6, {"sensor.yard": 4, "sensor.desk_energy": 12.5}),
        (5, {"sensor.yard": 9, "light.counter": "on", "sensor.desk_energy": 0.5}),
        (1.5, {"sensor.yard": 13}),
        (0.5, {}),
    ]:
        await house.clock.advance(hours=hours)
        for entity_id, state in changes.items():
            house.home.set_state(entity_id, state)
    return house


HISTORY = {
    # Coming back from "unavailable" at 8 PM was no opening.
    "when was the garage door last opened": "Garage Door Opener last opened yesterday at 6 PM.",
    "how many times did the garage door open yesterday": "Garage Door Opener opened 2 times.",
    "was the garage door opened today": "No. Garage Door Opener wasn't open in that time.",
    "how long has the counter been on": "Counter has been on for 2 hours.",
    "how cold did it get last night": (
        "The lowest that Yard Thermometer recorded was 4 °C, at 3 AM."
    ),
    "what was the temperature outside at 5 am": "Yard Thermometer was 4 °C at 5 AM.",
    "is it warmer outside than an hour ago": (
        "Yes. Yard Thermometer is 13 °C now, and was 9 °C at 9 AM."
    ),
    "was it warmer outside an hour ago": "No. Yard Thermometer is 13 °C now, and was 9 °C at 9 AM.",
    "how much energy did the desk plug use today": "Desk Plug Energy counted 2 kWh in that time.",
    "how cold was it outside last month": "I have no record of Yard Thermometer for that time.",
    "昨晚外面最低多少度": "Yard Thermometer最低是4 °C，在凌晨3点。",
}


@pytest.mark.parametrize("question", HISTORY)
async def test_history(next_morning, question):
    assert (await next_morning.ask(question)).reply == HISTORY[question]
