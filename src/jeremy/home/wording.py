"""Names, states and numbers as they are written in a reply."""

import colorsys
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from jeremy.core.turn import Turn
from jeremy.home.conditions import Condition
from jeremy.home.measures import (
    Measure,
    dew_point,
    duration,
    hygrometer_beside,
    measure,
    number,
    quantities,
)
from jeremy.home.model import Area, Entity, Home
from jeremy.home.names.vocabulary import read
from jeremy.home.states import NO_STATE, state_name
from jeremy.language.numbers import write_number
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import HAN, join_items, join_sentences
from jeremy.language.times import say_day, say_duration, say_moment

BOOK = Phrasebook("questions")
MOST_NAMED = 8  # More can't be followed by ear.
_HUES = {
    15: "red",
    45: "orange",
    70: "yellow",
    160: "green",
    200: "cyan",
    255: "blue",
    290: "purple",
    345: "pink",
    361: "red",
}
_PAIRS = (("on", "off"), ("open", "closed"), ("locked", "unlocked"), ("home", "away"))
_OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_DETAILS = {
    "mode": ("preset_mode", "mode", "operation_mode"),
    "source": ("media_channel", "source", "app_name"),
}


def called(thing: Entity | Area, language: str) -> str:
    """Its name, or an alias if that is in the script of the reply and the name isn't."""
    names = (thing.name, *thing.aliases)
    return next((n for n in names if bool(HAN.search(n)) == (language == "zh")), thing.name)


def amount(found: Measure) -> str:
    decimals = 0 if found.unit == "%" else 1 if abs(found.value) >= 10 or "°" in found.unit else 2
    gap = "" if found.unit in ("%", "") else " "
    return f"{write_number(found.value, decimals)}{gap}{found.unit}"


class Wording:
    """`unit` is that of the temperatures said. `Names.called` as `naming` adds the nicknames."""

    def __init__(
        self,
        home: Home,
        language: str,
        turn: Turn | None = None,
        unit: str = "",
        naming: Callable[[Entity | Area, str], str] = called,
    ) -> None:
        self.home, self.language, self._turn, self._called = home, language, turn, naming
        self.unit = unit or home.layout.temperature_unit

    def say(self, key: str, /, **values: object) -> str:
        return BOOK.say(self.language, key, **values)

    def sentences(self, parts: Iterable[str]) -> str:
        return join_sentences(dict.fromkeys(parts), self.language)

    def sentence(self, clause: str) -> str:
        return self.say("sentence", clause=clause)

    def verdict(self, holds: bool) -> str:
        return self.say("yes" if holds else "no")

    def word(self, table: str, key: str) -> str:
        words = BOOK.data(self.language)[table]
        return str(words.get(key, key.replace("_", " ")))

    def extreme(self, quantity: str, rising: bool, *, of_two: bool = False) -> str:
        words = BOOK.data(self.language)["extremes"]
        return str(words.get(quantity, words["value"])[2 * of_two + rising])

    def room(self, entity: Entity) -> str:
        area = self.home.layout.areas.get(entity.area_id or "")
        return self._called(area, self.language) if area else ""

    def name(self, entity: Entity) -> str:
        """With its room, if another of its kind has the same name."""
        name, room = self._called(entity, self.language), self.room(entity)
        twins = (
            other.name == entity.name
            and other.domain == entity.domain
            and other.area_id != entity.area_id
            for other in self.home.entities.values()
        )
        return self.say("in_room", name=name, room=room) if room and any(twins) else name

    def names(self, entities: Sequence[Entity]) -> str:
        names = [self.name(entity) for entity in entities[:MOST_NAMED]]
        if more := len(entities[MOST_NAMED:]):
            names.append(self.say("and_more", count=more))
        return join_items(names, self.language)

    def clause(self, entities: Sequence[Entity], state: str) -> str:
        one = len(entities) == 1 and not _is_plural(entities[0].name)
        return self.say("is" if one else "are", names=self.names(entities), state=state)

    def states(self, entities: Sequence[Entity], *, full: bool = False) -> str:
        """A sentence for each state that they are in."""
        groups: dict[str, list[Entity]] = {}
        for entity in entities:
            groups.setdefault(self.state(entity, full=full), []).append(entity)
        said = [self.sentence(self.clause(group, state)) for state, group in groups.items()]
        return self.sentences(said[:MOST_NAMED])

    def tested(self, condition: Condition) -> str:
        """What a condition asks of each entity: "open", "below 10 °C"."""
        if limit := condition.limit:
            state = self.say(limit.comparison, value=amount(Measure(limit.value, limit.unit)))
        elif condition.negated and condition.states[0] in _OPPOSITES:
            return self.word("states", _OPPOSITES[condition.states[0]])
        else:
            state = self.word("states", condition.states[0])
        return self.say("not", state=state) if condition.negated else state

    def change(self, condition: Condition) -> str:
        """What happened when it came true: "opened", "came home"."""
        state = condition.states[0]
        known = BOOK.data(self.language)["changes"]
        word = known.get(_OPPOSITES.get(state) if condition.negated else state)
        return str(word or self.say("became", state=self.tested(condition)))

    def reading(self, entity: Entity, quantity: str) -> Measure | None:
        found = self._measure(entity, quantity)
        return found and found.in_unit(self.unit)

    def target_range(self, entity: Entity) -> str:
        """The two targets of a thermostat that both heats and cools, if it has them."""
        low, high = (self.reading(entity, each) for each in ("target_low", "target_high"))
        return self.say("range", low=amount(low), high=amount(high)) if low and high else ""

    def _measure(self, entity: Entity, quantity: str) -> Measure | None:
        unit = self.home.layout.temperature_unit  # That of a thermostat, which names none.
        if quantity != "dew_point" or quantity in quantities(entity):
            return measure(entity, quantity, unit)
        hygrometer = hygrometer_beside(entity, self.home.entities.values())
        if hygrometer is None or self.home.problem(hygrometer.id):
            return None
        air, humidity = measure(entity, "temperature", unit), measure(hygrometer, "humidity", unit)
        return dew_point(air, humidity.value) if air and humidity and humidity.value > 0 else None

    def state(self, entity: Entity, *, full: bool = False) -> str:
        """`full` adds a level or a target."""
        word, attributes = state_name(entity), entity.attributes
        state = self._state_word(word)
        if entity.state in NO_STATE:
            return state
        if word in ("playing", "paused") and (title := attributes.get("media_title")):
            if artist := attributes.get("media_artist"):
                title = self.say("by_artist", title=title, artist=artist)
            return self.say(word, title=title)
        if entity.domain in ("person", "device_tracker") and word not in ("home", "away"):
            return self.say(
                "in_zone", zone=BOOK.data(self.language)["zones"].get(word.lower(), word)
            )
        if entity.device_class in ("timestamp", "date"):
            return self._when(entity.state)
        if length := duration(entity):
            return self.say("equals", value=say_duration(length, self.language, units=2))
        if full and word != "off" and (span := self.target_range(entity)):
            return self.say("set_to", state=state, value=span)
        quantity = (
            "target"
            if entity.domain in ("climate", "water_heater")
            else next(iter(quantities(entity)), "")
        )
        found = self.reading(entity, quantity)
        if found and number(entity.state) is not None:
            return self.say("equals", value=amount(found))
        if (
            not (found and full)
            or word in ("off", "closed")
            or (quantity, found.value) == ("position", 100)
        ):
            return state
        if quantity == "volume":
            return state
        return self.say(
            "set_to" if quantity == "target" else "at_level", state=state, value=amount(found)
        )

    def _state_word(self, word: str) -> str:
        """An integration's own word is quoted as a value."""
        known = BOOK.data(self.language)["states"].get(word.lower())
        return str(known or self.say("equals", value=word.replace("_", " ")))

    def detail(self, entity: Entity, detail: str) -> str:
        attributes = entity.attributes
        if detail == "colour":
            value = (
                self.word("colours", _colour(attributes["rgb_color"]))
                if attributes.get("rgb_color")
                else ""
            )
        else:
            value = next(
                (str(attributes[key]) for key in _DETAILS[detail] if attributes.get(key)), ""
            )
        if entity.state in ("off", *NO_STATE) or (
            detail == "mode" and (not value or entity.domain == "climate")
        ):
            return self.states([entity], full=True)
        if not value:
            return self.say("no_detail", name=self.name(entity))
        return self.sentence(self.clause([entity], self.say("setting", value=value)))

    def _when(self, state: str) -> str:
        try:
            moment = datetime.fromisoformat(state)
        except ValueError:
            return state
        if self._turn is None:
            return state
        say = say_moment if moment.tzinfo else say_day
        return self.say("equals", value=say(moment, self._turn.now, self._turn.locale))


def _is_plural(name: str) -> bool:
    """As "Office Blinds" is, and "Blinds Battery" isn't."""
    return "plural" in read(name.rpartition(" ")[2]).flags


def _colour(rgb: Sequence[float]) -> str:
    hue, saturation, _ = colorsys.rgb_to_hsv(*(float(part) / 255 for part in rgb))
    name = next(name for below, name in _HUES.items() if hue * 360 < below)
    if saturation < 0.2:
        return "white"
    return "warm" if name == "orange" and saturation < 0.7 else name
