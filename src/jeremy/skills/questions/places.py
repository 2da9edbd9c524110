"""Which sensors speak for a place: this room, another, the outdoors or the whole home."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from jeremy.core.turn import Turn
from jeremy.home.measures import hygrometer_beside, is_in_state, is_local, quantities
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.wording import BOOK
from jeremy.language.lexicon import words_of
from jeremy.language.phrasebook import LANGUAGES

# These describe the air of a place, and not a device.
AMBIENT = frozenset(
    {"temperature", "humidity", "dew_point", "pressure", "carbon_dioxide", "aqi", "pm25"}
    | {"illuminance", "wind_speed", "uv_index", "visibility"}
)


def reports(entity: Entity, quantity: str, others: Iterable[Entity] = ()) -> bool:
    """A dew point can also be worked out, from a thermometer and a hygrometer side by side."""
    own = quantities(entity)
    if quantity == "target" and entity.attributes.get("target_temp_low") is not None:
        return True
    if quantity == "dew_point" and "temperature" in own:
        return quantity in own or hygrometer_beside(entity, others) is not None
    return quantity in own


def is_outdoors(entity: Entity, names: Names) -> bool:
    entry = names.index.entries.get(entity.id)
    return entity.domain == "weather" or (entry is not None and "outside" in entry.terms)


@cache
def _not_air() -> tuple[str, ...]:
    words = (word for language in LANGUAGES for word in BOOK.data(language)["not_air_words"])
    return tuple(f" {' '.join(words_of(word))} " for word in words)


def measures_air(entity: Entity) -> bool:
    name = f" {' '.join(words_of(entity.name))} "
    return entity.domain != "water_heater" and not any(word in name for word in _not_air())


class Places:
    """The sensors of one quantity. `recorded` prefers those whose past can be looked up."""

    def __init__(self, names: Names, quantity: str, *, recorded: bool = False) -> None:
        self._names = names
        entities = names.home.entities.values()
        sensors = [e for e in entities if reports(e, quantity, entities) and measures_air(e)]
        if recorded:
            sensors = [each for each in sensors if is_in_state(each, quantity)] or sensors
        self._outdoors = [each for each in sensors if is_outdoors(each, names)]
        self._indoors = [each for each in sensors if not is_outdoors(each, names)]

    def outside(self) -> list[Entity]:
        def says_so(entity: Entity) -> bool:
            entry = self._names.index.entries[entity.id]
            return entity.domain == "sensor" and any("outside" in n.terms for n in entry.names)

        return self._best(self._outdoors, says_so, lambda entity: entity.domain == "sensor")

    def own(self, turn: Turn) -> list[Entity]:
        """Jeremy's own sensor, if it is where the question was asked."""
        local = [each for each in self._indoors if is_local(each)]
        near = [each for each in local if each.area_id == turn.area_id]
        if not near and not turn.request.device_id and not turn.request.area:
            near = [each for each in local if None in (each.area_id, turn.area_id)]
        return near

    def here(self, turn: Turn) -> list[Entity]:
        room = [each for each in self._indoors if turn.area_id and each.area_id == turn.area_id]
        own = self.own(turn)
        return self._best([*own, *(each for each in room if each not in own)])

    def inside(self) -> list[Entity]:
        """The thermostats, or else one sensor for each room."""
        return [each for each in self._indoors if each.domain == "climate"] or self.rooms()

    def rooms(self, area_ids: frozenset[str] | None = None) -> list[Entity]:
        """One for each of these rooms, or of all that are indoors."""
        by_room: dict[str, list[Entity]] = {}
        for each in self._indoors if area_ids is None else self._indoors + self._outdoors:
            if area_ids is None or each.area_id in area_ids:
                by_room.setdefault(each.area_id or each.id, []).append(each)
        return [best for sensors in by_room.values() for best in self._best(sensors)]

    def _best(self, sensors: Sequence[Entity], *likings: Callable[[Entity], bool]) -> list[Entity]:
        """The best one. If it has failed, also the best that works, so that both are told."""
        likings = likings or (is_local, lambda entity: entity.domain == "sensor")
        ranked = sorted(sensors, key=lambda each: [not likes(each) for likes in likings])
        working = [each for each in ranked if each.available and not self._down(each)][:1]
        return ranked[:1] + [each for each in working if each is not ranked[0]]

    def _down(self, entity: Entity) -> bool:
        return self._names.home.problem(entity.id) is not None
