"""One language of home-assistant-intents: matching its sentences, and filling in its replies."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from hassil import Intents, RecognizeResult, SlotList, TextSlotList, recognize_best
from home_assistant_intents import get_intents, get_languages

from jeremy.home.model import Entity, Home

if TYPE_CHECKING:
    from jinja2 import Environment


def _is_number(value: object) -> bool:
    return str(value).removeprefix("-").replace(".", "", 1).isdecimal()


@cache
def _templates() -> "Environment":
    # Imported here: it slows a start, and most homes never need it.
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    templates = ImmutableSandboxedEnvironment()
    # What Home Assistant adds to Jinja, as far as the replies use it.
    templates.filters["is_number"] = templates.globals["is_number"] = _is_number
    templates.tests["is_number"] = _is_number
    return templates


@lru_cache(maxsize=2)
def stock_for(language: str) -> "Stock | None":
    """Slow the first time: call it in a thread."""
    data = get_intents(language) if language in get_languages() else None
    return Stock(data) if data else None


class Stock:
    def __init__(self, data: dict[str, Any]) -> None:
        self._intents = Intents.from_dict(data)
        self._responses = data["responses"]
        _templates()  # While this is still off the event loop.

    async def recognize(self, text: str, area_id: str | None, home: Home) -> RecognizeResult | None:
        area = home.layout.areas.get(area_id or "")
        return await asyncio.to_thread(
            recognize_best,
            text,
            self._intents,
            slot_lists=_names_in(text, home),
            intent_context={"area": {"value": area.name, "text": area.name}} if area else {},
            language=self._intents.language,
            best_slot_name="name",
        )

    def reply(
        self,
        intent: str,
        response: str,
        slots: Mapping[str, object],
        home: Home,
        *,
        matched: Sequence[Entity] = (),
        unmatched: Sequence[Entity] = (),
    ) -> str:
        """Names are values of the template, never part of it."""

        def state_attr(entity_id: str, name: str) -> object:
            return home.entities[entity_id].attributes.get(name)

        template = self._responses["intents"].get(intent, {}).get(response, "")
        query = {"matched": [*map(_state, matched)], "unmatched": [*map(_state, unmatched)]}
        state = next(iter(query["matched"] + query["unmatched"]), None)
        return _render(template, slots=slots, query=query, state=state, state_attr=state_attr)

    def error(self, key: str, **values: object) -> str:
        errors = self._responses["errors"]
        return _render(errors.get(key) or errors["handle_error"], **values)


def _render(template: str, **values: object) -> str:
    return " ".join(_templates().from_string(template).render(values).split())


def _state(entity: Entity) -> Mapping[str, object]:
    unit = entity.attributes.get("unit_of_measurement", "")
    return {
        "entity_id": entity.id,
        "domain": entity.domain,
        "name": entity.name,
        "state": entity.state,
        "state_with_unit": f"{entity.state} {unit}".strip(),
        "attributes": entity.attributes,
    }


def _names_in(text: str, home: Home) -> dict[str, SlotList]:
    """Only those that the text holds, which keeps a large home quick."""
    text = text.casefold()
    entities = [
        (name, name, {"domain": entity.domain, "device_class": entity.device_class})
        for entity in home.entities.values()
        for name in (entity.name, *entity.aliases)
        if name.casefold() in text
    ]
    lists: dict[str, SlotList] = {"name": TextSlotList.from_tuples(entities, allow_template=False)}
    for key, places in (("area", home.layout.areas), ("floor", home.layout.floors)):
        said = [
            (name, each.name) for each in places.values() for name in (each.name, *each.aliases)
        ]
        lists[key] = TextSlotList.from_tuples(said, allow_template=False)
    return lists
