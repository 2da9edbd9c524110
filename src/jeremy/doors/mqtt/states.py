"""Keeps the device's entities up to date."""

import json

from jeremy.core.controls import ControlValues
from jeremy.core.request import Response
from jeremy.core.status import State, Status
from jeremy.doors.mqtt.broker import Broker
from jeremy.doors.mqtt.discovery import OFFLINE, ONLINE, describe
from jeremy.home.identity import local_key
from jeremy.home.model import Entity, Home, StateChange
from jeremy.home.published import IntentEvent

_MOST_CHARS = 4000  # Home Assistant drops attributes of over 16 kB.


class DeviceStates:
    def __init__(self, broker: Broker, local: Home | None, area: str | None) -> None:
        self._broker = broker
        self._topics = broker.topics
        self._local = local
        self._area = area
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
        for key, text in (("last_heard", response.heard), ("last_reply", response.reply)):
            self._send(key, text=text[:_MOST_CHARS])

    def show_intent(self, event: IntentEvent) -> None:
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
