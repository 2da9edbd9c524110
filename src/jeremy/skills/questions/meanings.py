"""What the states, quantities and bounds that people name are in the home's own terms."""

from collections.abc import Mapping
from typing import Literal

from jeremy.home.conditions import Comparison, Limit
from jeremy.home.measures import TEMPERATURES, Measure
from jeremy.skills.questions.intents import AskHome, Quantity, Scale, Side, State

# Where they aren't just its own name, the words of `home.states` that count as each.
_STATES: Mapping[State, tuple[str, ...]] = {
    State.ON_OR_OPEN: ("on", "open"),
    State.OFF_OR_CLOSED: ("off", "closed"),
    State.FINISHED: ("stopped", "finished", "done", "complete"),
    State.CLEANING: ("cleaning", "mowing"),
    State.CHARGING: ("charging", "plugged"),
    State.TRIGGERED: ("detected",),
    State.MOTION: ("detected",),
    State.SMOKE: ("detected",),
    State.LEAK: ("wet",),
    State.ONLINE: ("connected",),
    State.OFFLINE: ("unavailable", "disconnected"),
    State.PROBLEM: ("problem", "jammed"),
    State.RAIN: ("rainy", "pouring", "lightning-rainy"),
    State.SNOW: ("snowy", "snowy-rainy"),
    State.CLOUDY: ("cloudy", "partlycloudy"),
}
# What these states are about, when no thing is named.
IMPLIED_KINDS: Mapping[State | None, tuple[str, ...]] = {
    State.MOTION: ("binary_sensor.motion", "binary_sensor.occupancy"),
    State.SMOKE: ("binary_sensor.smoke",),
    State.LEAK: ("binary_sensor.moisture",),
    State.PLAYING: ("media_player",),
    **dict.fromkeys((State.HOME, State.AWAY, State.WORK, State.SCHOOL), ("person",)),
    **dict.fromkeys((State.RISEN, State.SET), ("sun",)),
    **dict.fromkeys((State.RAIN, State.SNOW, State.SUNNY, State.CLOUDY), ("weather",)),
}
# Those of `home.measures` that can answer for each, best first.
_QUANTITIES: Mapping[Quantity, tuple[str, ...]] = {
    Quantity.SETTING: ("target", "target_humidity", "brightness", "speed", "position", "volume"),
    Quantity.HUMIDITY: ("humidity", "moisture"),
    Quantity.MOISTURE: ("moisture", "humidity"),
    Quantity.POWER: ("power", "energy"),
    Quantity.ENERGY: ("energy", "power"),
    Quantity.TIME: ("duration", "timestamp", "date"),
    Quantity.COST: ("monetary",),
    Quantity.BRIGHTNESS: ("brightness", "illuminance"),
    Quantity.VOLUME: ("volume", "sound_pressure"),
    Quantity.SPEED: ("speed", "data_rate"),
    Quantity.AIR_QUALITY: ("aqi", "pm25", "carbon_dioxide"),
}
# What "cold" and "warm", "dry" and "humid" or "low" and "high" mean with no number.
_USUAL_RANGE = {
    "temperature": (Measure(17, "°C"), Measure(23, "°C")),
    "humidity": (Measure(35, "%"), Measure(60, "%")),
    "battery": (Measure(20, "%"), Measure(80, "%")),
    "brightness": (Measure(50, "%"), Measure(70, "%")),
    "volume": (Measure(20, "%"), Measure(60, "%")),
    "moisture": (Measure(25, "%"), Measure(60, "%")),
    "illuminance": (Measure(30, "lx"), Measure(300, "lx")),
    "carbon_dioxide": (Measure(800, "ppm"), Measure(1000, "ppm")),
}
_FREEZING = Measure(0, "°C")
UNITS: Mapping[Scale | None, Literal["", "°C", "°F"]] = {
    Scale.CELSIUS: "°C",
    Scale.FAHRENHEIT: "°F",
    None: "",
}


def states_of(state: State) -> tuple[str, ...]:
    return _STATES.get(state, (state.value,))


def quantities_of(quantity: Quantity) -> tuple[str, ...]:
    return _QUANTITIES.get(quantity, (quantity.value,))


def limit_of(intent: AskHome, quantity: str, households_unit: str) -> Limit | None:
    unit, high = UNITS[intent.scale] or households_unit, intent.side is Side.HIGH
    strict: Comparison = "above" if high else "below"
    inclusive: Comparison = "at_least" if high else "at_most"
    if intent.number is not None:
        bound = Measure(intent.number, unit if quantity in TEMPERATURES else _percent(quantity))
        comparison = "equal" if intent.side is None else inclusive if intent.inclusive else strict
    elif intent.freezing and quantity in TEMPERATURES:
        bound, comparison = _FREEZING.in_unit(unit), strict
    elif intent.side and quantity in _USUAL_RANGE:
        bound, comparison = _USUAL_RANGE[quantity][high].in_unit(unit), inclusive
    else:
        return None
    return Limit(quantity=quantity, comparison=comparison, value=bound.value, unit=bound.unit)


def _percent(quantity: str) -> str:
    return "%" if quantity in _USUAL_RANGE and _USUAL_RANGE[quantity][0].unit == "%" else ""
