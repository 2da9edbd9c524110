"""The bits of Home Assistant's `supported_features` attribute, by domain."""

from collections.abc import Mapping
from enum import IntFlag
from typing import Any


class AlarmFeature(IntFlag):
    ARM_HOME = 1
    ARM_AWAY = 2
    ARM_NIGHT = 4
    TRIGGER = 8
    ARM_CUSTOM_BYPASS = 16
    ARM_VACATION = 32


class CalendarFeature(IntFlag):
    CREATE_EVENT = 1
    DELETE_EVENT = 2
    UPDATE_EVENT = 4


class ClimateFeature(IntFlag):
    TARGET_TEMPERATURE = 1
    TARGET_TEMPERATURE_RANGE = 2
    TARGET_HUMIDITY = 4
    FAN_MODE = 8
    PRESET_MODE = 16
    SWING_MODE = 32
    TURN_OFF = 128
    TURN_ON = 256


class CoverFeature(IntFlag):
    OPEN = 1
    CLOSE = 2
    SET_POSITION = 4
    STOP = 8
    OPEN_TILT = 16
    CLOSE_TILT = 32
    STOP_TILT = 64
    SET_TILT_POSITION = 128


class FanFeature(IntFlag):
    SET_SPEED = 1
    OSCILLATE = 2
    DIRECTION = 4
    PRESET_MODE = 8
    TURN_OFF = 16
    TURN_ON = 32


class LightFeature(IntFlag):
    EFFECT = 4
    FLASH = 8
    TRANSITION = 32


class LockFeature(IntFlag):
    OPEN = 1


class MediaFeature(IntFlag):
    PAUSE = 1
    SEEK = 2
    VOLUME_SET = 4
    VOLUME_MUTE = 8
    PREVIOUS_TRACK = 16
    NEXT_TRACK = 32
    TURN_ON = 128
    TURN_OFF = 256
    PLAY_MEDIA = 512
    VOLUME_STEP = 1024
    SELECT_SOURCE = 2048
    STOP = 4096
    CLEAR_PLAYLIST = 8192
    PLAY = 16384
    SHUFFLE_SET = 32768
    REPEAT_SET = 262144
    GROUPING = 524288
    SEARCH_MEDIA = 4194304


class TodoFeature(IntFlag):
    CREATE_TODO_ITEM = 1
    DELETE_TODO_ITEM = 2
    UPDATE_TODO_ITEM = 4
    MOVE_TODO_ITEM = 8


class VacuumFeature(IntFlag):
    TURN_ON = 1
    TURN_OFF = 2
    PAUSE = 4
    STOP = 8
    RETURN_HOME = 16
    FAN_SPEED = 32
    LOCATE = 512
    CLEAN_SPOT = 1024
    STATE = 4096
    START = 8192


class ValveFeature(IntFlag):
    OPEN = 1
    CLOSE = 2
    SET_POSITION = 4
    STOP = 8


class WeatherFeature(IntFlag):
    FORECAST_DAILY = 1
    FORECAST_HOURLY = 2
    FORECAST_TWICE_DAILY = 4


FEATURES: dict[str, type[IntFlag]] = {
    "alarm_control_panel": AlarmFeature,
    "calendar": CalendarFeature,
    "climate": ClimateFeature,
    "cover": CoverFeature,
    "fan": FanFeature,
    "light": LightFeature,
    "lock": LockFeature,
    "media_player": MediaFeature,
    "todo": TodoFeature,
    "vacuum": VacuumFeature,
    "valve": ValveFeature,
    "weather": WeatherFeature,
}

# Without one of these bits, Home Assistant refuses the service, or that field of it.
_NEEDS: dict[str, int] = {
    "cover.open_cover": CoverFeature.OPEN,
    "cover.close_cover": CoverFeature.CLOSE,
    "cover.stop_cover": CoverFeature.STOP,
    "cover.set_cover_position": CoverFeature.SET_POSITION,
    "cover.open_cover_tilt": CoverFeature.OPEN_TILT,
    "cover.close_cover_tilt": CoverFeature.CLOSE_TILT,
    "cover.stop_cover_tilt": CoverFeature.STOP_TILT,
    "cover.set_cover_tilt_position": CoverFeature.SET_TILT_POSITION,
    "valve.set_valve_position": ValveFeature.SET_POSITION,
    "climate.set_temperature temperature": ClimateFeature.TARGET_TEMPERATURE,
    "climate.set_temperature target_temp_low": ClimateFeature.TARGET_TEMPERATURE_RANGE,
    "climate.set_fan_mode": ClimateFeature.FAN_MODE,
    "fan.set_percentage": FanFeature.SET_SPEED,
    "fan.oscillate": FanFeature.OSCILLATE,
    "media_player.turn_on": MediaFeature.TURN_ON,
    "media_player.turn_off": MediaFeature.TURN_OFF,
    "media_player.media_play": MediaFeature.PLAY,
    "media_player.media_pause": MediaFeature.PAUSE,
    "media_player.media_stop": MediaFeature.STOP,
    "media_player.media_next_track": MediaFeature.NEXT_TRACK,
    "media_player.media_previous_track": MediaFeature.PREVIOUS_TRACK,
    "media_player.volume_set": MediaFeature.VOLUME_SET,
    "media_player.volume_mute": MediaFeature.VOLUME_MUTE,
    "media_player.shuffle_set": MediaFeature.SHUFFLE_SET,
    "media_player.repeat_set": MediaFeature.REPEAT_SET,
    "media_player.media_seek": MediaFeature.SEEK,
    "media_player.play_media": MediaFeature.PLAY_MEDIA,
    "media_player.search_media": MediaFeature.SEARCH_MEDIA,
    "media_player.join": MediaFeature.GROUPING,
    "media_player.unjoin": MediaFeature.GROUPING,
    "vacuum.stop": VacuumFeature.STOP,
    "vacuum.pause": VacuumFeature.PAUSE,
    "vacuum.locate": VacuumFeature.LOCATE,
    "vacuum.return_to_base": VacuumFeature.RETURN_HOME,
}


def accepts(attributes: Mapping[str, Any], service: str, data: Mapping[str, Any]) -> bool:
    """Whether these attributes list the features for a service, as `fan.oscillate`."""
    needs = (_NEEDS.get(key) for key in (service, *(f"{service} {field}" for field in data)))
    return all(attributes.get("supported_features", 0) & need for need in needs if need)
