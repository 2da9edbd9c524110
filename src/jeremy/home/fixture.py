"""The file that describes a simulated home: its areas, devices and entities."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, StringConstraints, model_validator

from jeremy.core.files import read_yaml
from jeremy.home.features import FEATURES

DEMO_HOME = Path(__file__).with_name("demo.yaml")
_Id = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]
_EntityId = Annotated[_Id, StringConstraints(pattern=r"^\w+\.\w+$")]
_CONSTANT = re.compile(r"\w+\.\w+\.([A-Z0-9_]+)")  # As `cover.CoverDeviceClass.GARAGE`.
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
_TRUTH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
# The states that `true` and `false` stand for, where they aren't `on` and `off`.
_TWO_STATES = {
    "cover": ("open", "closed"),
    "valve": ("open", "closed"),
    "lock": ("locked", "unlocked"),
}
_FREE_STATES = {"sensor", "input_text", "text", "select", "input_select", "person"}
_TEXT = {"summary", "description", "location", "media_title", "media_artist", "source"}
_TEXT |= {"uid", "recurrence_id", "source_list", "title", "repeat"}
_STATE_KEYS = ("native_value", "hvac_mode", "condition", "activity")
_RENAMED = {"target_temperature": "temperature", "current_valve_position": "current_position"}


class FixtureArea(BaseModel):
    name: str
    id: _Id
    floor: str | None = None
    aliases: tuple[str, ...] = ()


class FixtureDevice(BaseModel):
    name: str
    id: _Id
    area: _Id | None = None


class FixtureEntity(BaseModel):
    """Once read, `state` and `attributes` are in the form that Home Assistant's API gives."""

    name: str
    id: _EntityId
    area: _Id | None = None
    device: _Id | None = None
    aliases: tuple[str, ...] = ()
    state: Any = None
    attributes: dict[str, Any] = {}

    @model_validator(mode="after")
    def _as_the_api_gives_it(self) -> Self:
        self.state, self.attributes = read_state(self.id, self.state, self.attributes)
        return self


class Fixture(BaseModel):
    areas: tuple[FixtureArea, ...] = ()
    devices: tuple[FixtureDevice, ...] = ()
    entities: tuple[FixtureEntity, ...]
    media: tuple[str, ...] = ()  # The paths of the files in Home Assistant's media folder.

    @model_validator(mode="after")
    def _joined(self) -> Self:
        areas, seen = {area.id for area in self.areas}, set()
        placed: list[FixtureDevice | FixtureEntity] = [*self.devices, *self.entities]
        for thing in placed:
            if thing.area and thing.area not in areas:
                raise ValueError(f"{thing.id} is in {thing.area}, which isn't the id of an area")
        for entity in self.entities:
            if entity.id in seen:
                raise ValueError(f"{entity.id} is given twice")
            seen.add(entity.id)
        return self


def read_fixture(path: Path) -> Fixture:
    return read_yaml(path, Fixture)


def read_state(
    entity_id: str, state: Any, attributes: Mapping[str, Any]
) -> tuple[str | None, dict[str, Any]]:
    """A fixture's way of writing a state and attributes, as Home Assistant's API would give them.

    A list's `todo_items`, a calendar's `events` and the weather's `forecast` stay as attributes.
    """
    domain = entity_id.partition(".")[0]
    given = dict(attributes)
    for key in _STATE_KEYS:
        state = given.pop(key, state)
    features = given.pop("supported_features", None)
    plain = {
        _RENAMED.get(key, key.removeprefix("native_")): _typed(key, value)
        for key, value in given.items()
    }
    if features is not None:
        plain["supported_features"] = _feature_bits(domain, features)
    if isinstance(state, Mapping):
        state = state.get("out")
    return (None if state is None else _state(domain, str(state))), plain


def _state(domain: str, text: str) -> str:
    if domain in _FREE_STATES:
        return text
    word = str(_typed("state", text)).lower()
    if word not in _TRUTH:
        return word
    return _TWO_STATES.get(domain, ("on", "off"))[not _TRUTH[word]]


def _typed(key: str, value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _typed(name, item) for name, item in value.items()}
    if isinstance(value, list):
        return [_typed(key, item) for item in value]
    if not isinstance(value, str) or key in _TEXT:
        return value
    if constant := _CONSTANT.fullmatch(value):
        return constant[1].lower()
    if _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    if value.lower() in ("true", "false"):
        return _TRUTH[value.lower()]
    return value.lower() if key.endswith(("_class", "color_modes", "hvac_modes")) else value


def _feature_bits(domain: str, features: Any) -> int:
    """A feature that Jeremy has no use for is passed over."""
    known = FEATURES[domain].__members__ if domain in FEATURES else {}
    bits = 0
    for feature in map(str, features if isinstance(features, list) else [features]):
        name = feature.rpartition(".")[2].upper()
        bits |= int(name) if name.isdecimal() else known.get(name, 0)
    return int(bits)
