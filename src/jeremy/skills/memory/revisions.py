"""Finds the fact that an announced change is about, when the two share only some words."""

from collections.abc import Sequence
from itertools import pairwise

from jeremy.memory.extract.assertions import places
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, Tokens, content, has, keys
from jeremy.skills.memory.memo import Memo


def announces(memo: Memo) -> bool:
    """Whether it tells of a change: "now", "instead", "raised to 22", 改成."""
    clause = memo.clause
    if clause.negative or clause.marked("former") or clause.marked("adding"):
        return False
    told = clause.passage[: clause.passage.index(clause) + 1]
    return _heads_to_a_value(clause) or any(
        each.marked("change") or each.verb_is("changing") for each in told
    )


def _heads_to_a_value(clause: Clause) -> bool:
    """As "down to 95" and "pushed to Friday", but not "from 9 to 5"."""
    tokens = clause.tokens
    for at, (word, value) in enumerate(pairwise(tokens)):
        if word.word == "to" and not has(tokens[:at], Pos.NUMBER, Pos.TIME):
            shifted = tokens[at - 1].word in ("up", "down", "over", "back") and at > 0
            if (shifted and has(tokens[at:], Pos.NUMBER)) or (
                value.pos is Pos.TIME and (shifted or tokens[at - 1].word.endswith("ed"))
            ):
                return True
    return False


def revised_by(new: Memo, earlier: Sequence[Memo]) -> list[Memo]:
    """The one fact that has most of the change's other words, and a value of the same sort."""
    if not announces(new):
        return []
    sort, value = _value(new.clause)
    if not value:
        return []
    marks = new.clause.words.marks
    unsaid = marks["vague"] | marks["changing"] | marks["placing"] | marks["light"]
    anchors = [t for t in content(new.tokens) if t not in value and t.key not in unsaid]
    anchors = [token for token in anchors if token.pos is not Pos.NUMBER]
    scored = [
        (score, old)
        for old in earlier
        if old.record is not new.record and not old.stale and _has_another(old, sort, value)
        if (score := _overlap(new, anchors, old))
    ]
    best = max((score for score, _ in scored), default=0)
    tied = [old for score, old in scored if score == best]
    return tied if len({old.record.id for old in tied}) == 1 else []


def _value(clause: Clause) -> tuple[str, list[Token]]:
    """What it has changed to."""
    rest = clause.rest
    start = clause.tokens.index(clause.verb) if clause.verb in clause.tokens else 0
    after = [token for token in clause.tokens[start:] if token in rest]
    for pos in (Pos.NUMBER, Pos.TIME):
        if found := [token for token in after if token.pos is pos]:
            return pos, found
    if placed := [phrase for phrase in places(clause) if phrase[0] in rest]:
        return "thing", [t for t in placed[-1] if t.pos in NOMINAL][:2]
    if names := [token for token in after if token.pos is Pos.NAME]:
        return "thing", names
    return "thing", content(after) if clause.verb_is("changing") else []


def _has_another(old: Memo, sort: str, value: Tokens) -> bool:
    clause = old.clause
    if clause.past and clause.dates:
        return False
    if sort == "thing":
        named = has(clause.rest, Pos.NAME) or bool(places(clause)) or clause.copular
        measured = clause.copular and has(clause.rest, Pos.NUMBER, Pos.TIME) and not places(clause)
        return (named or clause.words.language == "zh") and not (
            measured or clause.verb_is("liking") or keys(value) <= keys(old.tokens)
        )
    before = [token.word for token in clause.tokens if token.pos == sort]
    return bool(before) and before != [token.word for token in value]


def _is_said(token: Token, memo: Memo) -> bool:
    """In that form or a near one: "pickup" and "picked", 太极 and 太极拳."""
    others = [*memo.tokens, *(alias for each in memo.aliases.values() for alias in each)]
    if token.key in keys(others) or token.word == memo.speaker:
        return True
    if token.word.isascii():
        return any(len(key) > 3 and token.key.startswith(key) for key in keys(others))
    return len(token.word) > 1 and token.word in "".join(each.word for each in memo.tokens)


def _overlap(new: Memo, anchors: Tokens, old: Memo) -> int:
    """How many of the words it has, or 0 if it is about somebody or something else."""
    words = new.clause.words
    shared = [token for token in anchors if _is_said(token, old)]
    unmet = [token for token in anchors if token not in shared]
    things = [token for token in shared if not is_person(token, words)]
    roles = [token for token in shared if token.pos is Pos.NOUN and token in new.topic[-1:]]
    if not (things or roles) or any(t.pos is Pos.NAME or is_person(t, words) for t in unmet):
        return 0
    theirs = [t for t in old.topic if is_person(t, words) and not _is_said(t, new)]
    own = has(new.topic, Pos.ME) or any(is_person(t, words) for t in new.topic if t in shared)
    both_own = has(old.tokens, Pos.ME) and has(new.tokens, Pos.ME)
    if (theirs and own) or (both_own and old.speaker != new.speaker):
        return 0
    # "The spare key" and "the car key" each have a word that the other lacks.
    rivals = [t for t in old.topic if t.pos is Pos.NOUN and not _is_said(t, new)]
    rivals = [token for token in rivals if not is_person(token, words)]
    if rivals and any(token in new.topic and token.pos is Pos.NOUN for token in unmet):
        return 0
    if not any(token.pos in NOMINAL for token in shared) or len(unmet) > len(shared):
        return 0
    return 2 * len(shared) - len(unmet)
