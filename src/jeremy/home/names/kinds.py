"""The kinds of device that people name, by the word that `names.yaml` rewrites each into."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """Types are a domain, `domain.device_class`, or `domain.` for a device with no class."""

    types: frozenset[str]  # These are of the kind, whatever they are called.
    stand_ins: frozenset[str]  # These are meant where there is nothing of the kind.
    together: bool  # "The kitchen light" is all of that room's.


def _kind(types: str = "", stand_ins: str = "", *, together: bool = False) -> Kind:
    return Kind(frozenset(types.split()), frozenset(stand_ins.split()), together)


_APPLIANCES = "oven stove fridge freezer washer dryer dishwasher kettle coffeemaker computer camera"
KINDS = {
    "light": _kind("light", together=True),
    "lamp": _kind("", "light"),
    "switch": _kind("switch input_boolean"),
    "plug": _kind("switch.outlet", "switch."),
    "fan": _kind("fan", together=True),
    "purifier": _kind(),
    "cover": _kind("cover.curtain cover.blind cover.shade cover.shutter cover.", together=True),
    "curtain": _kind("cover.curtain", "cover.blind cover.shade cover.", together=True),
    "blind": _kind("cover.blind cover.shade", "cover.curtain cover.shutter cover.", together=True),
    "shutter": _kind("cover.shutter", "cover.blind cover.shade cover.", together=True),
    "awning": _kind("cover.awning", together=True),
    "window": _kind("cover.window binary_sensor.window", together=True),
    "door": _kind("cover.door cover.garage lock binary_sensor.door binary_sensor.garage_door"),
    "gate": _kind("cover.gate"),
    "lock": _kind("lock"),
    "valve": _kind("valve"),
    "water": _kind("valve.water", "valve."),
    "sprinkler": _kind(together=True),
    "thermostat": _kind("climate"),
    "heater": _kind("", "climate"),
    "ac": _kind("", "climate"),
    "geyser": _kind("water_heater"),
    "boiler": _kind("", "water_heater"),
    "humidifier": _kind("humidifier.humidifier", "humidifier."),
    "dehumidifier": _kind("humidifier.dehumidifier"),
    "player": _kind("media_player"),
    "music": _kind("media_player"),
    "tv": _kind("media_player.tv"),
    "speaker": _kind("media_player.speaker", "media_player. media_player.receiver"),
    "vacuum": _kind("vacuum"),
    "mower": _kind("lawn_mower"),
    "alarm": _kind("alarm_control_panel"),
    "scene": _kind("scene"),
    "script": _kind("script"),
    "automation": _kind("automation"),
    "button": _kind("button input_button"),
    "sensor": _kind("sensor binary_sensor"),
    "device": _kind("light switch fan media_player humidifier"),
    **{appliance: _kind() for appliance in _APPLIANCES.split()},
}
# A "Heater Plug" is also the heater.
SEE_THROUGH = frozenset({"switch", "plug", "valve", "player"})
