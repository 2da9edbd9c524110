"""What each service does to the items of a simulated list, and the events of a calendar."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

EVENT_IDS = ("uid", "recurrence_id", "rrule")  # Core's `get_events` leaves them out.
_Data = Mapping[str, Any]
_Entries = Sequence[_Data]


class Edit(NamedTuple):
    feature: str
    key: str  # The attribute that holds the entries.
    apply: Callable[[_Entries, _Data], _Entries]  # Raises `KeyError` if there is no such entry.


def with_uids(attributes: _Data) -> dict[str, Any]:
    """A fixture needn't give its items and events the ids that Core's have."""
    return {
        key: [_identified(each) for each in value] if key in ("todo_items", "events") else value
        for key, value in attributes.items()
    }


def _identified(entry: _Data) -> _Data:
    return {"uid": uuid4().hex, **entry}


def _item(items: _Entries, name: str) -> _Data:
    """Of two with one summary Core takes the first, even if that is completed."""
    for item in items:
        if name in (item["uid"], item["summary"]):
            return item
    raise KeyError(name)


def _add_item(items: _Entries, data: _Data) -> _Entries:
    return [*items, _identified({"summary": data["item"], "status": "needs_action"})]


def _remove_items(items: _Entries, data: _Data) -> _Entries:
    names = data["item"] if isinstance(data["item"], list) else [data["item"]]
    gone = [_item(items, name) for name in names]
    return [item for item in items if item not in gone]


def _update_item(items: _Entries, data: _Data) -> _Entries:
    old = _item(items, data["item"])
    given = {"summary": data.get("rename"), "status": data.get("status")}
    new = {**old, **{key: value for key, value in given.items() if value}}
    return [new if item is old else item for item in items]


def _create_event(events: _Entries, data: _Data) -> _Entries:
    ends = {end: data.get(f"{end}_date") or data[f"{end}_date_time"] for end in ("start", "end")}
    return [*events, _identified({"summary": data["summary"], **ends})]


def _occurrences(events: _Entries, data: _Data) -> _Entries:
    """Those of a series share a `uid`. With no `recurrence_id`, the whole series is meant."""
    found = [
        event
        for event in events
        if event["uid"] == data["uid"]
        and data.get("recurrence_id") in (None, event.get("recurrence_id"))
    ]
    if not found:
        raise KeyError(data["uid"])
    return found


def _delete_event(events: _Entries, data: _Data) -> _Entries:
    gone = _occurrences(events, data)
    return [event for event in events if event not in gone]


def _update_event(events: _Entries, data: _Data) -> _Entries:
    """What the new event leaves out, a calendar is free to drop."""
    old, given = _occurrences(events, data)[0], dict(data["event"])
    new = {"start": given.pop("dtstart"), "end": given.pop("dtend"), **given}
    ids = {key: old[key] for key in EVENT_IDS if key in old}
    return [*_delete_event(events, data), new | ids]


EDITS = {
    "todo.add_item": Edit("CREATE_TODO_ITEM", "todo_items", _add_item),
    "todo.remove_item": Edit("DELETE_TODO_ITEM", "todo_items", _remove_items),
    "todo.update_item": Edit("UPDATE_TODO_ITEM", "todo_items", _update_item),
    "calendar.create_event": Edit("CREATE_EVENT", "events", _create_event),
    "calendar.delete_event": Edit("DELETE_EVENT", "events", _delete_event),
    "calendar.update_event": Edit("UPDATE_EVENT", "events", _update_event),
}
