"""The sentences that a home could mean, kept as the runs of three words that occur in them.

Templates expand to millions of sentences, but only to some thousands of runs.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, permutations

import hassil
from hassil import expression

from jeremy_voice.language import HAN, data, word_set, words

EDGE = "|"  # Before the first word, and after the last.
NUMBER = "#"
_NAME = "@"
_NAME_LISTS = ("name", "area", "floor")
_LONGEST_NAME = 8  # Words.
_PIECES = re.compile(rf"[{HAN}%]|\s+|[^\s{HAN}%]+")
# The last two whole words, and the start of the next: a template can branch inside a word.
_Place = tuple[str, str, str]
Runs = frozenset[tuple[str, str, str]]


def symbols(said: Iterable[str], language: str) -> list[str]:
    """The words, with every number alike."""
    numbers = word_set(language, "numbers")
    return [NUMBER if word[0].isdigit() or word in numbers else word for word in said]


class _Walk:
    """Carries every place that a template can have reached through its parts, noting runs."""

    def __init__(self, intents: hassil.Intents, language: str) -> None:
        self.runs: set[tuple[str, str, str]] = set()
        self._language = language
        self._rules: Mapping[str, hassil.Sentence] = {}
        self._lists: Mapping[str, hassil.SlotList] = {}
        for intent in intents.intents.values():
            for group in intent.data:
                self._rules = intents.expansion_rules | group.expansion_rules
                self._lists = intents.slot_lists | group.slot_lists
                for template in group.sentence_texts:
                    whole = hassil.parse_sentence(template).expression
                    self._end_word(self._walk(whole, {(EDGE, EDGE, "")}), EDGE)

    def _walk(self, part: expression.Expression, places: set[_Place]) -> set[_Place]:
        match part:
            case expression.TextChunk():
                return self._text(part.text.lower(), places)
            case expression.Alternative():
                return set().union(*(self._walk(item, places) for item in part.items))
            case expression.Permutation():
                orders = (expression.Sequence(list(order)) for order in permutations(part.items))
                return set().union(*(self._walk(order, places) for order in orders))
            case expression.Group():
                for item in part.items:
                    places = self._walk(item, places)
                return places
            case expression.RuleReference():
                return self._walk(self._rules[part.rule_name].expression, places)
            case expression.ListReference():
                return self._list(part, places)
        return set()

    def _list(self, part: expression.ListReference, places: set[_Place]) -> set[_Place]:
        values = self._lists.get(part.list_name)
        if part.list_name in _NAME_LISTS:
            return self._end_word(places, _NAME)
        if part.is_inline_range or isinstance(values, hassil.RangeSlotList):
            return self._end_word(places, NUMBER)
        if isinstance(values, hassil.TextSlotList):
            return set().union(*(self._walk(value.text_in, places) for value in values.values))
        return set()  # Free text leads nowhere, so a sentence that holds some is never proposed.

    def _text(self, text: str, places: set[_Place]) -> set[_Place]:
        for piece in _PIECES.findall(text):
            if piece.isspace():
                places = self._end_word(places)
            elif re.match(f"[{HAN}%]", piece):
                places = self._end_word(places, *symbols(piece, self._language))
            else:
                places = {(first, second, begun + piece) for first, second, begun in places}
        return places

    def _end_word(self, places: set[_Place], *following: str) -> set[_Place]:
        spelt = {begun: symbols(words(begun), self._language) for begun in {p[2] for p in places}}
        ended = set()
        for first, second, begun in places:
            for word in map(sys.intern, (*spelt[begun], *following)):
                self.runs.add((first, second, word))
                first, second = second, word
            ended.add((first, second, ""))
        return ended


def template_runs(intents: hassil.Intents, language: str) -> Runs:
    """The slow half of a `Grammar`, which is the same for every home."""
    return frozenset(_Walk(intents, language).runs)


class Grammar:
    def __init__(self, language: str, runs: Runs, names: Iterable[str]) -> None:
        self.language = language
        self._runs = runs
        self._names = {tuple(symbols(said, language)) for said in map(words, names) if said}
        if ending := data(language).get("plural"):
            singular = [name for name in self._names if not name[-1].endswith((ending, NUMBER))]
            self._names.update((*name[:-1], name[-1] + ending) for name in singular if name[1:])
        # Which word can follow which, with the names spelt out.
        self._after: defaultdict[str, set[str]] = defaultdict(set)
        self._after[NUMBER].add(NUMBER)
        firsts, lasts = {name[0] for name in self._names}, {name[-1] for name in self._names}
        for first, second in (pair for name in self._names for pair in pairwise(name)):
            self._after[first].add(second)
        for first, second in {run[1:] for run in runs}:
            for word in lasts if first == _NAME else (first,):
                self._after[word].update(firsts if second == _NAME else (second,))
        self.vocabulary = frozenset(self._after) - {EDGE, NUMBER}

    def accepts(self, said: Sequence[str]) -> bool:
        chain = (*symbols(said, self.language), EDGE)
        ways = [(0, EDGE, EDGE)]  # A position, and the two symbols before it.
        seen = set(ways)
        while ways:
            at, first, second = ways.pop()
            if at == len(chain):
                return True
            ends = range(at + 1, min(at + _LONGEST_NAME + 1, len(chain)))
            steps = [(end, second, _NAME) for end in ends if chain[at:end] in self._names]
            steps.append((at + 1, second, chain[at]))
            steps = [step for step in steps if (first, second, step[2]) in self._runs]
            if second == chain[at] == NUMBER:  # One number in several words.
                steps.append((at + 1, first, second))
            ways += set(steps) - seen
            seen.update(steps)
        return False

    def bridges(self, said: Sequence[str], start: int, end: int) -> Iterator[tuple[str, ...]]:
        """The runs of one or two words that might stand in place of `said[start:end]`.

        It looks at pairs of words only, which is quick. `accepts` has the last word.
        """
        chain = [EDGE, *symbols(said, self.language), EDGE]
        kept = (*pairwise(chain[: start + 1]), *pairwise(chain[end + 1 :]))
        if any(second not in self._next(first) for first, second in kept):
            return
        leading = {word for word in self.vocabulary if chain[end + 1] in self._next(word)}
        for first in self._next(chain[start]) & self.vocabulary:
            if first in leading:
                yield (first,)
            for second in self._next(first) & leading:
                yield first, second

    def _next(self, word: str) -> set[str]:
        return self._after.get(word, set())
