"""Core's own entity classes, so that its real schemas, feature checks and intents apply."""

from typing import ClassVar

from homeassistant.components import (
    alarm_control_panel,
    button,
    climate,
    cover,
    fan,
    humidifier,
    light,
    lock,
    scene,
    vacuum,
    valve,
)
from homeassistant.helpers.entity import ToggleEntity

from .base import FixtureEntity, becomes, sets
from .informers import Calendar, Phone, Satellite, Todo, Weather
from .players import Player


class Plain(FixtureEntity):
    """Shows its state and attributes as they were given."""

    def show(self):
        self._attr_state = self.now
        self._attr_extra_state_attributes = dict(self.given)


class Toggle(FixtureEntity, ToggleEntity):
    async_turn_on = becomes("on")
    async_turn_off = becomes("off")

    def show(self):
        self._attr_is_on = self.now == "on"


class Script(Toggle):
    async_turn_on = becomes("off")


class Scene(FixtureEntity, scene.Scene):
    async_activate = becomes(None)

    def show(self):
        """Its state is the time of its last use."""


class Button(FixtureEntity, button.ButtonEntity):
    async_press = becomes(None)

    def show(self):
        """Its state is the time of its last use."""


class Light(Toggle, light.LightEntity):
    features = light.LightEntityFeature
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500

    def show(self):
        super().show()
        modes = [light.ColorMode(mode) for mode in self.given["supported_color_modes"]]
        self._attr_supported_color_modes = set(modes)
        self._attr_color_mode = next(
            (m for m in modes if m == self.given.get("color_mode")), modes[0]
        )
        for key in ("rgb_color", "hs_color", "xy_color"):
            if self.given.get(key):
                setattr(self, f"_attr_{key}", tuple(self.given[key]))

    async def async_turn_on(self, **data):
        for key in data:
            if key.endswith("_color") or key == "color_temp_kelvin":
                mode = key.removesuffix("_color").removesuffix("_kelvin")
                return await self.act("on", color_mode=mode, **data)
        return await self.act("on", **data)


class Fan(Toggle, fan.FanEntity):
    features = fan.FanEntityFeature
    fields: ClassVar = {"direction": "current_direction"}
    async_oscillate = sets("oscillating")
    async_set_direction = sets("direction")
    async_set_preset_mode = sets("preset_mode")

    @property
    def is_on(self):
        return self.now == "on"

    def show(self):
        self._attr_percentage = (self.given.get("percentage") or 100) if self.is_on else 0

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        await self.act("on", **({"percentage": percentage} if percentage else {}))

    async def async_set_percentage(self, percentage):
        await (self.async_turn_on(percentage) if percentage else self.async_turn_off())


class Opening(FixtureEntity):
    """Keeps its state and its position in step."""

    def set(self, state=None, /, **given):
        if given.get("current_position") is not None:
            state = "open" if given["current_position"] else "closed"
        elif state in ("open", "closed") and self.given["supported_features"] & 4:
            given["current_position"] = 100 if state == "open" else 0
        super().set(state, **given)

    def show(self):
        self._attr_is_closed = self.now == "closed"
        self._attr_is_opening, self._attr_is_closing = self.now == "opening", self.now == "closing"


class Cover(Opening, cover.CoverEntity):
    features = cover.CoverEntityFeature
    fields: ClassVar = {
        "current_position": "current_cover_position",
        "current_tilt_position": "current_cover_tilt_position",
    }
    async_open_cover = becomes("open")
    async_close_cover = becomes("closed")
    async_stop_cover = becomes(None)
    async_set_cover_position = sets("current_position")
    async_set_cover_tilt_position = sets("current_tilt_position")


class Valve(Opening, valve.ValveEntity):
    features = valve.ValveEntityFeature
    fields: ClassVar = {"current_position": "current_valve_position"}
    async_open_valve = becomes("open")
    async_close_valve = becomes("closed")
    async_stop_valve = becomes(None)
    async_set_valve_position = sets("current_position")

    def show(self):
        super().show()
        self._attr_reports_position = "current_position" in self.given


class Lock(FixtureEntity, lock.LockEntity):
    features = lock.LockEntityFeature
    async_lock = becomes("locked")
    async_unlock = becomes("unlocked")
    async_open = becomes("open")

    def show(self):
        self._attr_is_locked = self.now == "locked"
        self._attr_is_open, self._attr_is_jammed = self.now == "open", self.now == "jammed"


class Alarm(FixtureEntity, alarm_control_panel.AlarmControlPanelEntity):
    features = alarm_control_panel.AlarmControlPanelEntityFeature
    _attr_code_arm_required = False
    async_alarm_disarm = becomes("disarmed")
    async_alarm_arm_home = becomes("armed_home")
    async_alarm_arm_away = becomes("armed_away")
    async_alarm_arm_night = becomes("armed_night")
    async_alarm_arm_vacation = becomes("armed_vacation")

    def show(self):
        self._attr_alarm_state = self.now


class Vacuum(FixtureEntity, vacuum.StateVacuumEntity):
    features = vacuum.VacuumEntityFeature
    _attr_fan_speed_list = ()
    async_start = async_clean_spot = becomes("cleaning")
    async_pause = becomes("paused")
    async_stop = becomes("idle")
    async_return_to_base = becomes("returning")
    async_locate = becomes(None)
    async_set_fan_speed = sets("fan_speed")

    def show(self):
        self._attr_activity = self.now


class Climate(FixtureEntity, climate.ClimateEntity):
    features = climate.ClimateEntityFeature
    fields: ClassVar = {
        "temperature": "native_target_temperature",
        "current_temperature": "native_current_temperature",
        "target_temp_low": "native_target_temperature_low",
        "target_temp_high": "native_target_temperature_high",
        "humidity": "target_humidity",
    }
    _attr_fan_mode = _attr_preset_mode = _attr_swing_mode = None
    _attr_fan_modes = _attr_preset_modes = _attr_swing_modes = ()
    _attr_native_target_temperature_low = _attr_native_target_temperature_high = None
    async_turn_off = becomes("off")
    async_set_fan_mode = sets("fan_mode")
    async_set_preset_mode = sets("preset_mode")
    async_set_humidity = sets("humidity")

    def show(self):
        self._attr_hvac_mode = None if self.now == "unknown" else self.now
        self._attr_native_temperature_unit = self.hass.config.units.temperature_unit

    async def async_turn_on(self):
        modes = [mode for mode in self.given["hvac_modes"] if mode != "off"]
        await self.act(modes[0] if self.now == "off" else None)

    async def async_set_hvac_mode(self, hvac_mode):
        await self.act(str(hvac_mode))

    async def async_set_temperature(self, hvac_mode=None, entity_id=None, **data):
        await self.act(hvac_mode, **data)


class Humidifier(Toggle, humidifier.HumidifierEntity):
    features = humidifier.HumidifierEntityFeature
    fields: ClassVar = {"humidity": "target_humidity"}
    async_set_humidity = sets("humidity")
    async_set_mode = sets("mode")


KINDS = {
    "alarm_control_panel": Alarm,
    "assist_satellite": Satellite,
    "binary_sensor": Plain,
    "button": Button,
    "calendar": Calendar,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "input_boolean": Toggle,
    "light": Light,
    "lock": Lock,
    "media_player": Player,
    "notify": Phone,
    "scene": Scene,
    "script": Script,
    "sensor": Plain,
    "switch": Toggle,
    "todo": Todo,
    "vacuum": Vacuum,
    "valve": Valve,
    "weather": Weather,
}
