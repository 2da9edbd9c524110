"""The service calls that edit a list, with what puts it back."""

from collections.abc import Sequence
from enum import StrEnum, auto

from jeremy.core.plan import Call, Change
from jeremy.home.features import TodoFeature
from jeremy.home.model import Entity
from jeremy.skills.lists.items import Item, namesakes


class ListEdit(StrEnum):
    ADD = auto()
    REMOVE = auto()
    COMPLETE = auto()
    CLEAR = auto()
    CLEAR_COMPLETED = auto()


class EditList(Call):
    """Change one list."""

    action: ListEdit
    items: tuple[str, ...]  # One for each change, unless it is cleared.
    changes: tuple[Change, ...]
    undo: tuple[Change, ...] = ()  # Only the list knew what was on it.

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


def adding(todo: Entity, new: Sequence[str], items: Sequence[Item] = ()) -> EditList:
    """A completed namesake is opened again, since "undo" couldn't tell a twin from it."""
    spent = [item for item in items if item.done and not item.due and _can_complete(todo)]
    changes, undo = [], []
    for summary in new:
        if old := namesakes(summary, spent):
            changes.append(_mark(todo, old[0], done=False))
            undo.append(_mark(todo, old[0], done=True))
        else:
            changes.append(_change(todo, "add_item", item=summary))
    return EditList(action=ListEdit.ADD, items=tuple(new), changes=tuple(changes), undo=tuple(undo))


def taking_off(todo: Entity, items: Sequence[Item], *, done: bool) -> EditList:
    """A list that can't mark an item as done is finished with it by dropping it."""
    if done and _can_complete(todo):
        changes, undo = ([_mark(todo, item, done=now) for item in items] for now in (True, False))
    else:
        changes = [_change(todo, "remove_item", item=item.key) for item in items]
        undo = [_change(todo, "add_item", item=item.summary) for item in items]
    return EditList(
        action=ListEdit.COMPLETE if done else ListEdit.REMOVE,
        items=tuple(item.summary for item in items),
        changes=tuple(changes),
        undo=tuple(undo),
    )


def clearing(todo: Entity, items: Sequence[Item], action: ListEdit) -> EditList:
    change = _change(todo, "remove_item", item=[item.key for item in items])
    return EditList(action=action, items=(), changes=(change,))


def _can_complete(todo: Entity) -> bool:
    return todo.supports(TodoFeature.UPDATE_TODO_ITEM)


def _mark(todo: Entity, item: Item, *, done: bool) -> Change:
    return _change(
        todo, "update_item", item=item.key, status="completed" if done else "needs_action"
    )


def _change(todo: Entity, service: str, **data: object) -> Change:
    return Change(entity_id=todo.id, service=f"todo.{service}", data=data)
