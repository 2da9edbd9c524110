"""Keeps the device's entities up to date."""

import json
from collections.abc import Collection
from dataclasses import replace

from jeremy.core.controls import ControlValues
from jeremy.core.request import Response
from jeremy.core.status import State, Status
from jeremy.doors.mqtt.broker import Broker
from jeremy.doors.mqtt.discovery import OFFLINE, ONLINE, describe
from jeremy.home.identity import local_key
from jeremy.home.model import Entity, Home, StateChange
from jeremy.home.published import IntentEvent

_MOST_CHARS = 4000  # Home Assistant drops attributes of over 16 kB.
_WORD_SENSORS = ("last_heard", "last_reply")
# Slots whose text comes from the home. Any other text may be the user's own words.
_NAMING_SLOTS = {"entity_id", "entity_ids", "area", "name", "color_name", "effect", "option"}


class DeviceStates:
    def __init__(self, broker: Broker, local: Home | None, area: str | None) -> None:
        self._broker = broker
        self._topics = broker.topics
        self._local = local
        self._area = area
        self._wanted: set[str] = set()  # Those of `_WORD_SENSORS` that the user has enabled.
        self._describe()
        if local:
            local.state_changed.listen(self._local_changed)
            for entity in local.entities.values():
                self.show_local(entity)

    def show_status(self, status: Status) -> None:
        failed = [report for report in status.reports.values() if report.state is State.FAILED]
        problems = {report.part: f"{report.detail} {report.remedy}".strip() for report in failed}
        self._keep("status", json.dumps({"status": status.overall, "problems": problems}))

    def show_controls(self, values: ControlValues) -> None:
        self._keep("mute", "on" if values.muted else "off")
        self._keep("guest", "on" if values.guest else "off")
        self._keep("volume", str(values.volume))

    def show_memories(self, count: int) -> None:
        self._keep("memories", str(count))

    def show_turn(self, response: Response) -> None:
        """Words aren't retained, so the broker holds none."""
        self._keep("response_time", str(round(response.timings_ms.get("total", 0))))
        self._show_words(response.heard, response.reply)

    def follow(self, enabled: Collection[str]) -> None:
        """`enabled` are unique ids. Words are sent only to a sensor that is among them."""
        unique_id = self._topics.identity.unique_id
        self._wanted = {key for key in _WORD_SENSORS if unique_id(key) in enabled}

    def clear_words(self) -> None:
        self._show_words("", "")

    def show_intent(self, event: IntentEvent) -> None:
        if not (event.own or "last_heard" in self._wanted):
            slots = {key: value for key, value in event.slots.items() if _is_plain(key, value)}
            event = replace(event, slots=slots)
        self._send("intent", event_type="intent", **event.data())

    def show_answer(self, question: str, reply: str, *, understood: bool) -> None:
        question, reply = question[:_MOST_CHARS], reply[:_MOST_CHARS]
        self._send("answer", event_type="answer", question=question, reply=reply, ok=understood)

    def show_local(self, entity: Entity) -> None:
        key = local_key(entity.id)
        if entity.available:
            self._keep(key, entity.state)
        self._broker.keep(
            self._topics.of(key, "available"), ONLINE if entity.available else OFFLINE
        )

    def _show_words(self, heard: str, reply: str) -> None:
        for key, text in zip(_WORD_SENSORS, (heard, reply), strict=True):
            if key in self._wanted:
                self._send(key, text=text[:_MOST_CHARS])

    def _local_changed(self, change: StateChange) -> None:
        self.show_local(change.new)
        if change.old is None:
            self._describe()

    def _describe(self) -> None:
        local = self._local.entities.values() if self._local else ()
        self._broker.keep(
            self._topics.config, json.dumps(describe(self._topics, local, self._area))
        )

    def _keep(self, key: str, state: str) -> None:
        self._broker.keep(self._topics.of(key, "state"), state)

    def _send(self, key: str, **fields: object) -> None:
        self._broker.send(self._topics.of(key, "state"), json.dumps(fields))


def _is_plain(slot: str, value: object) -> bool:
    """Whether it can't hold what was said, as a list's items can."""
    values = value if isinstance(value, list | tuple) else [value]
    numeric = all(isinstance(each, int | float) for each in values)
    return numeric or slot in _NAMING_SLOTS or slot.endswith("_mode")
