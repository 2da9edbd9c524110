"""Other languages: the exact sentences of home-assistant-intents, with its replies."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.plan import Apply, Call, Change, Plan, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Order
from jeremy.home.changes.phrases import colours
from jeremy.home.changes.scale import OutOfRangeError
from jeremy.home.changes.services import changes_for
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.home.stock import Stock, stock_for
from jeremy.skills.control.apply import Applier
from jeremy.skills.control.intents import StockRequest

_Slots = Mapping[str, Any]
# The domain that an intent is for, if only one, and its act.
_ACTS = {
    "HassTurnOn": ("", "on"),
    "HassTurnOff": ("", "off"),
    "HassMediaPause": ("media_player", "pause"),
    "HassMediaUnpause": ("media_player", "play"),
    "HassMediaNext": ("media_player", "next"),
    "HassMediaPrevious": ("media_player", "previous"),
    "HassMediaPlayerMute": ("media_player", "mute"),
    "HassMediaPlayerUnmute": ("media_player", "unmute"),
    "HassVacuumStart": ("vacuum", "start"),
    "HassVacuumReturnToBase": ("vacuum", "dock"),
    "HassLawnMowerStartMowing": ("lawn_mower", "start"),
    "HassLawnMowerDock": ("lawn_mower", "dock"),
}
_QUESTIONS = {
    "HassGetState": "",
    "HassClimateGetTemperature": "climate",
    "HassGetWeather": "weather",
}
_CLOCK = ("HassGetCurrentTime", "HassGetCurrentDate")
_LOCK_ACTS = {"on": "lock", "off": "unlock"}


def _level(slot: str, of: str, unit: str = "percent") -> Callable[[_Slots], Order]:
    return lambda slots: Order(property=of, number=float(slots[slot]), unit=unit)


def _light(slots: _Slots) -> Order:
    order = colours("en")[slots["color"]] if "color" in slots else Order()
    if "temperature" in slots:
        order = replace(order, kelvin=str(int(slots["temperature"])))
    return replace(order, number=float(slots["brightness"])) if "brightness" in slots else order


def _volume_step(slots: _Slots) -> Order:
    step = slots["volume_step"]
    if step in ("up", "down"):
        return Order(step=step)
    return Order(step="up" if float(step) > 0 else "down", number=abs(float(step)))


_SETTINGS: dict[str, tuple[str, Callable[[_Slots], Order]]] = {
    "HassLightSet": ("light", _light),
    "HassSetPosition": ("", _level("position", "position")),
    "HassClimateSetTemperature": ("climate", _level("temperature", "temperature", "degrees")),
    "HassClimateSetFanMode": ("climate", lambda s: Order(property="speed", option=s["fan_mode"])),
    "HassFanSetSpeed": ("fan", _level("percentage", "speed")),
    "HassSetVolume": ("media_player", _level("volume_level", "volume")),
    "HassSetVolumeRelative": ("media_player", _volume_step),
}


class ApplyAndSay(Call):
    """Change the home, with a reply for when all of it is done and one for when it isn't."""

    changes: tuple[Change, ...]
    done: str
    failed: str

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


class OtherLanguages(Skill):
    intents = (StockRequest,)

    def __init__(self, names: Names) -> None:
        self._names, self._home = names, names.home

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("change_home_and_say", ApplyAndSay, self._apply, Effect.HOME),)

    async def plan(self, intent: StockRequest, turn: Turn) -> Plan | None:
        stock = await asyncio.to_thread(stock_for, turn.language)
        if stock is None:
            return None
        if intent.name in _CLOCK:
            slots = {**intent.said, "date": turn.now, "time": turn.now}
            return Plan(reply=stock.reply(intent.name, intent.response, slots, self._home))
        if intent.name in _QUESTIONS:
            return self._answer(intent, stock, turn)
        if intent.name in _ACTS or intent.name in _SETTINGS:
            return self._command(intent, stock, turn)
        return None

    async def _apply(self, call: ApplyAndSay, turn: Turn) -> Result:
        result = await Applier(self._names).run(Apply(changes=call.changes), turn)
        return replace(result, text=call.done if result.ok else call.failed)

    def _command(self, asked: StockRequest, stock: Stock, turn: Turn) -> Plan:
        intent, slots, unit = asked.name, asked.values, self._home.layout.temperature_unit
        changes: list[Change] = []
        try:
            if intent in _ACTS:
                domain, order = _ACTS[intent][0], Order(_ACTS[intent][1])
            else:
                domain, order = _SETTINGS[intent][0], _SETTINGS[intent][1](slots)
            entities = self._targets(slots, domain, turn)
            for entity in entities:
                act = _LOCK_ACTS.get(order.act, "") if entity.domain == "lock" else order.act
                changes += changes_for(replace(order, act=act), entity, unit) or ()
        except (KeyError, OutOfRangeError):
            return Plan(reply=stock.error("feature_not_supported"), declined=True)
        if "name" in slots and len({change.entity_id for change in changes}) > 1:
            return Plan(
                reply=stock.error("duplicate_entities", entity=slots["name"]), declined=True
            )
        if not changes:
            return Plan(reply=stock.error("feature_not_supported"), declined=True)
        done = stock.reply(asked.name, asked.response, asked.said, self._home, matched=entities)
        call = ApplyAndSay(changes=tuple(changes), done=done, failed=stock.error("handle_error"))
        return Plan((call,), intent=intent, slots=slots)

    def _answer(self, asked: StockRequest, stock: Stock, turn: Turn) -> Plan:
        domain, slots = _QUESTIONS[asked.name], asked.values
        entities = self._targets(slots, domain, turn)
        if not entities or self._home.problem():
            return Plan(reply=stock.error("handle_error"), declined=True)
        states = _several(slots.get("state"))
        matched = [entity for entity in entities if not states or entity.state in states]
        unmatched = [entity for entity in entities if entity not in matched]
        reply = stock.reply(
            asked.name, asked.response, asked.said, self._home, matched=matched, unmatched=unmatched
        )
        return Plan(reply=reply, intent=asked.name, slots=slots)

    def _targets(self, slots: _Slots, domain: str, turn: Turn) -> list[Entity]:
        name = slots.get("name")
        domains = _several(domain or slots.get("domain"))
        classes = _several(slots.get("device_class"))
        if not (name or domains or classes):
            return []
        entities = [
            entity
            for entity in self._home.entities.values()
            if name in (None, entity.name, *entity.aliases)
            and (not domains or entity.domain in domains)
            and (not classes or entity.device_class in classes)
        ]
        for said in filter(None, (slots.get("area"), slots.get("floor"))):
            place = self._names.place(said)
            entities = [e for e in entities if place and e.area_id in place.area_ids]
        nearby = [entity for entity in entities if turn.area_id and entity.area_id == turn.area_id]
        return nearby if nearby and (name or (domain and len(slots) == 0)) else entities


def _several(value: object) -> list[object]:
    return [] if not value else list(value) if isinstance(value, list) else [value]
