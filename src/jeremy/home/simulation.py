"""What each service does to a simulated device."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from jeremy.home.features import FEATURES, accepts
from jeremy.home.simulated_entries import EDITS, with_uids
from jeremy.home.simulated_media import NOW_PLAYING, now_playing, stock_library

_Data = Mapping[str, Any]
_FIRST_STATE = {
    "alarm_control_panel": "disarmed",
    "cover": "closed",
    "valve": "closed",
    "lock": "locked",
    "vacuum": "docked",
    **dict.fromkeys(("sensor", "weather", "scene", "button", "person", "notify"), "unknown"),
    "assist_satellite": "idle",
}
_NEW_STATE = {
    "turn_on": "on",
    "turn_off": "off",
    "lock": "locked",
    "unlock": "unlocked",
    "open": "open",
    "media_play": "playing",
    "media_pause": "paused",
    "media_stop": "idle",
    "start": "cleaning",
    "clean_spot": "cleaning",
    "pause": "paused",
    "stop": "idle",
    "return_to_base": "returning",
    "alarm_disarm": "disarmed",
    "alarm_arm_home": "armed_home",
    "alarm_arm_away": "armed_away",
    "alarm_arm_night": "armed_night",
    "alarm_arm_vacation": "armed_vacation",
}
# These copy their data into the attributes.
_SETTERS = {
    *("volume_set", "volume_mute", "repeat_set", "shuffle_set", "oscillate", "set_direction"),
    *("set_temperature", "set_humidity", "set_mode", "set_fan_mode", "set_preset_mode"),
    "set_fan_speed",
}
_NO_TRACE = {
    *("stop_cover", "stop_cover_tilt", "stop_valve", "locate", "press"),
    *("scene.turn_on", "script.turn_on"),
    *("media_player.join", "media_player.unjoin"),  # The home does these, to several devices.
}
_COLOURS = ("rgb_color", "hs_color", "xy_color", "color_temp_kelvin")
_TEMPERATURES = ("temperature", "target_temp_low", "target_temp_high")
_VOLUME_STEP = 0.1


@dataclass
class Device:
    """One entity's whole condition, including what it doesn't show while it is off."""

    domain: str
    state: str
    attributes: dict[str, Any]

    @classmethod
    def start(cls, domain: str, state: str | None, attributes: _Data) -> "Device":
        """A device that doesn't list its features has them all."""
        device = cls(domain, state or _FIRST_STATE.get(domain, "off"), dict(attributes))
        if domain in FEATURES:
            device.attributes.setdefault("supported_features", sum(FEATURES[domain]))
        if domain == "light":
            device.attributes.setdefault("supported_color_modes", ["brightness"])
        if domain == "media_player":
            device.attributes.setdefault("library", list(stock_library()))
        if domain == "climate":
            device.attributes.setdefault("hvac_modes", ["off", "heat", "cool"])
        device.set(
            state or (None if "current_position" in attributes else device.state), attributes
        )
        return device

    def set(self, state: str | None, attributes: _Data) -> None:
        """Change it from outside, keeping its state and its position or speed in step."""
        self.attributes |= with_uids(attributes)
        self.state = state or self.state
        if self.domain in ("cover", "valve") and self.state in ("open", "closed"):
            if "current_position" in attributes:
                _move(self, attributes["current_position"])
            elif state:
                _move(self, 100 if state == "open" else 0)

    def serve(self, service: str, data: _Data) -> None:
        """Raises `KeyError` for whatever Home Assistant would refuse."""
        if not accepts(self.attributes, f"{self.domain}.{service}", data) or self._exceeds(data):
            raise KeyError(service)
        if service == "toggle":
            service = "turn_on" if self.state == "off" else "turn_off"
        if service in _NO_TRACE or f"{self.domain}.{service}" in _NO_TRACE:
            return
        if edit := EDITS.get(f"{self.domain}.{service}"):
            if not self.has(edit.feature):
                raise KeyError(service)
            self.attributes[edit.key] = edit.apply(self.attributes.get(edit.key, []), data)
        elif handler := _HANDLERS.get(f"{self.domain}.{service}") or _HANDLERS.get(service):
            handler(self, data)
        elif service in _SETTERS:
            self.attributes |= data
            self.state = self.attributes.pop("hvac_mode", self.state)
        else:
            self.state = _NEW_STATE[service]

    def shown(self) -> tuple[str, dict[str, Any]]:
        """The state and attributes as Home Assistant would show them."""
        state, attributes = self.state, dict(self.attributes)
        items = attributes.pop("todo_items", [])
        attributes.pop("events", None)
        attributes.pop("forecast", None)
        attributes.pop("library", None)
        if self.domain == "todo" and state != "unavailable":
            state = str(sum(item.get("status") != "completed" for item in items))
        if self.domain == "light" and state != "on":
            hidden = attributes.keys() & {"brightness", "color_mode", *_COLOURS}
            attributes |= dict.fromkeys(hidden)
        if self.domain == "fan" and self.has("SET_SPEED"):
            attributes["percentage"] = (attributes.get("percentage") or 100) if state == "on" else 0
        return state, attributes

    def _exceeds(self, data: _Data) -> bool:
        low, high = self.attributes.get("min_temp", -inf), self.attributes.get("max_temp", inf)
        return any(not low <= data[key] <= high for key in _TEMPERATURES if key in data)

    def has(self, feature: str) -> bool:
        return bool(self.attributes["supported_features"] & FEATURES[self.domain][feature])


def _light_on(light: Device, data: _Data) -> None:
    level = (light.attributes.get("brightness") or 0) if light.state == "on" else 0
    if "brightness_step_pct" in data:
        level += data["brightness_step_pct"] * 255 / 100
    elif "brightness_pct" in data:
        level = data["brightness_pct"] * 255 / 100
    else:
        level = data.get("brightness", light.attributes.get("brightness") or 255)
    light.state = "on" if level > 0 else "off"
    modes = light.attributes["supported_color_modes"]
    if level > 0 and modes != ["onoff"]:
        light.attributes["brightness"] = min(round(level), 255)
    light.attributes.setdefault("color_mode", modes[0])
    if colour := {key: data[key] for key in _COLOURS if key in data}:
        kept = {key: value for key, value in light.attributes.items() if key not in _COLOURS}
        mode = "color_temp" if "color_temp_kelvin" in colour else "rgb"
        light.attributes = kept | colour | ({"color_mode": mode} if mode in modes else {})


def _move(device: Device, position: int) -> None:
    device.state = "open" if position else "closed"
    if device.has("SET_POSITION"):
        device.attributes["current_position"] = position


def _tilt(cover: Device, position: int) -> None:
    cover.attributes["current_tilt_position"] = position
    if not cover.has("OPEN"):
        cover.state = "open" if position else "closed"


def _fan_speed(fan: Device, data: _Data) -> None:
    speed = data.get("percentage", fan.attributes.get("percentage") or 100)
    fan.state = "on" if speed else "off"
    if speed and fan.has("SET_SPEED"):
        fan.attributes["percentage"] = speed


def _step(key: str, step: float, top: float) -> Callable[[Device, _Data], None]:
    def handler(device: Device, _: _Data) -> None:
        device.attributes[key] = round(min(max(device.attributes.get(key, 0) + step, 0), top), 2)

    return handler


def _climate_on(climate: Device, _: _Data) -> None:
    if climate.state == "off":
        climate.state = next(mode for mode in climate.attributes["hvac_modes"] if mode != "off")


def _play_media(player: Device, data: _Data) -> None:
    player.set("playing", now_playing(player.attributes["library"], data))


def _select_source(player: Device, data: _Data) -> None:
    """A speaker's sources are stations, which start to play. A TV's are only inputs."""
    is_tv = player.attributes.get("device_class") == "tv"
    shown = dict.fromkeys(NOW_PLAYING) | {"source": data["source"], "media_title": data["source"]}
    player.set(None if is_tv else "playing", shown)


_HANDLERS: dict[str, Callable[[Device, _Data], None]] = {
    "light.turn_on": _light_on,
    "fan.turn_on": _fan_speed,
    "set_percentage": _fan_speed,
    "climate.turn_on": _climate_on,
    "set_hvac_mode": lambda device, data: device.set(data["hvac_mode"], {}),
    **dict.fromkeys(("open_cover", "open_valve"), lambda device, _: _move(device, 100)),
    **dict.fromkeys(("close_cover", "close_valve"), lambda device, _: _move(device, 0)),
    **dict.fromkeys(
        ("set_cover_position", "set_valve_position"),
        lambda device, data: _move(device, data["position"]),
    ),
    "open_cover_tilt": lambda cover, _: _tilt(cover, 100),
    "close_cover_tilt": lambda cover, _: _tilt(cover, 0),
    "set_cover_tilt_position": lambda cover, data: _tilt(cover, data["tilt_position"]),
    "set_operation_mode": lambda device, data: device.set(data["operation_mode"], {}),
    "volume_up": _step("volume_level", _VOLUME_STEP, 1),
    "volume_down": _step("volume_level", -_VOLUME_STEP, 1),
    **dict.fromkeys(
        ("assist_satellite.announce", "notify.send_message"),
        lambda device, data: device.set(None, {"last_message": data["message"]}),
    ),
    "play_media": _play_media,
    "media_player.select_source": _select_source,
    "media_seek": lambda player, data: player.set(None, {"media_position": data["seek_position"]}),
    "media_next_track": _step("media_track", 1, 999),
    "media_previous_track": _step("media_track", -1, 999),
}
