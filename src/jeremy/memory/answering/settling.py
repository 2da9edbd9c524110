"""Chooses among the candidates, and follows each through its later changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from jeremy.memory.answering.heads import Heads
from jeremy.memory.answering.model import Certainty, Statement
from jeremy.memory.answering.search import Candidate, Search, Successor

_CHANGED = 0.6
_PERHAPS_CHANGED = 0.15
_MAX_CHANGES = 4
_MAX_TOLD = 6
_AS_LIKELY = 0.15  # A further answer is told if its probability is this near to the best.
_RUNNER_UP = 0.6  # The share of the best probability at which a second guess is quoted too.
_TELLING_WORDS = 2  # One word in common is often chance.
_TASTES = frozenset({"like", "dislike"})


@dataclass(frozen=True)
class Thresholds:
    sure: float
    unsure: float
    repeated: float  # In place of `sure`, where the question's words are all there.
    judged: bool = True

    def by_words(self) -> "Thresholds":
        """Words alone can't tell the car from the car key, so it takes more to be sure."""
        return Thresholds((1 + self.sure) / 2, self.unsure, self.repeated, judged=False)


STRICTNESS = {
    "strict": Thresholds(sure=0.88, unsure=0.35, repeated=0.6),
    "balanced": Thresholds(sure=0.75, unsure=0.12, repeated=0.5),
    "loose": Thresholds(sure=0.4, unsure=0.05, repeated=0.3),
}


@dataclass
class Finding:
    certainty: Certainty = Certainty.UNKNOWN
    probability: float = 0.0
    told: list[Statement] = field(default_factory=list)  # Oldest first.
    amending: set[Statement] = field(default_factory=set)  # Those that may change an earlier one.
    outdated: set[Statement] = field(default_factory=set)


async def settle(
    search: Search, candidates: Sequence[Candidate], heads: Heads, least: Thresholds
) -> Finding:
    probabilities = heads.answers([each.signals for each in candidates])
    if least.judged:
        probabilities = [
            max(p, least.sure) if p >= least.repeated and _repeats_the_question(each) else p
            for p, each in zip(probabilities, candidates, strict=True)
        ]
    else:
        probabilities = _by_repetition(probabilities, candidates, least)
    weighed = zip(probabilities, candidates, strict=True)
    ranked = sorted(weighed, key=lambda each: (-each[0], -each[1].repetition.words))
    if not ranked or ranked[0][0] < least.unsure:
        return Finding(probability=max(probabilities, default=0))
    (top, best), rest = ranked[0], ranked[1:]
    finding = Finding(Certainty.SURE if top >= least.sure else Certainty.UNSURE, top)
    several = best.signals.values["asks_several"]
    if top < least.sure:
        runners_up = rest[: _MAX_TOLD if several else 1]
        others = [each for p, each in runners_up if p >= max(top * _RUNNER_UP, least.unsure)]
        # The best may only say who is meant, and what it is paired with hold the answer.
        pairs = (each for p, each in rest if p >= least.unsure and _extends(each, best))
        others = others or list(islice(pairs, 1))
    else:
        floor = least.unsure if several else max(least.sure, top - _AS_LIKELY)
        others = [each for p, each in rest if p >= floor and len(each.statements) == 1]
    chosen = dict.fromkeys(s for each in (best, *others) for s in each.statements)
    for statement in sorted(chosen, key=lambda each: each.order):
        await _follow(statement, best, search, heads, finding)
    holding = sorted(set(finding.told) - finding.outdated, key=lambda each: each.order)
    finding.told = holding[-_MAX_TOLD:]
    return finding


def _extends(pair: Candidate, half: Candidate) -> bool:
    return set(half.statements) < set(pair.statements)


def _repeats_the_question(candidate: Candidate) -> bool:
    found = candidate.repetition
    return found.words >= _TELLING_WORDS and found.together and not found.other_thing


def _by_repetition(
    probabilities: Sequence[float], candidates: Sequence[Candidate], least: Thresholds
) -> list[float]:
    """With only words to go by, what has all of the question's is never passed over.

    A note needs no more than that: it is quoted with its name, and the heads never saw one.
    """

    def amended(chance: float, each: Candidate) -> float:
        found, is_note = each.repetition, not each.statements[0].record
        says_else = each.signals.values["other_relation"]
        # "I like boiled eggs" has the words of "how do I boil an egg", which asks for no taste.
        is_taste = found.words and says_else and each.statements[0].labels & _TASTES
        if found.other_thing or is_taste:
            return min(max(chance, least.unsure), (least.unsure + least.sure) / 2)
        is_plain = chance >= least.repeated and _repeats_the_question(each) and not says_else
        if is_plain or (is_note and found.words >= _TELLING_WORDS):
            return max(chance, least.sure)
        return max(chance, least.unsure) if found.words else chance

    weighed = [(amended(p, each), each) for p, each in zip(probabilities, candidates, strict=True)]
    if not any(p >= least.sure and each.repetition.words for p, each in weighed):
        return [p for p, _ in weighed]
    # Beside such an answer, a passage with only some of the words is about something else.
    return [p if each.repetition.words or each.statements[0].record else 0 for p, each in weighed]


async def _follow(
    statement: Statement, best: Candidate, search: Search, heads: Heads, finding: Finding
) -> None:
    """The later one wins. One that may or may not be a change is told too."""
    for _ in range(_MAX_CHANGES):
        if statement in finding.told:
            return
        finding.told.append(statement)
        later = [each for each in await search.successors(statement) if not _is_parallel(each)]
        if not later:
            return
        rows = [each.signals for each in later]
        revising = dict(zip(later, _revising(later, heads), strict=True))
        # Alone, the second head takes more news of the same person for a change.
        replacing = {
            each: min((chance * revising[each]) ** 0.5, _ceiling(each))
            for each, chance in zip(later, heads.replaces(rows), strict=True)
        }
        likeliest = max(later, key=replacing.__getitem__)
        if replacing[likeliest] >= _CHANGED:
            sure = [statement, *(each.statement for each in later if replacing[each] >= _CHANGED)]
            *overtaken, statement = sorted(sure, key=lambda each: each.order)
            finding.outdated.update(overtaken)
        elif likeliest.statement in best.statements:  # It is told anyway.
            return
        elif replacing[likeliest] >= _PERHAPS_CHANGED:
            finding.certainty = Certainty.UNSURE
            statement = likeliest.statement
            finding.amending.add(statement)
        else:
            # The rent is due on the first, as asked, but is no longer what that sentence says.
            amending = [each.statement for each in later if revising[each] >= _CHANGED][:1]
            finding.amending.update(amending)
            finding.told += amending
            return
    finding.told.append(statement)


async def is_revised(statement: Statement, search: Search, heads: Heads) -> bool:
    later = await search.successors(statement, asked=False)
    return max(_revising(later, heads), default=0) >= _CHANGED


def _is_parallel(later: Successor) -> bool:
    """It says of somebody else what was asked of Anna, as the next line of an address book does."""
    values = later.signals.values
    lacks_name = values["asked_new_person_missing"] or values["asked_new_name_missing"]
    alike = values["asked_dropped"] and values["asked_new_shared"]
    return bool(lacks_name and alike and not values["tells_change"])


def _ceiling(later: Successor) -> float:
    """ "My lesson has moved" is no sure change to Tom's, though Tom may be the one who said it."""
    values, record = later.signals.values, later.statement.record
    if values["asked_new_person_missing"] and values["other_person"] and record and record.event:
        return 0  # It was filed under somebody else's heading.
    is_of_another = values["asked_new_person_missing"] and values["asked_new_holds_me"]
    return _PERHAPS_CHANGED if is_of_another else 1


def _revising(later: Sequence[Successor], heads: Heads) -> list[float]:
    """A new value for a fact that has one at a time, such as a home, is a change in any wording."""
    rows = [each.signals for each in later]
    chances = zip(heads.revises(rows), rows, strict=True)
    return [
        max(p, row.values["same_claim"] * row.values["forth_first_shared"]) for p, row in chances
    ]
