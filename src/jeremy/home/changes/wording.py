"""Puts changes, and the devices that they are made to, into words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from jeremy.core.plan import Change
from jeremy.home.model import Area, Entity
from jeremy.home.names import Names
from jeremy.language.numbers import write_number
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_items, join_sentences

BOOK = Phrasebook("home")
MOST_NAMES = 3
_MOST_CHOICES = 4
_DEEDS = {
    **{deed: deed for deed in ("turn_on", "turn_off", "toggle", "lock", "unlock", "press")},
    **dict.fromkeys(("open_cover", "open_valve", "open_cover_tilt", "open"), "open"),
    **dict.fromkeys(("close_cover", "close_valve", "close_cover_tilt"), "close"),
    **dict.fromkeys(("start", "start_mowing", "trigger"), "start"),
    **dict.fromkeys(("stop", "stop_cover", "media_stop"), "stop"),
    **dict.fromkeys(("pause", "media_pause"), "pause"),
    **dict.fromkeys(("dock", "return_to_base"), "dock"),
    **{f"alarm_arm_{mode}": "arm" for mode in ("away", "home", "night", "vacation")},
    "alarm_disarm": "disarm",
    "locate": "locate",
    "media_play": "play",
    "media_next_track": "next",
    "media_previous_track": "previous",
    "volume_up": "up",
    "volume_down": "down",
    "media_seek": "restart",
    **{deed: deed for deed in ("unjoin", "announce", "send_message")},
}
_PERCENTS = ("brightness_pct", "percentage", "position", "tilt_position", "humidity")
_OPTIONS = (
    "hvac_mode",
    "preset_mode",
    "fan_mode",
    "mode",
    "effect",
    "source",
    "fan_speed",
    "option",
    "operation_mode",
)
_NEEDS_NO_ARTICLE = re.compile(r"(the|my|\w+['’]s) ", re.IGNORECASE)
_UNDER_WAY = {("open", "opening"), ("close", "closing")}


class ChangeWording:
    def __init__(self, names: Names, language: str) -> None:
        self._names, self._home, self.language = names, names.home, language
        self._data = BOOK.data(language)

    def say(self, key: str, **values: object) -> str:
        return BOOK.say(self.language, key, **values)

    def done(self, changes: Iterable[Change]) -> str:
        """As "Closed the Kitchen Window.\""""
        return join_sentences(self._phrases(changes, tense=0), self.language)

    def deed(self, changes: Iterable[Change]) -> str:
        """As "close the Kitchen Window"."""
        return join_items(self._phrases(changes, tense=1), self.language)

    def names(self, entities: Sequence[Entity]) -> str:
        if len(entities) <= MOST_NAMES:
            return join_items(self._told_apart(entities), self.language)
        domains = {entity.domain for entity in entities}
        nouns = self._data["nouns"]
        noun = nouns.get(domains.pop() if len(domains) == 1 else "", nouns["device"])
        return self.say("count", count=len(entities), noun=noun)

    def room(self, area: Area) -> str:
        name = self._names.called(area, self.language)
        return name if _NEEDS_NO_ARTICLE.match(name) else self.say("name", name=name)

    def which(self, entities: Sequence[Entity]) -> str:
        if len(entities) > _MOST_CHOICES:
            return self.say("which_of_many", count=len(entities))
        return self.say("which", choices=self.either(entities))

    def either(self, entities: Sequence[Entity]) -> str:
        *most, last = self._told_apart(entities)
        return self.say("either", most=self.say("comma").join(most), last=last)

    def _told_apart(self, entities: Sequence[Entity]) -> list[str]:
        names = [self._names.called(entity, self.language) for entity in entities]
        told = []
        for entity, name in zip(entities, names, strict=True):
            area = self._home.layout.areas.get(entity.area_id or "")
            if area and names.count(name) > 1:
                room = self._names.called(area, self.language)
                told.append(self.say("name_in_room", name=name, room=room))
            elif entity.domain in ("scene", "script") or _NEEDS_NO_ARTICLE.match(name):
                told.append(name)
            else:
                told.append(self.say("name", name=name))
        return told

    def _phrases(self, changes: Iterable[Change], tense: int) -> list[str]:
        groups: dict[tuple[str, str], list[Entity]] = {}
        for change in changes:
            unseen = Entity(change.entity_id, change.entity_id.partition(".")[2], "unknown")
            entity = self._home.entities.get(change.entity_id, unseen)
            deed, value = self._describe(change)
            deed = entity.state if (deed, entity.state) in _UNDER_WAY else deed
            groups.setdefault((deed, value), []).append(entity)
        return [
            self._data["deeds"][deed][tense].format(names=self.names(entities), value=value)
            for (deed, value), entities in groups.items()
        ]

    def _describe(self, change: Change) -> tuple[str, str]:
        domain, _, service = change.service.partition(".")
        data = change.data
        if domain == "media_player" and (described := self._playback(service, data)):
            return described
        if value := self._value(change):
            return "brightness" if "brightness_pct" in data else "set", value
        if "volume_level" in data:
            return "volume", f"{round(data['volume_level'] * 100)}%"
        if "is_volume_muted" in data:
            return "mute" if data["is_volume_muted"] else "unmute", ""
        if "brightness" in data:
            return "set", f"{round(data['brightness'] * 100 / 255)}%"
        if domain == "light" and data:
            return "colour", ""
        if domain in ("scene", "script") and service == "turn_on":
            return "start", ""
        return _DEEDS.get(service, "change"), ""

    def _playback(self, service: str, data: Mapping[str, Any]) -> tuple[str, str] | None:
        if service == "play_media":
            return "play_media", data.get("extra", {}).get("title") or self.say("untitled")
        if service == "join":
            members = map(self._home.entities.get, data["group_members"])
            return "join", self.names([each for each in members if each])
        if service == "repeat_set":
            return f"repeat_{data['repeat']}", ""
        if service == "shuffle_set":
            return "shuffle" if data["shuffle"] else "in_order", ""
        return None

    def _value(self, change: Change) -> str:
        unit = self._home.layout.temperature_unit
        if "target_temp_low" in change.data:
            low, high = (write_number(change.data[f"target_temp_{end}"]) for end in ("low", "high"))
            return self.say("range", low=low, high=high, unit=unit)
        for key, value in change.data.items():
            if key in _PERCENTS:
                return f"{value}%"
            if key in _OPTIONS:
                return str(self._data["options"].get(value, value))
            if key == "temperature":
                return f"{write_number(value)} {unit}"
            if key == "value":
                return write_number(value)
        return ""
