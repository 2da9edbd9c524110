"""The skill that adds to a list, and takes things off it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Authority, Plan, Result
from jeremy.core.ports import Runner
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Entity, Home
from jeremy.home.wording import Wording, called
from jeremy.language.slots import Pick
from jeremy.language.text import join_items, join_sentences
from jeremy.language.times import Prefer
from jeremy.skills.lists.changes import EditList, ListEdit, adding, clearing, taking_off
from jeremy.skills.lists.choosing import choose_lists, of_sort, say_missing
from jeremy.skills.lists.intents import (
    AddToList,
    ClearList,
    DeleteList,
    ListChange,
    ListSort,
    RunOut,
    TakeOffList,
)
from jeremy.skills.lists.items import (
    BOOK,
    Item,
    count_items,
    fetch_items,
    find_items,
    namesakes,
    real_items,
)

_MOST_ITEMS = 20
_TIMEOUT_S = 10.0  # Longer than that of the tool that it runs, whose report it has to pass on.
_EVENT_NAMES = {
    ListEdit.ADD: "HassListAddItem",
    ListEdit.REMOVE: "HassListRemoveItem",
    ListEdit.COMPLETE: "HassListCompleteItem",
    ListEdit.CLEAR: "JeremyClearList",
    ListEdit.CLEAR_COMPLETED: "JeremyClearCompleted",
}


class ListEditor(Skill):
    intents = (AddToList, RunOut, TakeOffList, ClearList, DeleteList)

    def __init__(self, home: Home, runner: Runner) -> None:
        self._home, self._runner = home, runner

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("edit_list", EditList, self._edit, Effect.HOME, timeout_s=_TIMEOUT_S)]

    def describe(self, intent: ListChange, plan: Plan, turn: Turn) -> str:
        call = next((each for each in plan.calls if isinstance(each, EditList)), None)
        if call is None or not call.items:
            return ""
        return _say(turn, f"to_{call.action}", self._list_of(call), call.items)

    async def plan(self, intent: ListChange, turn: Turn) -> Plan | AskFor | None:
        lists = self._lists(intent, turn)
        if isinstance(intent, RunOut) and not (lists and real_items(intent.items)):
            return None
        if not lists:
            return _decline(say_missing(self._home, intent.name, turn.language))
        if turn.guest and not isinstance(intent, AddToList | RunOut):
            return _decline(_say(turn, "guest"))
        if intent.when and not ((time := intent.when.read(turn, Prefer.FUTURE)) and time.is_now):
            return _decline(_say(turn, "not_later"))
        contents = {}
        for todo in lists:
            try:
                contents[todo.id] = await fetch_items(self._home, todo.id)
            except UnavailableError:
                return _decline(_say(turn, "unread", todo))
        if (
            isinstance(intent, TakeOffList)
            and len(lists) > 1
            and (said := real_items(intent.items))
        ):
            lists = [each for each in lists if any(find_items(s, contents[each.id]) for s in said)]
            if not lists:
                return _decline(_say(turn, "on_none", items=said))
        if len(lists) > 1 and not isinstance(intent, RunOut):
            return AskFor(_ask_which(lists, turn), replace(intent, name=""), "name")
        return _on_list(intent, lists[0], contents[lists[0].id], turn)

    def _lists(self, intent: ListChange, turn: Turn) -> list[Entity]:
        """What is added with no word of a list is shopping, unless a list was just spoken of."""
        if isinstance(intent, RunOut):
            return choose_lists(self._home, intent.name, ListSort.SHOPPING, turn)
        if not isinstance(intent, AddToList):
            return choose_lists(self._home, intent.name, None, turn)
        lists = choose_lists(self._home, intent.name, intent.sort, turn)
        return lists if intent.name or intent.sort else of_sort(lists, ListSort.SHOPPING) or lists

    def _list_of(self, call: EditList) -> Entity:
        return self._home.entities[call.changes[0].entity_id]

    async def _edit(self, call: EditList, turn: Turn) -> Result:
        """The changes are made by the one tool that changes the home. Only the words are ours."""
        plan = Plan((Apply(changes=call.changes),), authority=Authority.TOOL, confirmed=True)
        outcome = await self._runner.carry_out(plan, turn)
        oks = [action.ok for action in outcome.actions]
        if len(oks) != len(call.changes) or not any(oks):
            return Result(outcome.reply, ok=False, actions=outcome.actions)
        done, failed = (
            [item for item, ok in zip(call.items, oks, strict=False) if ok is wanted]
            for wanted in (True, False)
        )
        said = [_say(turn, call.action, self._list_of(call), done)]
        said += [_say(turn, "failed", items=failed)] if failed else []
        text = Wording(self._home, turn.language).sentences(said)
        return Result(text, not failed, outcome.actions, () if failed else call.undo)


def _on_list(intent: ListChange, todo: Entity, items: list[Item], turn: Turn) -> Plan | AskFor:
    if isinstance(intent, AddToList | RunOut):
        return _add(intent, todo, items, turn)
    if isinstance(intent, TakeOffList):
        return _take_off(intent, todo, items, turn)
    if isinstance(intent, ClearList):
        return _clear(todo, items, turn, done=intent.done)
    # Home Assistant has no service that deletes a list.
    plan = _clear(todo, items, turn, done=False)
    why = BOOK.say(turn.language, "cannot_delete")
    if not plan.offer:
        return _decline(why)
    return replace(plan, offer=join_sentences([why, plan.offer], turn.language))


def _add(intent: AddToList | RunOut, todo: Entity, items: list[Item], turn: Turn) -> Plan | AskFor:
    said = real_items(intent.items)
    if not said:
        return AskFor(_say(turn, "ask_add"), replace(intent, items=()), "items")
    if len(said) > _MOST_ITEMS:
        return _decline(BOOK.say(turn.language, "too_many", count=_MOST_ITEMS))
    there = [each for each in said if any(not item.done for item in namesakes(each, items))]
    new = [each for each in said if each not in there]
    already = _say(turn, "already", todo, there) if there else ""
    if not new:
        return Plan(reply=already)
    plan = _plan(todo, adding(todo, new, items))
    if isinstance(intent, RunOut):
        return replace(plan, intent="JeremyRanOut", offer=_say(turn, "offer_add", todo, new))
    return replace(plan, reply=already)


def _take_off(intent: TakeOffList, todo: Entity, items: list[Item], turn: Turn) -> Plan | AskFor:
    found = {said: find_items(said, items) for said in real_items(intent.items)}
    unsaid = replace(intent, items=(), pick=Pick())
    if place := intent.pick.ordinal:
        still_open = [item for item in items if not item.done]
        if not (picked := still_open[-1:] if place < 0 else still_open[place - 1 : place]):
            return _decline(_say(turn, "no_place", todo))
        found[intent.pick.words] = picked
    if not found:
        return AskFor(_say(turn, "ask_take_off", todo), unsaid, "items")
    if missing := [said for said, fitting in found.items() if not fitting]:
        return _decline(_say(turn, "not_on", todo, missing))
    if several := next((fitting for fitting in found.values() if len(fitting) > 1), None):
        others = [fitting[0].summary for fitting in found.values() if fitting is not several]
        question = _say(turn, "which_item", items=[item.summary for item in several])
        return _decline(question) if others else AskFor(question, unsaid, "items")
    chosen = list(dict.fromkeys(fitting[0] for fitting in found.values()))
    if intent.done and all(item.done for item in chosen):
        return Plan(reply=_say(turn, "already_done", todo, [item.summary for item in chosen]))
    chosen = [item for item in chosen if not (intent.done and item.done)]
    call = taking_off(todo, chosen, done=intent.done)
    offer = _say(turn, "offer_remove", todo, call.items) if chosen[1:] and not intent.done else ""
    return replace(_plan(todo, call), offer=offer, quoted=(intent.pick.words,))


def _clear(todo: Entity, items: list[Item], turn: Turn, *, done: bool) -> Plan:
    items = [item for item in items if item.done or not done]
    if not items:
        return Plan(reply=_say(turn, "none_fits" if done else "empty", todo))
    action = ListEdit.CLEAR_COMPLETED if done else ListEdit.CLEAR
    name, count = called(todo, turn.language), count_items(len(items), turn.language)
    offer = BOOK.say(turn.language, f"offer_{action}", name=name, count=count)
    return replace(_plan(todo, clearing(todo, items, action)), offer=offer)


def _plan(todo: Entity, call: EditList) -> Plan:
    slots = {"name": todo.name, "items": list(call.items)}
    return Plan((call,), intent=_EVENT_NAMES[call.action], slots=slots)


def _ask_which(lists: Sequence[Entity], turn: Turn) -> str:
    *others, last = (called(each, turn.language) for each in lists)
    names = BOOK.say(turn.language, "or", others=_say(turn, "comma").join(others), last=last)
    return BOOK.say(turn.language, "which", names=names)


def _say(turn: Turn, key: str, todo: Entity | None = None, items: Iterable[str] = ()) -> str:
    name = called(todo, turn.language) if todo else ""
    return BOOK.say(turn.language, key, name=name, items=join_items(items, turn.language))


def _decline(reply: str) -> Plan:
    return Plan(reply=reply, declined=True)
