"""Lists, calendars, the weather and satellites: entities that hold more than a state."""

from datetime import date, datetime, timedelta
from typing import ClassVar
from uuid import uuid4

from homeassistant.components import assist_satellite, calendar, notify, todo, tts, weather
from homeassistant.util import dt

from .base import FixtureEntity


class Todo(FixtureEntity, todo.TodoListEntity):
    features = todo.TodoListEntityFeature
    fields: ClassVar = {"todo_items": "given_items"}

    @property
    def items(self):
        return self.given.get("todo_items", [])

    def show(self):
        for item in self.items:
            item.setdefault("uid", uuid4().hex)
        self._attr_todo_items = [
            todo.TodoItem(
                item["summary"],
                item["uid"],
                todo.TodoItemStatus(item.get("status", "needs_action")),
            )
            for item in self.items
        ]

    async def async_create_todo_item(self, item):
        await self.act(todo_items=[*self.items, {"summary": item.summary}])

    async def async_update_todo_item(self, item):
        new = {"summary": item.summary, "uid": item.uid, "status": item.status}
        await self.act(todo_items=[new if old["uid"] == item.uid else old for old in self.items])

    async def async_delete_todo_items(self, uids):
        await self.act(todo_items=[item for item in self.items if item["uid"] not in uids])


class Calendar(FixtureEntity, calendar.CalendarEntity):
    features = calendar.CalendarEntityFeature

    def show(self):
        for event in self.given.get("events", []):
            event.setdefault("uid", uuid4().hex)
        events = map(_event, self.given.get("events", []))
        self._events = sorted(events, key=lambda event: event.start_datetime_local)

    @property
    def event(self):
        return next((e for e in self._events if e.end_datetime_local > dt.now()), None)

    async def async_get_events(self, hass, start_date, end_date):
        return [
            event
            for event in self._events
            if event.start_datetime_local < end_date and event.end_datetime_local > start_date
        ]

    async def async_create_event(self, summary, dtstart, dtend, **_):
        event = {"summary": summary, "start": str(dtstart), "end": str(dtend)}
        await self.act(events=[*self.given.get("events", []), event])

    async def async_delete_event(self, uid, recurrence_id=None, recurrence_range=None):
        await self.act(events=self._without(uid, recurrence_id))

    async def async_update_event(self, uid, event, recurrence_id=None, recurrence_range=None):
        ends = {"start": str(event.pop("dtstart")), "end": str(event.pop("dtend"))}
        new = event | ends | {"uid": uid, "recurrence_id": recurrence_id}
        await self.act(events=[*self._without(uid, recurrence_id), new])

    def _without(self, uid, recurrence_id):
        return [
            event
            for event in self.given["events"]
            if event["uid"] != uid or recurrence_id not in (None, event.get("recurrence_id"))
        ]


def _event(given):
    if ":" in given["start"]:
        start, end = (dt.as_local(datetime.fromisoformat(given[key])) for key in ("start", "end"))
    else:
        start = date.fromisoformat(given["start"])
        end = max(date.fromisoformat(given["end"]), start + timedelta(days=1))
    keys = ("summary", "description", "location", "uid", "recurrence_id", "rrule")
    return calendar.CalendarEvent(start, end, **{key: given.get(key) for key in keys})


class Weather(FixtureEntity, weather.WeatherEntity):
    features = weather.WeatherEntityFeature
    fields: ClassVar = {
        key: f"native_{key}"
        for name in ("temperature", "wind_speed", "pressure", "visibility")
        for key in (name, f"{name}_unit")
    }

    def show(self):
        self._attr_condition = self.now
        # As if the user had chosen to see the units that the fixture gives.
        self._weather_option_temperature_unit = self.given.get("temperature_unit")
        self._weather_option_wind_speed_unit = self.given.get("wind_speed_unit")

    def async_registry_entry_updated(self):
        super().async_registry_entry_updated()
        self.show()

    async def async_forecast_daily(self):
        noon = dt.now().replace(hour=12, minute=0, second=0, microsecond=0)
        days = enumerate(self.given.get("forecast", []))
        return [{"datetime": (noon + timedelta(days=n)).isoformat()} | day for n, day in days]

    async_forecast_hourly = async_forecast_twice_daily = async_forecast_daily


class Phone(FixtureEntity, notify.NotifyEntity):
    """What it was sent is in its `calls`."""

    def show(self):
        """Core keeps its state."""

    async def async_send_message(self, message, title=None):
        await self.act(message=message)


class Satellite(FixtureEntity, assist_satellite.AssistSatelliteEntity):
    """What it was told to announce is in its `calls`."""

    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE

    def show(self):
        """Core keeps its state."""

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        """It has no microphone, so it runs no pipeline."""

    async def _resolve_announcement_media_id(self, message, media_id, *rest, **named):
        """Core has no voice of its own, so until a test adds one a stock sound stands in."""
        if tts.async_default_engine(self.hass) is None:
            media_id = "/local/silence.wav"
        return await super()._resolve_announcement_media_id(message, media_id, *rest, **named)

    async def async_announce(self, announcement):
        await self.act(message=announcement.message)
