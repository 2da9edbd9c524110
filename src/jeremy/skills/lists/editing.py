"""Adding to a list, and taking things off it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hassil import recognize_all

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Apply, Authority, Call, Change, Plan, Question, Result
from jeremy.core.ports import Runner
from jeremy.core.turn import Turn
from jeremy.home.features import TodoFeature
from jeremy.home.model import Entity, Home, of_domain
from jeremy.home.wording import Wording, called
from jeremy.language import mood
from jeremy.language.text import join_items, tidy
from jeremy.language.times import Prefer
from jeremy.language.tokens import Tokens, scan, vocabulary
from jeremy.skills.lists.choosing import choose, read_tokens, sorts_of, spoken_of
from jeremy.skills.lists.items import BOOK, Item, as_written, fetch_items, find_items, split_items
from jeremy.skills.lists.reading import count_items, say_missing
from jeremy.skills.questions.asking import take_time

_MOST_ITEMS = 20
_MOST_CHARS = 400  # Every place that a wildcard could end is tried, so the length is bounded.
_ACTIONS = {
    "JeremyClearCompleted": "clear_completed",
    "JeremyClearList": "clear",
    "HassListCompleteItem": "complete",
    "HassListRemoveItem": "remove",
    "HassListAddItem": "add",
    "JeremyRanOut": "add",
}


class EditList(Call):
    """Change one list."""

    action: str
    items: tuple[str, ...]
    changes: tuple[Change, ...]
    undo: tuple[Change, ...] = ()  # Only the list knew what was on it.

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


@dataclass(frozen=True)
class _Reading:
    """One way to read a sentence."""

    intent: str
    item: str
    list_words: str

    @property
    def action(self) -> str:
        return _ACTIONS[self.intent]


class Editor:
    def __init__(self, home: Home, runner: Runner) -> None:
        self._home, self._runner = home, runner

    async def plan(self, turn: Turn) -> Plan | None:
        unknown = ""
        for reading in _readings(turn):
            if reading.intent == "JeremyRanOut":
                return self._offer_to_buy(reading, turn)
            lists, is_a_list = self._lists(reading, turn)
            if lists and not reading.list_words and (unknown or self._names_a_list(reading, turn)):
                continue
            if lists:
                return await self._on_lists(reading, lists, turn)
            unknown = unknown or (reading.list_words if is_a_list else "")
        if not unknown:
            return None
        name = read_tokens(unknown, self._home, turn.language).without("article", "polite").text
        return Plan(reply=say_missing(self._home, name, turn.language), declined=True)

    def refuse_time(self, turn: Turn) -> Plan | None:
        """A time after the list's name is no part of the item, and no list is changed later."""
        text, time = take_time(turn, Prefer.FUTURE)
        untimed = replace(turn, text=text)
        readings = _readings(untimed) if time else ()
        if any(each.list_words and self._lists(each, untimed)[0] for each in readings):
            return _decline(turn, "not_later")
        return None

    def _offer_to_buy(self, reading: _Reading, turn: Turn) -> Plan | None:
        lists = [each for each in of_domain(self._home, "todo") if "shopping" in sorts_of(each)]
        items = split_items(reading.item, turn.language)
        if not lists or reading.item.lower() in BOOK.data(turn.language)["not_goods"]:
            return None
        name, said = called(lists[0], turn.language), join_items(items, turn.language)
        offer = BOOK.say(turn.language, "offer_add", items=said, name=name)
        return replace(_adding(reading, lists[0], items), offer=offer)

    def _names_a_list(self, reading: _Reading, turn: Turn) -> bool:
        return read_tokens(reading.item, self._home, turn.language).has("list", "entity")

    def _lists(self, reading: _Reading, turn: Turn) -> tuple[list[Entity], bool]:
        """The lists that may be meant, and whether the words are those of a list at all."""
        spoken = spoken_of(self._home, turn)
        if not reading.list_words:
            return spoken or (
                of_domain(self._home, "todo") if reading.action == "complete" else []
            ), False
        tokens = read_tokens(reading.list_words, self._home, turn.language)
        tokens = tokens.without("polite", "article")
        if tokens.has("pronoun") and not tokens.without("pronoun"):
            return spoken, False
        tokens = tokens.without("pronoun")
        if not tokens.has("list", "sort", "entity") or tokens.has("ask", "verb", "follow"):
            return [], False
        lists, rest = choose(tokens, self._home)
        if rest:
            return [], tokens.row[-1].has("list")
        return [each for each in lists if each in spoken] or lists, tokens.has("list")

    async def _on_lists(self, reading: _Reading, lists: list[Entity], turn: Turn) -> Plan | None:
        if turn.guest and reading.action != "add":
            return _decline(turn, "guest") if reading.list_words else None
        try:
            if reading.action in ("remove", "complete") and (
                len(lists) > 1 or not reading.list_words
            ):
                holding = [each for each in lists if await self._holds(each, reading, turn)]
                if not holding and not reading.list_words:
                    return None  # "Delete the alarm" is someone else's.
                lists = holding or lists[:1]
            if len(lists) > 1:
                return self._ask_which(reading, lists, turn)
            return await self._on_list(reading, lists[0], turn)
        except UnavailableError:
            return (
                _decline(turn, "unread", name=called(lists[0], turn.language))
                if reading.list_words
                else None
            )

    async def _holds(self, todo: Entity, reading: _Reading, turn: Turn) -> bool:
        items = await fetch_items(self._home, todo.id)
        return any(find_items(said, items) for said in split_items(reading.item, turn.language))

    def _ask_which(self, reading: _Reading, lists: list[Entity], turn: Turn) -> Plan:
        async def answer(reply: Turn) -> Plan | None:
            tokens = read_tokens(
                reply.text + BOOK.say(reply.language, "list_word"), self._home, reply.language
            )
            chosen = [each for each in choose(tokens, self._home)[0] if each in lists]
            return await self._on_list(reading, chosen[0], turn) if len(chosen) == 1 else None

        *others, last = (called(each, turn.language) for each in lists)
        others_said = BOOK.say(turn.language, "comma").join(others)
        names = BOOK.say(turn.language, "or", others=others_said, last=last)
        return Plan(question=Question(BOOK.say(turn.language, "which", names=names), answer))

    async def _on_list(self, reading: _Reading, todo: Entity, turn: Turn) -> Plan:
        language, action, name = turn.language, reading.action, called(todo, turn.language)
        said = split_items(reading.item, language)
        if len(said) > _MOST_ITEMS:
            return _decline(turn, "too_many", count=_MOST_ITEMS)
        if action == "add":
            if any(item.lower() in BOOK.data(language)["not_items"] for item in said):
                return _decline(turn, "what_item")
            return _adding(reading, todo, said)
        items = await fetch_items(self._home, todo.id)
        if action in ("clear", "clear_completed"):
            items = [item for item in items if item.done or action == "clear"]
            if not items:
                return Plan(
                    reply=BOOK.say(
                        language, "empty" if action == "clear" else "none_fits", name=name
                    )
                )
            plan = _edit(
                reading, todo, [], [_change(todo, "remove_item", item=[i.key for i in items])]
            )
            offer = BOOK.say(
                language, "offer_clear", name=name, count=count_items(len(items), language)
            )
            return replace(plan, offer=offer) if action == "clear" else plan
        whole = find_items(reading.item, items)
        found = (
            {reading.item: whole} if len(whole) == 1 else {s: find_items(s, items) for s in said}
        )
        if missing := [words for words, fitting in found.items() if not fitting]:
            return _decline(turn, "not_on", name=name, items=join_items(missing, language))
        if several := next((fitting for fitting in found.values() if len(fitting) > 1), None):
            return _decline(
                turn, "which_item", items=join_items((i.summary for i in several), language)
            )
        chosen = list(dict.fromkeys(fitting[0] for fitting in found.values()))
        return _taking_off(reading, todo, chosen)

    async def edit(self, call: EditList, turn: Turn) -> Result:
        """The changes are made by the one tool that changes the home. Only the words are ours."""
        plan = Plan((Apply(changes=call.changes),), authority=Authority.TOOL, confirmed=True)
        outcome = await self._runner.carry_out(plan, turn)
        oks = [action.ok for action in outcome.actions]
        if len(oks) != len(call.changes) or not any(oks):
            return Result(outcome.reply, ok=False, actions=outcome.actions)
        language = turn.language
        name = called(self._home.entities[call.changes[0].entity_id], language)
        done, failed = (
            [i for i, ok in zip(call.items, oks, strict=False) if ok is wanted]
            for wanted in (True, False)
        )
        said = [BOOK.say(language, call.action, name=name, items=join_items(done, language))]
        if failed:
            said.append(BOOK.say(language, "failed", items=join_items(failed, language)))
        return Result(
            Wording(self._home, language).sentences(said),
            not failed,
            outcome.actions,
            () if failed else call.undo,
        )


def _readings(turn: Turn) -> Iterator[_Reading]:
    """Those that name a list come first, and the shortest name first of those."""
    ending = Tokens(scan(turn.text, vocabulary("lists", turn.language)).row[-1:])
    if len(turn.text) > _MOST_CHARS or ending.has("ask:whether", "ask:what"):  # As 吗 does.
        return
    found = []
    for result in recognize_all(tidy(turn.text), BOOK.intents(turn.language)):
        item, words = (
            str(result.entities[s].value).strip() if s in result.entities else ""
            for s in ("item", "list")
        )
        item = as_written(item, turn.text) if item else ""
        if "remark" not in result.entities or _ends_a_remark(item, turn):
            found.append(_Reading(result.intent.name, item, words))
    order = list(_ACTIONS)
    yield from sorted(
        found,
        key=lambda r: (
            not r.list_words,
            order.index(r.intent),
            len(r.item + r.list_words),
            len(r.list_words),
        ),
    )


def _ends_a_remark(item: str, turn: Turn) -> bool:
    """In "we're out of milk, add it to the list", a pause and a plain command follow the item."""
    text, language = tidy(turn.text), turn.language
    is_plain = mood.is_command(text, language) and not mood.qualifiers(text, language)
    return is_plain and text.partition(item)[2].startswith((",", ".", ";"))


def _change(todo: Entity, service: str, **data: object) -> Change:
    return Change(entity_id=todo.id, service=f"todo.{service}", data=data)


def _adding(reading: _Reading, todo: Entity, items: Sequence[str]) -> Plan:
    changes = [_change(todo, "add_item", item=item) for item in items]
    return _edit(reading, todo, items, changes)


def _taking_off(reading: _Reading, todo: Entity, items: Sequence[Item]) -> Plan:
    # A list that can't mark an item as done is finished with it by dropping it.
    if reading.action == "complete" and todo.supports(TodoFeature.UPDATE_TODO_ITEM):
        changes, undo = (
            [_change(todo, "update_item", item=item.key, status=status) for item in items]
            for status in ("completed", "needs_action")
        )
    else:
        changes = [_change(todo, "remove_item", item=item.key) for item in items]
        undo = [_change(todo, "add_item", item=item.summary) for item in items]
    return _edit(reading, todo, [item.summary for item in items], changes, undo)


def _edit(
    reading: _Reading,
    todo: Entity,
    items: Sequence[str],
    changes: Sequence[Change],
    undo: Sequence[Change] = (),
) -> Plan:
    call = EditList(
        action=reading.action, items=tuple(items), changes=tuple(changes), undo=tuple(undo)
    )
    slots = {"name": todo.name, "items": list(items)}
    # With its list named, the template is a whole command and the items are only text: "don't
    # forget the cake" is one. Without, the gate has to hear an "if" or a "not" among them.
    authority = None if reading.action == "add" and not reading.list_words else Authority.TEMPLATE
    return Plan((call,), intent=reading.intent, slots=slots, authority=authority)


def _decline(turn: Turn, key: str, /, **values: object) -> Plan:
    return Plan(reply=BOOK.say(turn.language, key, **values), declined=True)
