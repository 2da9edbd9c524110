"""Reads one clause as an `Order`.

Every word has to be part of a known phrase or of a name, in any order, which suits both languages.
A word can be either ("play" and "Play Corner"), so a clause has readings, the likeliest first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from jeremy.home.changes.order import Order
from jeremy.home.changes.phrases import OrderPhrase, listed, phrases
from jeremy.home.names.index import Index
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import common_terms, is_character, read_words, rewrites, stem
from jeremy.language.lexicon import PUNCTUATION
from jeremy.understanding.exact.devices.figures import RANGE, number_at, with_figures

_MOST_READINGS = 4  # With a deed, and as many without.
_MOST_STATES = 60
_LONGEST_CLAUSE = 32  # In words or Chinese characters.
_NAME_COST = 1.1  # Each phrase costs 1, so a command word is preferred to a name that is the same.
_OPTION_COST = 4
_DESCRIPTIVE = {"colour", "kelvin", "level", "option"}
# Two acts that make one, as in "shut the lights off".
_JOINED_ACTS = {
    ("close", "off"): "off",
    ("start", "on"): "on",
    ("on", "play"): "play",
    ("start", "play"): "play",
    ("play", "start"): "play",
    ("play", "shuffle"): "shuffle",
    ("open_or_on", "start"): "start",
    ("start", "dock"): "dock",
    ("dock", "dock"): "dock",
    ("stop", "dock"): "dock",
    ("start", "start"): "start",
    ("close_or_off", "mute"): "unmute",
    ("open_or_on", "mute"): "mute",
}


def starts_a_command(words: Sequence[str], start: int) -> bool:
    """Whether a verb is here. The "on" of "if the lamp is on" is none."""
    return any(
        phrase.verb
        or (phrase.fields and is_character(words[start]))
        or words[start] in listed("verbs_too")
        for _, phrase in phrases().at(words, start)
    )


def readings(words: Sequence[str], index: Index) -> list[Order]:
    """The ways to read a clause. One with no deed is only a name, as after "and"."""
    if len(words) > _LONGEST_CLAUSE:
        return []
    clause = _Clause(tuple(words), index)
    reached: list[dict[Order, float]] = [{} for _ in range(len(words) + 1)]
    reached[0][Order()] = 0
    for start in range(len(words)):
        for order, cost in sorted(reached[start].items(), key=lambda item: item[1])[:_MOST_STATES]:
            for end, longer, price in clause.steps(order, start):
                if cost + price < reached[end].get(longer, float("inf")):
                    reached[end][longer] = cost + price
    whole = sorted(filter(_is_whole, reached[-1]), key=reached[-1].__getitem__)
    if whole and _is_idle_talk(whole[0]):
        return []
    deeds = [order for order in whole if order.has_deed() and not _is_idle_talk(order)]
    names = [order for order in whole if not order.has_deed()]
    return sorted(deeds[:_MOST_READINGS] + names[:_MOST_READINGS], key=reached[-1].__getitem__)


def glean(words: Sequence[str]) -> tuple[Order, list[int]]:
    """What the phrases among the words say, and the places of the words that are in none."""
    order, unread, start = Order(), [], 0
    if (figured := with_figures(tuple(words))) != tuple(words) and not glean(figured)[1]:
        return glean(figured)
    while start < len(words):
        found = sorted(_phrases_at(words, start), key=lambda each: -each[0])
        fitting = (
            (end, merged)
            for end, phrase in found
            if phrase.section != "last" or (end == len(words) and not phrase.vague)
            if (merged := _merge(order, phrase))
        )
        end, order = next(fitting, (0, order))
        is_grammar = words[start] in PUNCTUATION or words[start] in listed("articles")
        if not (end or is_grammar):
            unread.append(start)
        start = end or start + 1
    return order, unread


def unknown_words(order: Order, index: Index) -> set[str]:
    """Those of its target that are in none of the home's names, nor common in any home."""
    terms = set(read_words(order.target).terms) - index.having.keys() - index.stems - common_terms()
    return {word for word in order.target if stem(word) in terms}


def _is_idle_talk(order: Order) -> bool:
    is_a_setting = not order.act and (order.link or order.property or order.size)
    return order.vague and not (is_a_setting or order.pronoun or order.names_something())


def _is_whole(order: Order) -> bool:
    if order.needs and {order.needs, "lamp"}.isdisjoint(read_words(order.target).terms):
        return False
    if order.level == "fully" and not (order.act or order.step):
        return False
    if order.number is None:
        return not order.unit
    return order.marks_its_number() or (order.number >= 10 and not order.act and bool(order.target))


def _phrases_at(words: Sequence[str], start: int) -> Iterator[tuple[int, OrderPhrase]]:
    yield from phrases().at(words, start)
    low, is_range, high = words[start].partition(RANGE)
    if is_range:
        yield start + 1, OrderPhrase("words", (("number", float(low)), ("upper", float(high))))
    elif number := number_at(words, start):
        yield number[0], OrderPhrase("words", (("number", number[1]),))


class _Clause:
    def __init__(self, words: tuple[str, ...], index: Index) -> None:
        self._words = words
        self._stems = [stem(word) for word in words]
        self._index = index
        self._phrases = [list(_phrases_at(words, start)) for start in range(len(words))]
        self._name_ends = [self._names_at(start) for start in range(len(words))]

    def steps(self, order: Order, start: int) -> Iterator[tuple[int, Order, float]]:
        """Each way to read on from here: where it ends, the order so far, and its cost."""
        for end, phrase in self._phrases[start]:
            if self._can_stand(phrase, order, start, end) and (merged := _merge(order, phrase)):
                yield end, merged, 1
        # The "on" of "turn on" is never a preposition.
        is_particle = (
            self._words[start] == "on" and order.verb and not (order.target or order.has_deed())
        )
        for end in self._name_ends[start] - ({start + 1} if is_particle else set()):
            yield end, replace(order, target=order.target + self._words[start:end]), _NAME_COST
        # Whatever follows "to" may be one of the device's own sources or presets.
        after_link = start and any(("link", "to") in p.fields for _, p in self._phrases[start - 1])
        if after_link and order.link == "to" and order.target and not order.has_deed():
            ends = [end for end in range(start + 1, len(self._words)) if self._says_mode(end)]
            option = " ".join(self._words[start : min(ends, default=None)])
            yield len(self._words), replace(order, option=option), _OPTION_COST

    def _says_mode(self, start: int) -> bool:
        return any(
            end == len(self._words) and phrase.fields == (("property", "option"),)
            for end, phrase in self._phrases[start]
        )

    def _names_at(self, start: int) -> set[int]:
        ends = {end for end, _ in self._index.whole_names.at(self._stems, start)}
        ends.update(end for end, _ in rewrites().at(self._stems, start))
        word = self._stems[start]
        if is_character(word):
            pairs = (self._stems[max(start - 1, 0) : start + 1], self._stems[start : start + 2])
            is_in_a_name = any(tuple(pair) in self._index.pairs for pair in pairs)
        else:
            is_in_a_name = word in self._index.stems or word in KINDS or word.isdigit()
        is_spoken_for = any(
            end == start + 1 and phrase.section in ("words", "verbs")
            for end, phrase in self._phrases[start]
        )
        if is_in_a_name or not is_spoken_for or self._follows_article(start):
            ends.add(start + 1)
        return ends

    def _follows_article(self, start: int) -> bool:
        return start > 0 and self._words[start - 1] in listed("articles")

    def _can_stand(self, phrase: OrderPhrase, order: Order, start: int, end: int) -> bool:
        """Keeps a word that describes a device, as in "the red lamp", from being read as a deed."""
        fields = {name for name, _ in phrase.fields}
        following = self._words[end] if end < len(self._words) else ""
        if phrase.section == "last":
            return not following
        if phrase.section == "verbs":
            return not order.target or self._can_follow_a_name(phrase, order, start)
        if phrase.section == "indirect":
            return order.indirect
        if fields == {"unit"} and order.number is not None and order.upper is None:
            return self._follows_number(start, order.number)
        if self._words[start:end] == ("on",) and following in listed("articles"):
            return bool(order.verb) and not order.target
        if self._follows_article(start) and not fields & {"property", "number"}:
            return fields == {"level"} and not self._is_name(end)
        if fields & (_DESCRIPTIVE | {"number"}) and not order.link:
            return not self._is_name(end) or self._is_unit(end)
        return True

    def _follows_number(self, start: int, value: float) -> bool:
        """In "set spot one to two percent", the unit is the second number's."""
        before = (each for found in self._phrases[:start] for each in found)
        return any(end == start and ("number", value) in each.fields for end, each in before)

    def _can_follow_a_name(self, phrase: OrderPhrase, order: Order, start: int) -> bool:
        """As in "in the hall turn on the lamp", and "tell the vacuum to start"."""
        word = self._stems[start]
        is_a_noun_too = word in KINDS or word in self._index.stems or phrase.vague
        return order.names_something() and (order.indirect or not (is_a_noun_too or order.led))

    def _is_name(self, start: int) -> bool:
        if start >= len(self._words):
            return False
        meaning = next((each for _, each in rewrites().at(self._stems, start)), None)
        if isinstance(meaning, str):
            return False
        return not self._phrases[start] or self._stems[start] in KINDS

    def _is_unit(self, start: int) -> bool:
        return any(name == "unit" for _, p in self._phrases[start] for name, _ in p.fields)


def _merge(order: Order, phrase: OrderPhrase) -> Order | None:
    """None if the phrase contradicts what has been read."""
    changes = dict(phrase.fields)
    for name, value in phrase.fields:
        held = getattr(order, name)
        if name == "act" and held:
            changes[name] = _JOINED_ACTS.get((held, value))
        elif name == "property" and {held, value} == {"colour", "temperature"}:
            changes[name] = "white"
        elif name == "link" and held:
            changes[name] = value if order.number is None else held
        elif (name == "number" and held is not None) or (held and held != value):
            return None
    if None in changes.values():
        return None
    is_verb = phrase.section == "verbs" or "act" in changes
    if is_verb and not order.names_something():
        changes["led"] = True
    return replace(
        order, **changes, vague=order.vague or phrase.vague, verb=phrase.verb or order.verb
    )
