"""Pairs of texts from `contrasts/*.txt`, with what the judge should make of each."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from jeremy.language.text import tidy
from jeremy.memory.words import terms
from training.stories import Story, Telling

ANSWERS, CHANGES = range(2)  # The judge's outputs.
_FROM_ELSEWHERE = 0.35  # The share of questions whose wrong answer is from another story.
_UNRELATED_KEPT = 0.3  # Most pairs of a story's statements are no change.


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    output: int
    holds: bool


def pairs_of(household: Sequence[Story], chance: random.Random) -> Iterator[Pair]:
    """Each call draws other pairs from across the stories, and turns other changes round."""
    for story in household:
        others = [each for other in household if other is not story for each in other.tellings]
        for first, second, output, holds in (
            *_answers(story, others, chance),
            *_changes(story, others, chance),
        ):
            yield Pair(tidy(first), tidy(second), output, holds)


def _answers(
    story: Story, others: Sequence[Telling], chance: random.Random
) -> Iterator[tuple[str, str, int, bool]]:
    hops = [_joined(each.answers) for each in story.askings if each.mark == "^"]
    for asking in story.askings:
        question = asking.said.text
        # A change may or may not repeat the part that it leaves as it was, so that is left out.
        versions = [each for each in story.tellings if _first(each) in asking.answers]
        right = [each.said.text for each in (versions if asking.mark == "?" else asking.answers)]
        wrong = [each.said.text for each in story.tellings if each not in versions]
        if asking.mark == "^":
            half, other = chance.sample(right, 2)
            right, wrong = [" ".join(right)], [half, f"{other} {_alike(question, others, chance)}"]
        elif not right:
            wrong = [*(hops or wrong[:1]), *chance.sample(wrong[1:], len(wrong[1:2]))]
        elif not wrong or chance.random() < _FROM_ELSEWHERE:
            wrong = [_alike(question, others, chance)]
        else:
            wrong = [chance.choice(wrong)]
        for texts, holds in ((right, True), (wrong, False)):
            yield from ((question, text, ANSWERS, holds) for text in texts)


def _joined(tellings: Sequence[Telling]) -> str:
    return " ".join(each.said.text for each in tellings)


def _changes(
    story: Story, others: Sequence[Telling], chance: random.Random
) -> Iterator[tuple[str, str, int, bool]]:
    """The order is known from the clock, so the judge only learns whether the matter is one."""
    for one, other in permutations(story.tellings, 2):
        if (is_same := _first(one) is _first(other)) or chance.random() < _UNRELATED_KEPT:
            yield one.said.text, other.said.text, CHANGES, is_same
    told = chance.choice(story.tellings).said.text
    yield told, _alike(told, others, chance), CHANGES, False


def _first(telling: Telling) -> Telling:
    return _first(telling.changes) if telling.changes else telling


def _alike(text: str, others: Sequence[Telling], chance: random.Random) -> str:
    """Of some of the others, the one that shares most words with it."""
    own = set(terms(text))
    some = [each.said.text for each in chance.choices(others, k=12)]
    return max(some, key=lambda each: len(own.intersection(terms(each))))
