"""Which changes are sensitive, and which are small enough to make before a sentence has ended."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from jeremy.agent.words import WORDS
from jeremy.core.plan import Change
from jeremy.home.model import Entity, Home
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.text import HAN, fold

_ENTRANCES = {"door", "garage", "gate"}
_SECURING = {"lock", "close_cover", "stop_cover", "close_cover_tilt", "stop_cover_tilt"}
_TRIGGERS = {"switch", "button", "input_button", "input_boolean", "script", "scene", "automation"}
_SMALL_DOMAINS = {"light", "fan"}
_SMALL_SERVICES = {"media_pause", "media_play", "volume_set", "volume_mute", "set_temperature"}
_MOST_SMALL_CHANGES = 3


class Risk:
    def __init__(self, home: Home, marked: Sequence[str]) -> None:
        self._home = home
        self._marked = [pattern.lower() for pattern in marked]

    def is_sensitive(self, change: Change) -> bool:
        """A scene or a group is as sensitive as its members."""
        entity = self._home.entities[change.entity_id]
        members = entity.attributes.get("entity_id")
        ids = [entity.id, *(members if isinstance(members, list | tuple) else ())]
        if any(fnmatchcase(id_, pattern) for id_ in ids for pattern in self._marked):
            return True
        service = change.service.partition(".")[2]
        if service in _SECURING or service.startswith("alarm_arm_"):
            return False
        if service == "set_cover_position" and change.data.get("position") == 0:
            return False
        return any(map(self._guards_the_home, ids))

    def is_small(self, changes: Sequence[Change]) -> bool:
        """Whether undoing them a second later would leave no harm done."""
        return len(changes) <= _MOST_SMALL_CHANGES and all(
            (domain in _SMALL_DOMAINS or service in _SMALL_SERVICES)
            and not self.is_sensitive(change)
            for change in changes
            for domain, _, service in [change.service.partition(".")]
        )

    def _guards_the_home(self, entity_id: str) -> bool:
        # A member may not be exposed, and then its id is all that there is to go by.
        name = entity_id.partition(".")[2].replace("_", " ")
        entity = self._home.entities.get(entity_id) or Entity(entity_id, name, "unknown")
        if entity.domain in ("lock", "alarm_control_panel"):
            return True
        if entity.domain == "cover" and entity.device_class:
            return entity.device_class in _ENTRANCES
        return entity.domain in {*_TRIGGERS, "cover"} and _names_an_entrance(fold(entity.name))


def _names_an_entrance(name: str) -> bool:
    edge = "" if HAN.search(name) else " "
    return any(
        any(f"{edge}{name}".endswith(f"{edge}{word}") for word in words["entrance_endings"])
        or any(f"{name}{edge}".startswith(f"{word}{edge}") for word in words["entrance_starts"])
        for words in map(WORDS.data, LANGUAGES)
    )
