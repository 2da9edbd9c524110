"""The sentences that a home could mean, kept as the pairs of words that can follow each other.

Templates expand to millions of sentences, but only to a few thousand pairs.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, permutations

import hassil
from hassil import expression

from jeremy_voice.language import HAN, word_set, words

EDGE = "|"  # Before the first word, and after the last.
NUMBER = "#"
_NAME_LISTS = ("name", "area", "floor")
_NAME = "@"
_PIECES = re.compile(rf"[{HAN}%]|\s+|[^\s{HAN}%]+")
# The last whole word, and the start of the next: a template can branch inside a word.
_Place = tuple[str, str]
Pairs = frozenset[tuple[str, str]]


class _Walk:
    """Carries every place that a template can have reached through its parts, noting pairs."""

    def __init__(self, intents: hassil.Intents) -> None:
        self.pairs: set[tuple[str, str]] = set()
        self._rules: Mapping[str, hassil.Sentence] = {}
        self._lists: Mapping[str, hassil.SlotList] = {}
        for intent in intents.intents.values():
            for group in intent.data:
                self._rules = intents.expansion_rules | group.expansion_rules
                self._lists = intents.slot_lists | group.slot_lists
                for template in group.sentence_texts:
                    ends = self._walk(hassil.parse_sentence(template).expression, {(EDGE, "")})
                    self._whole_word(EDGE, ends)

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
            return self._whole_word(_NAME, places)
        if part.is_inline_range or isinstance(values, hassil.RangeSlotList):
            return self._whole_word(NUMBER, places)
        if isinstance(values, hassil.TextSlotList):
            return set().union(*(self._walk(value.text_in, places) for value in values.values))
        return set()  # Free text leads nowhere, so a sentence that holds some is never proposed.

    def _text(self, text: str, places: set[_Place]) -> set[_Place]:
        for piece in _PIECES.findall(text):
            if piece.isspace():
                places = self._end_word(places)
            elif re.match(f"[{HAN}%]", piece):
                places = self._whole_word(piece, places)
            else:
                places = {(last, begun + piece) for last, begun in places}
        return places

    def _end_word(self, places: set[_Place]) -> set[_Place]:
        ended = set()
        for last, begun in places:
            chain = [last, *words(begun)]
            self.pairs.update(pairwise(chain))
            ended.add((chain[-1], ""))
        return ended

    def _whole_word(self, word: str, places: set[_Place]) -> set[_Place]:
        self.pairs.update((last, word) for last, _ in self._end_word(places))
        return {(word, "")} if places else set()


def template_pairs(intents: hassil.Intents) -> Pairs:
    """The slow half of a `Grammar`, which is the same for every home."""
    pairs = _Walk(intents).pairs
    openers = {second for first, second in pairs if first == EDGE}
    closers = {first for first, second in pairs if second == EDGE}
    for courtesy in filter(None, map(words, intents.skip_words)):
        pairs.update(pairwise([EDGE, *courtesy, EDGE]))
        pairs.update((courtesy[-1], opener) for opener in openers)
        pairs.update((closer, courtesy[0]) for closer in closers)
    return frozenset(pairs | {(NUMBER, NUMBER)})


class Grammar:
    def __init__(self, language: str, pairs: Pairs, names: Iterable[str]) -> None:
        self.language = language
        self._numbers = word_set(language, "numbers")
        self._after: defaultdict[str, set[str]] = defaultdict(set)
        named = [self.symbols(words(name)) for name in names if words(name)]
        firsts, lasts = {name[0] for name in named}, {name[-1] for name in named}
        for name in named:
            for first, second in pairwise(name):
                self._after[first].add(second)
        for pair in pairs:
            first, second = self.symbols(pair)
            for word in lasts if first == _NAME else (first,):
                self._after[word].update(firsts if second == _NAME else (second,))
        self.vocabulary = frozenset(self._after) - {EDGE, NUMBER}

    def symbols(self, said: Iterable[str]) -> list[str]:
        """The words, with every number alike."""
        return [NUMBER if word[0].isdigit() or word in self._numbers else word for word in said]

    def faults(self, said: Sequence[str]) -> list[int]:
        """The positions of the words that can't follow the one before. `len(said)` is the end."""
        chain = pairwise([EDGE, *self.symbols(said), EDGE])
        return [at for at, (first, second) in enumerate(chain) if second not in self._next(first)]

    def bridges(self, said: Sequence[str], start: int, end: int) -> Iterator[tuple[str, ...]]:
        """Every run of one or two words that could stand in place of `said[start:end]`."""
        chain = [EDGE, *self.symbols(said), EDGE]
        left, right = chain[start], chain[end + 1]
        leading = {word for word in self.vocabulary if right in self._next(word)}
        for first in self._next(left) & self.vocabulary:
            if first in leading:
                yield (first,)
            for second in self._next(first) & leading:
                yield first, second

    def _next(self, word: str) -> set[str]:
        return self._after.get(word, set())
