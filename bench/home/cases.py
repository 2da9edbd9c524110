"""Reads folders of fixture homes, each a `_fixtures.yaml` beside files of cases."""

import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from jeremy.core.errors import BadInputError, explain
from jeremy.home.features import FEATURES
from jeremy.home.fixture import Fixture, read_fixture, read_state

FIXTURE = "_fixtures.yaml"
# The features that a case needs, by domain and by the state or attribute that it expects.
_NEEDS = {
    "fan": {"on": "TURN_ON TURN_OFF", "off": "TURN_ON TURN_OFF", "percentage": "SET_SPEED"}
    | {"oscillating": "OSCILLATE", "preset_mode": "PRESET_MODE"},
    "cover": {"open": "OPEN", "closed": "CLOSE", "current_position": "SET_POSITION"},
    "valve": {"open": "OPEN", "closed": "CLOSE", "current_position": "SET_POSITION"},
    "media_player": {"playing": "PLAY", "paused": "PAUSE", "idle": "STOP", "off": "TURN_OFF"}
    | {"on": "TURN_ON", "volume_level": "VOLUME_SET", "is_volume_muted": "VOLUME_MUTE"}
    | {"media_track": "NEXT_TRACK PREVIOUS_TRACK", "source": "SELECT_SOURCE"},
    "vacuum": {"cleaning": "START", "returning": "RETURN_HOME", "paused": "PAUSE", "idle": "STOP"},
    "climate": {"temperature": "TARGET_TEMPERATURE", "off": "TURN_OFF TURN_ON"},
}


class Condition(BaseModel):
    state: Any = None
    attributes: dict[str, Any] | None = None


class Case(BaseModel):
    """With nothing expected, nothing may change."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    sentences: list[str]
    setup: dict[str, Condition] | None = None
    expect_changes: dict[str, Condition] | None = None
    ignore_changes: dict[str, list[str] | dict[str, Any]] | None = None
    expect_response: Any = None
    context_now: datetime | None = None
    context_device: str | None = None

    def expected(self) -> dict[str, tuple[str | None, dict[str, Any]]]:
        """In the words of Home Assistant's API."""
        return {
            entity_id: read_state(entity_id, wanted.state, wanted.attributes or {})
            for entity_id, wanted in (self.expect_changes or {}).items()
        }


class _File(BaseModel):
    tests: list[Case] = []


@dataclass(frozen=True)
class FixtureHome:
    folder: Path
    fixture: Fixture
    cases: list[Case]


def read_homes(folder: Path) -> list[FixtureHome]:
    homes = [_read_home(path.parent) for path in sorted(folder.rglob(FIXTURE))]
    if not any(home.cases for home in homes):
        raise BadInputError(f"There is no {FIXTURE} with cases beside it in {folder}.")
    return homes


def _read_home(folder: Path) -> FixtureHome:
    cases = []
    for path in sorted(folder.glob("[!_]*.yaml")):
        try:
            cases += _File.model_validate(yaml.safe_load(path.read_bytes()) or {}).tests
        except yaml.YAMLError as error:
            raise BadInputError(f"{path}: {error}") from error
        except ValidationError as error:
            raise BadInputError(f"{path}: {explain(error)}") from error
    fixture = read_fixture(folder / FIXTURE)
    ids = {entity.id for entity in fixture.entities}
    for case in cases:
        for entity_id in (case.setup or {}).keys() - ids:
            print(f"{folder}: a setup names {entity_id}, which isn't there.", file=sys.stderr)
            del case.setup[entity_id]
    expectations = [case.expected() for case in cases]
    for entity in fixture.entities:
        _equip(entity, [each[entity.id] for each in expectations if entity.id in each])
    return FixtureHome(folder, fixture, cases)


def _equip(entity, expectations):
    """Give an entity the features that its cases need, beside those that it lists."""
    domain = entity.id.partition(".")[0]
    wanted = {key for state, attributes in expectations for key in (state, *attributes)}
    if domain in _NEEDS:
        names = {name for key in wanted for name in _NEEDS[domain].get(key, "").split()}
        bits = sum(FEATURES[domain][name] for name in names)
        entity.attributes["supported_features"] = int(
            entity.attributes.get("supported_features", 0) | bits
        )
    if domain == "light" and "rgb_color" in wanted:
        modes = set(entity.attributes.get("supported_color_modes", ())) - {"onoff", "brightness"}
        if not modes - {"color_temp"}:
            entity.attributes["supported_color_modes"] = sorted(modes | {"rgb"})
            entity.attributes["color_mode"] = "rgb"
