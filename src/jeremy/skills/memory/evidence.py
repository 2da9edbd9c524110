"""Recalled memories, read into clauses, with who is who and which of them still hold."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import lru_cache

from jeremy.language.text import fold
from jeremy.memory.extract.assertions import (
    Identity,
    read_assertion,
    topic,
)
from jeremy.memory.extract.clauses import Clause, is_person, read_clauses
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import Token, Tokens, content, has, keys
from jeremy.memory.model import Hit, Kind, Record, Source
from jeremy.skills.memory.changes import revises
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.revisions import revised_by
from jeremy.skills.memory.who import add_aliases


@lru_cache(maxsize=500)
def _clauses(
    text: str,
    said_at: datetime,
    zone: tzinfo | None,
    about: str,
    names: tuple[tuple[str, Kind], ...],
) -> list[Clause]:
    now = said_at.astimezone(zone)
    clauses = [clause for clause in read_clauses(text, now, dict(names)) if not clause.asks]
    if about and clauses and (antecedent := read_clauses(about, now, dict(names))):
        fill_pronoun(clauses, antecedent[0].tokens)
    return clauses


def fill_pronoun(clauses: list[Clause], antecedent: Tokens) -> bool:
    """Make an opening "it" or "she" stand for what an earlier turn spoke of."""
    first = clauses[0]
    own = first.subject
    if _fill_object(first, antecedent):
        return True
    if own and (own[0].pos not in (Pos.IT, Pos.THEY) or own[0].word == "there"):
        return False
    # Chinese leaves the subject out of a change (现在在车里), but out of every order too.
    changes = first.marked("change") and (first.copular or first.verb_is("placing"))
    if not own and not (first.words.language == "zh" and changes):
        return False
    if own and own[0].pos is Pos.IT and len(own) > 1 and own[0].word != "its":
        return False
    people = [at for at, token in enumerate(antecedent) if is_person(token, first.words)]
    if own and own[0].pos is Pos.THEY and own[0].word not in first.words.spelt["plural"]:
        if not people:
            return False
        antecedent = antecedent[: people[-1] + 1]
    elif own and own[0].pos is Pos.THEY and not _are_several(antecedent):
        return False  # "They've changed the bin day" is said of nobody in particular.
    for clause in first.passage:
        if clause.subject == own:
            clause.subject = [*antecedent, *own[1:]]
    return True


def _are_several(tokens: Tokens) -> bool:
    """Chinese nouns don't show it."""
    words = [token.word for token in content(tokens)]
    unmarked = not "".join(words).isascii() or "children" in words
    return unmarked or has(tokens, Pos.AND) or any(word.endswith("s") for word in words)


def _fill_object(clause: Clause, antecedent: Tokens) -> bool:
    """As "I moved it to the shed" and 我把它放到车里了."""
    moved = topic(clause) is not clause.subject or clause.verb_is("placing")
    pronoun = next((t for t in clause.rest if t.word in clause.words.spelt["objects"]), None)
    if pronoun is None or not moved or is_person(antecedent[-1], clause.words):
        return False
    thing = [replace(token, lead=token.lead or pronoun.lead) for token in antecedent]
    if clause.words.language == "en" and not has(thing, Pos.ME, Pos.WE, Pos.NAME):
        thing.insert(0, Token("the", "the", "the", Pos.DET, " "))
    for tokens in (clause.tokens, clause.rest):
        at = tokens.index(pronoun)
        tokens[at : at + 1] = thing
    return True


def forget_readings() -> None:
    _clauses.cache_clear()


def read_memos(record: Record, zone: tzinfo | None) -> list[Memo]:
    about = record.antecedent or ""
    named = (m for m in record.extraction.mentions if m.kind is Kind.PERSON)
    names = tuple((fold(mention.name), mention.kind) for mention in named)
    clauses = _clauses(record.content, record.said_at, zone, about, names)
    return [Memo(record, clause, read_assertion(clause)) for clause in clauses]


def weigh(hits: Iterable[Hit], zone: tzinfo | None, merged: Iterable[Identity] = ()) -> list[Memo]:
    """These memories' clauses, oldest first. `merged` are names that the graph has joined."""
    memos = []
    for hit in hits:
        if hit.record.source is not Source.SUMMARY:
            for memo in read_memos(hit.record, zone):
                memo.meaning, memo.closed = hit.meaning or 0.0, not hit.current
                memos.append(memo)
    memos.sort(key=lambda memo: memo.order)
    _link_successors(memos)
    add_aliases(memos, merged)
    _link_successors(memos)
    return memos


def _same_subject(old: Memo, new: Memo) -> bool:
    if _owners_differ(old, new):
        return False
    (first, first_names), (second, second_names) = _subject_keys(old), _subject_keys(new)
    return first == second or (bool(first_names) and first_names == second_names)


def _owners_differ(old: Memo, new: Memo) -> bool:
    both_own = has(old.topic, Pos.ME) and has(new.topic, Pos.ME)
    return both_own and old.speaker != new.speaker and all((old.speaker, new.speaker))


def _subject_keys(memo: Memo) -> tuple[frozenset[str], frozenset[str]]:
    """The subject's words as said, and with each role replaced by its name."""
    marks = memo.clause.words.marks
    tokens = [token for token in content(memo.topic) if token.key not in marks["vague"]]
    named: set[str] = set()
    for token in tokens:
        names = keys(alias for alias in memo.aliases.get(token, ()) if alias.pos is Pos.NAME)
        named |= names if token.pos is Pos.NOUN and names else {token.key}
    if not tokens:
        named = {memo.speaker} if has(memo.topic, Pos.ME) else {token.word for token in memo.topic}
        return frozenset(named), frozenset(named)
    return keys(tokens), frozenset(named)


def _link_successors(memos: list[Memo]) -> None:
    told: dict[str, list[Clause]] = defaultdict(list)
    for memo in memos:
        told[memo.record.id].append(memo.clause)
    for at, old in enumerate(memos):
        later = (new for new in memos[at + 1 :] if new.record is not old.record)
        old.successor = next(
            (n for n in later if _replaces(n, old) or _revises(n, old, told[n.record.id])), None
        )
    for at, new in enumerate(memos):
        if not any(old.successor is new for old in memos[:at]):
            for old in revised_by(new, memos[:at]):
                old.successor = new


def _revises(new: Memo, old: Memo, told: list[Clause]) -> bool:
    both_own = has(old.tokens, Pos.ME) and has(new.tokens, Pos.ME)
    if new.clause.marked("former") or (both_own and old.speaker != new.speaker):
        return False
    return revises(new.clause, old.clause, told)


def _replaces(new: Memo, old: Memo) -> bool:
    if not (new.assertion and old.assertion) or new.clause.marked("former"):
        return False
    if not _same_subject(old, new):
        return False
    if new.assertion.predicate != old.assertion.predicate:
        # "It has changed to Wednesdays" replaces a time, whatever verb that was told with.
        values = old.assertion.value, new.assertion.value
        alike = any(all(has(value, pos) for value in values) for pos in (Pos.TIME, Pos.NUMBER))
        about = keys(token for token in new.assertion.value if token.pos is not Pos.NUMBER)
        return alike and new.clause.verb_is("changing") and about <= keys(old.tokens)
    before, after = (
        {t.key for t in m.assertion.value if t.pos is not Pos.DET}
        for m in (old, new)
        if m.assertion
    )
    denies = new.clause.negative or new.clause.marked("stopped")
    if denies != (old.clause.negative or old.clause.marked("stopped")):
        return before <= after or after <= before
    redated = [w.start for w in old.clause.dates] != [w.start for w in new.clause.dates]
    return new.assertion.single and not denies and (before != after or redated)
