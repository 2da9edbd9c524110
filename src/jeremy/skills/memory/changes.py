"""Recognises a change that is worded unlike the fact that it replaces."""

from collections.abc import Sequence

from jeremy.memory.extract.assertions import LOCATION, places, read_assertion, topic
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, Tokens, content, has, keys


def revises(new: Clause, old: Clause, told: Sequence[Clause]) -> bool:
    """`told` are the clauses of the memory that `new` is one of."""
    if (old.past and old.dates) or new.marked("adding"):
        return False
    if old.verb_is("liking"):
        return _is_switched(new, old)
    return (
        _has_a_new_value(new, old)
        or _is_switched(new, old)
        or _has_a_new_date(new, old, told)
        or _is_exchanged(new, old)
        or _has_a_new_amount(new, old, told)
        or _is_left(new, old, told)
    )


def _announces(clause: Clause) -> bool:
    return (clause.marked("change") or clause.verb_is("changing")) and not clause.negative


def _people(tokens: Tokens, clause: Clause) -> frozenset[str]:
    own = {"me"} if has(tokens, Pos.ME, Pos.WE) else set()
    return keys(token for token in tokens if is_person(token, clause.words)) | own


def _things(tokens: Tokens, clause: Clause) -> frozenset[str]:
    marks = clause.words.marks
    unsaid = marks["vague"] | marks["changing"] | marks["placing"] | marks["sizes"]
    named = (t for t in content(tokens) if t.pos is not Pos.NUMBER)
    return keys(token for token in named if not is_person(token, clause.words)) - unsaid


def _unsaid(things: frozenset[str], clause: Clause) -> set[str]:
    """The segmenter may have kept 踢足球 in one piece."""
    text = "".join(token.word for token in clause.tokens)
    return {key for key in things - keys(clause.tokens) if key.isascii() or key not in text}


def _is_located(clause: Clause) -> bool:
    assertion = read_assertion(clause)
    return assertion is not None and assertion.predicate == LOCATION


def _has_a_new_value(new: Clause, old: Clause) -> bool:
    """ "Yoga has moved to Friday" gives another time for "my yoga class is on Tuesday"."""
    marks, subject = new.words.marks, topic(new)
    things = _things(subject, new)
    if not (_announces(new) and things and not _unsaid(things, old)):
        return False
    if not _people(subject, new) - {"me"} <= _people(old.tokens, old):
        return False
    if has(subject, Pos.ME) and not has(old.tokens, Pos.ME, Pos.WE) and _people(old.subject, old):
        return False
    owned = things <= old.words.events and _people(subject, new) - {"me"}  # "Ivy's exam".
    if not owned and _things(topic(old), old) - things - old.words.events - marks["light"]:
        return False  # "The key" may not be the spare key.
    if _is_located(new) and not has(new.rest, Pos.TIME):
        lent = old.verb_is("giving") and not _people(topic(old), old) - {"me"}
        return lent or (_is_located(old) and things <= keys(topic(old)))
    if new.verb_is("changing") and old.copular and not has(new.rest, Pos.TIME, Pos.NUMBER):
        measured = has(old.rest, Pos.TIME, Pos.NUMBER) or _is_located(old)
        return things == _things(topic(old), old) and bool(content(new.rest)) and not measured
    if _unsaid(_things(new.tokens, new) - marks["light"], old):
        return False
    if has(new.tokens, Pos.NUMBER):
        return has(old.tokens, Pos.NUMBER) and not (places(old) and _is_located(old))
    return has(new.tokens, Pos.TIME) and has(old.tokens, Pos.TIME)


def _has_a_new_amount(new: Clause, old: Clause, told: Sequence[Clause]) -> bool:
    """ "The rent has gone up, it's 900 a month" announces in one clause and tells in the next."""
    if new is told[0] or not (_announces(told[0]) and has(new.rest, Pos.NUMBER)):
        return False
    same = keys(topic(told[0])) == keys(topic(old)) != frozenset()
    return same and has(old.rest, Pos.NUMBER) and not _unsaid(_things(new.rest, new), old)


def _has_a_new_date(new: Clause, old: Clause, told: Sequence[Clause]) -> bool:
    """ "The tuner rescheduled, he's coming on Friday" replaces the day that he was coming."""
    same = keys(new.tokens) | keys(new.subject) == keys(old.tokens)
    return same and bool(new.dates and old.dates) and not new.past and any(map(_announces, told))


def _is_switched(new: Clause, old: Clause) -> bool:
    """ "I've switched to almond milk" replaces the milk that I had or liked."""
    value = content(new.rest)
    after = new.tokens[new.tokens.index(new.verb) + 1 :] if new.verb else []
    heads_to = new.verb_is("changing") and has(after[:1], Pos.PREP) and len(value) > 1
    same = _people(new.subject, new) == _people(old.subject, old) != frozenset()
    return (
        heads_to
        and same
        and not (new.negative or old.negative or new.verb_is("moving"))
        and value[-1].pos is Pos.NOUN
        and value[-1].key in keys(old.rest)
        and not keys(value) <= keys(old.rest)
    )


def _is_exchanged(new: Clause, old: Clause) -> bool:
    """ "Tom has switched to a Kia" replaces the car that Tom had."""

    def kinds(clause: Clause) -> set[str]:
        values = (token for token in clause.rest if token.pos in NOMINAL)
        found = {kind for token in values for kind in clause.words.kinds_of(token.key)}
        return found & clause.words.marks["one_at_a_time"]

    same = _people(new.subject, new) == _people(old.subject, old) != frozenset()
    role = keys(old.subject[-1:]) & old.words.people & old.words.marks["single_nouns"]
    if role and role <= keys(new.rest) and keys(old.subject) == role and _announces(new):
        # "We have a new plumber, Sam."
        own = _people(new.subject, new) == {"me"} and has(old.subject, Pos.ME, Pos.WE)
        return own and old.copular and has(new.rest, Pos.NAME) and new.verb_is("acquiring")
    plain = new.verb_is("changing") or new.copular
    return same and plain and _announces(new) and bool(kinds(new) & kinds(old))


def _is_left(new: Clause, old: Clause, told: Sequence[Clause]) -> bool:
    """ "I've left Siemens, I'm with Bosch now": the last clause says what holds instead."""
    who = _people(new.subject, new)
    theirs = [clause for clause in told if _people(clause.subject, clause) == who]
    if not who or new is not theirs[-1] or _is_located(old):
        return False
    for clause in theirs:
        left = keys(token for token in clause.rest if token.pos in NOMINAL)
        if clause.verb_is("leaving") and not clause.negative and not clause.marked("coming"):
            owner = _people(old.subject, old) - left
            if (
                left
                and left <= keys(old.tokens)
                and owner == who
                and not has(clause.rest, Pos.TIME)
            ):
                return True
    return False
