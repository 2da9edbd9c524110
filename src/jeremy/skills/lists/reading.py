"""Questions about what is on a list."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.turn import Turn
from jeremy.home.model import Home, local_time, of_domain
from jeremy.home.wording import Wording, called
from jeremy.language.keywords import keywords, mentions
from jeremy.language.text import join_items
from jeremy.language.times import Prefer, say_day
from jeremy.language.tokens import Tokens, is_question, scan, vocabulary
from jeremy.skills.lists.choosing import choose, read_tokens, sorts_of, spoken_of
from jeremy.skills.lists.items import BOOK, Item, fetch_items
from jeremy.skills.questions.asking import take_time

_MOST_READ = 20
_PEEK_S = 1.0  # A slow list mustn't hold up a question that may not be about it.


class ListQuery(Call):
    """Read lists."""

    entity_ids: tuple[str, ...]
    ask: str = "what"  # Or "count", "when", "whether" or "empty".
    keywords: tuple[str, ...] = ()
    done: bool = False
    due_by: datetime | None = None
    dated_only: bool = False  # Items with no due date are left out.


class GetList(Call):
    """The items of a shopping or to-do list."""

    name: str


class Reader:
    def __init__(self, home: Home) -> None:
        self._home = home

    def plan(self, turn: Turn) -> Plan | None:
        """The question names a list, or follows on from one."""
        tokens, query = self._read(turn)
        if query is None:
            return None
        spoken = tokens.has("pronoun") and not query.keywords and spoken_of(self._home, turn)
        ours = spoken or _names_a_list(tokens, turn.language)
        return Plan((query,), intent="JeremyGetList") if ours else None

    async def guess(self, turn: Turn) -> Plan | None:
        """ "Who do I need to call?" is about a list only if an item answers it."""
        tokens, query = self._read(turn)
        if query is None:
            return self._decline(tokens, turn)
        if not tokens.has("duty", "sort", "due"):
            return None
        try:
            async with asyncio.timeout(_PEEK_S):
                lists = [await fetch_items(self._home, each) for each in query.entity_ids]
        except (TimeoutError, UnavailableError):
            return None
        items = _select([item for items in lists for item in items], query)
        if not query.keywords:
            answered = tokens.has("due") and any(item.due for item in items)
        elif tokens.has("plainly") and query.ask == "whether":
            answered = True
        elif tokens.only("sort").without("duty"):
            answered = bool(items)
        else:
            answered = any(all(mentions(i.summary, w) for w in query.keywords) for i in items)
        return Plan((query,), intent="JeremyGetList") if answered else None

    def _decline(self, tokens: Tokens, turn: Turn) -> Plan | None:
        """It plainly asks for a shopping or to-do list, and the home has none."""
        if tokens.has("unknown") or not (tokens.has("list") and tokens.has("sort")):
            return None
        name = tokens.only("sort", "list").text
        reply = say_missing(self._home, name, turn.language)
        return Plan(reply=reply, declined=True) if is_question(tokens, turn.text) else None

    def _read(self, turn: Turn) -> tuple[Tokens, ListQuery | None]:
        text, time = take_time(turn, Prefer.FUTURE)
        tokens = read_tokens(text, self._home, turn.language)
        spoken = spoken_of(self._home, turn)
        follows = spoken and tokens.has("follow") and not tokens.has("unknown")
        lists, rest = choose(tokens, self._home)
        words = keywords(rest)
        if spoken and tokens.has("pronoun", "list") and not tokens.has("entity", "sort"):
            lists = [each for each in lists if each in spoken] or lists
        if tokens.has("buying") and not any("shopping" in sorts_of(each) for each in lists):
            # Without a shopping list, it is the things to do that are purchases.
            lists = lists or of_domain(self._home, "todo")
            words = (*words, BOOK.say(turn.language, "buy"))
        if not lists or not (follows or is_question(tokens, turn.text)):
            return tokens, None
        usual = (
            "what"
            if not tokens.has("verb", "ask")
            else "empty"
            if tokens.has("empty")
            else "whether"
        )
        return tokens, ListQuery(
            entity_ids=tuple(each.id for each in lists),
            ask=next((ask for ask in ("count", "when", "what") if tokens.has(f"ask:{ask}")), usual),
            keywords=words,
            done=tokens.has("done"),
            due_by=time.end if time else turn.now if tokens.has("overdue") else None,
            dated_only=tokens.has("due"),
        )

    async def get(self, call: GetList, turn: Turn) -> Result:
        lists, rest = choose(read_tokens(call.name, self._home, turn.language), self._home)
        if rest or not lists:
            return Result(BOOK.say(turn.language, "no_such", name=call.name), ok=False)
        return await self.tell(ListQuery(entity_ids=tuple(each.id for each in lists)), turn)

    async def tell(self, query: ListQuery, turn: Turn) -> Result:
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
        if query.ask in ("whether", "empty") and (filled or not failures):
            said.insert(0, words.verdict(bool(filled) != (query.ask == "empty")))
        return Result(words.sentences([*said, *failures]), ok=bool(found))


def _names_a_list(tokens: Tokens, language: str) -> bool:
    """Not "who wrote Schindler's List?", nor "when does Aldi close?" with a list called Aldi."""
    names = scan(tokens.only("entity").text, vocabulary("lists", language))
    if names.has("list") or (tokens.has("entity") and tokens.has("list")):
        return True
    if not tokens.has("unknown") and not tokens.has("indefinite"):
        marked = tokens.has("own", "duty", "within", "follow", "article", "ask:count")
        if tokens.has("list") or (tokens.has("sort", "entity") and marked):
            return True
    return any(
        (first.has("article", "sort") and second.has("list"))
        or (first.has("article") and first.has("own") and second.has("sort", "entity"))
        for first, second in pairwise(tokens)
    )


def _select(items: Sequence[Item], query: ListQuery) -> list[Item]:
    found = [item for item in items if item.done == query.done]
    if query.dated_only:
        found = [item for item in found if item.due]
    if by := query.due_by:
        found = [item for item in found if not item.due or local_time(item.due, by.tzinfo) < by]
    if query.ask == "whether":
        return [i for i in found if all(mentions(i.summary, word) for word in query.keywords)]
    if not query.keywords:
        return found
    hits = [sum(mentions(item.summary, word) for word in query.keywords) for item in found]
    return [item for item, count in zip(found, hits, strict=True) if count == max(*hits, 1)]


def say_missing(home: Home, name: str, language: str) -> str:
    if problem := home.problem():
        return Wording(home, language).say(problem)
    return BOOK.say(language, "no_such" if of_domain(home, "todo") else "no_lists", name=name)


def count_items(count: int, language: str) -> str:
    return BOOK.say(language, "one_item" if count == 1 else "items", count=count)


def _line(name: str, items: Sequence[Item], query: ListQuery, turn: Turn) -> str:
    language = turn.language
    if query.ask == "count":
        return BOOK.say(language, "count", name=name, items=count_items(len(items), language))
    if not items:
        narrowed = query.keywords or query.done or query.due_by or query.dated_only
        return BOOK.say(language, "none_fits" if narrowed else "empty", name=name)
    said = []
    for item in items[:_MOST_READ]:
        if item.due and (query.ask == "when" or query.dated_only):
            when = say_day(local_time(item.due, turn.now.tzinfo), turn.now, turn.locale)
            said.append(BOOK.say(language, "due", item=item.summary, when=when))
        else:
            said.append(item.summary)
    if more := len(items[_MOST_READ:]):
        said.append(BOOK.say(language, "more", count=more))
    key = "has_done" if query.done else "has"
    return BOOK.say(language, key, name=name, items=join_items(said, language))
