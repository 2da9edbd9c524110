"""The skill that answers questions about what is on a list."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.model import Home, local_time, of_domain
from jeremy.home.wording import Wording, called
from jeremy.language.search import holds, keywords, mentions
from jeremy.language.text import join_items
from jeremy.language.times import Prefer, say_day
from jeremy.skills.lists.choosing import choose_lists, name_words, say_missing, spoken_of
from jeremy.skills.lists.intents import CreateList, Due, ListAsk, ListSort, ReadList
from jeremy.skills.lists.items import BOOK, Item, count_items, fetch_items, listed_words

_MOST_READ = 20
_PEEK_S = 1.0  # A slow list mustn't hold up a question that may not be about it.


class ListQuery(Call):
    """Read lists."""

    entity_ids: tuple[str, ...]
    ask: ListAsk | None = None
    keywords: tuple[str, ...] = ()
    done: bool = False
    due_by: datetime | None = None
    dated_only: bool = False  # Items with no due date are left out.


class ListReader(Skill):
    intents = (ReadList, CreateList)

    def __init__(self, home: Home) -> None:
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return [Tool("tell_list", ListQuery, self._tell)]

    async def plan(self, intent: ReadList | CreateList, turn: Turn) -> Plan | None:
        if isinstance(intent, CreateList):
            return Plan(reply=self._say_not_created(intent.name, turn), declined=True)
        query = self._query(intent, turn)
        if not query.entity_ids:
            missing = say_missing(self._home, intent.name, turn.language)
            return Plan(reply=missing, declined=True) if intent.name else None
        if intent.ask is ListAsk.NAMES and not name_words(intent.name):
            names = (called(each, turn.language) for each in of_domain(self._home, "todo"))
            return Plan(
                reply=BOOK.say(turn.language, "names", names=join_items(names, turn.language))
            )
        if self._is_plain(intent, turn) or (query.keywords and await self._is_answered(query)):
            return Plan((query,), intent="JeremyGetList")
        return None

    def _is_plain(self, intent: ReadList, turn: Turn) -> bool:
        """Whether the words are about a list, whatever is on it."""
        hinted = intent.due or intent.done or spoken_of(self._home, turn)
        return bool(intent.name or intent.sort or (hinted and not intent.about))

    def _say_not_created(self, name: str, turn: Turn) -> str:
        if name_words(name) and (lists := choose_lists(self._home, name, None, turn)):
            return BOOK.say(turn.language, "exists", name=called(lists[0], turn.language))
        return BOOK.say(turn.language, "cannot_create")

    def _query(self, intent: ReadList, turn: Turn) -> ListQuery:
        lists = choose_lists(self._home, intent.name, intent.sort, turn)
        words = keywords(*intent.about, ignoring=listed_words("any_item"))
        if not (lists or intent.name) and intent.sort is ListSort.SHOPPING:
            # Without a shopping list, it is the things to do that are purchases.
            lists, words = of_domain(self._home, "todo"), (*words, BOOK.say(turn.language, "buy"))
        time = intent.when.read(turn, Prefer.FUTURE)
        due_by = time.end if time and not time.is_now else None
        return ListQuery(
            entity_ids=tuple(each.id for each in lists),
            ask=intent.ask,
            keywords=words,
            done=intent.done,
            due_by=due_by or (turn.now if intent.due is Due.OVERDUE else None),
            dated_only=intent.due is not None,
        )

    async def _is_answered(self, query: ListQuery) -> bool:
        """ "Who do I need to call?" is about a list only if an item answers it."""
        try:
            async with asyncio.timeout(_PEEK_S):
                lists = [await fetch_items(self._home, each) for each in query.entity_ids]
        except (TimeoutError, UnavailableError):
            return False
        items = _select([item for items in lists for item in items], query)
        return any(holds(item.summary, query.keywords, loosely=True) for item in items)

    async def _tell(self, query: ListQuery, turn: Turn) -> Result:
        home, language = self._home, turn.language
        words = Wording(home, language)
        if problem := home.problem(query.entity_ids[0]):
            return Result(words.say(problem), ok=False)
        turn.conversation.entities = query.entity_ids
        found: dict[str, list[Item]] = {}
        failures = []
        for entity_id in query.entity_ids:
            name = called(home.entities[entity_id], language)
            try:
                found[name] = _select(await fetch_items(home, entity_id), query)
            except UnavailableError:
                failures.append(BOOK.say(language, "unread", name=name))
        filled = {name: items for name, items in found.items() if items}
        said = [_line(name, items, query, turn) for name, items in (filled or found).items()]
        if query.ask in (ListAsk.WHETHER, ListAsk.EMPTY) and (filled or not failures):
            said.insert(0, words.verdict(bool(filled) != (query.ask is ListAsk.EMPTY)))
        return Result(words.sentences([*said, *failures]), ok=bool(found))


def _select(items: Sequence[Item], query: ListQuery) -> list[Item]:
    found = [item for item in items if item.done == query.done]
    if query.dated_only:
        found = [item for item in found if item.due]
    if by := query.due_by:
        found = [item for item in found if not item.due or local_time(item.due, by.tzinfo) < by]
    if query.ask is ListAsk.WHETHER:
        return [i for i in found if all(mentions(i.summary, word) for word in query.keywords)]
    if not query.keywords:
        return found
    hits = [sum(mentions(item.summary, word) for word in query.keywords) for item in found]
    return [item for item, count in zip(found, hits, strict=True) if count == max(*hits, 1)]


def _line(name: str, items: Sequence[Item], query: ListQuery, turn: Turn) -> str:
    language = turn.language
    if query.ask is ListAsk.COUNT:
        return BOOK.say(language, "count", name=name, items=count_items(len(items), language))
    if not items:
        narrowed = query.keywords or query.done or query.due_by or query.dated_only
        return BOOK.say(language, "none_fits" if narrowed else "empty", name=name)
    said = []
    for item in items[:_MOST_READ]:
        if item.due and (query.ask is ListAsk.WHEN or query.dated_only):
            when = say_day(local_time(item.due, turn.now.tzinfo), turn.now, turn.locale)
            said.append(BOOK.say(language, "due", item=item.summary, when=when))
        else:
            said.append(item.summary)
    if more := len(items[_MOST_READ:]):
        said.append(BOOK.say(language, "more", count=more))
    key = "has_done" if query.done else "has"
    return BOOK.say(language, key, name=name, items=join_items(said, language))
