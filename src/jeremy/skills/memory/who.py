"""Who is who: the other ways to speak of the people and animals in a memory."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from jeremy.memory.extract.assertions import Identity, phrase_at, read_identities
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, Tokens, content, has, keys
from jeremy.skills.memory.memo import Memo

_OWNERS = (Pos.ME, Pos.WE, Pos.OF)


def introductions(clause: Clause) -> list[Identity]:
    """The identities that the graph takes, and looser ones, whose role is in no word list."""
    found = read_identities(clause)
    if clause.asks or clause.negative:
        return found
    known = {(keys(each.description), keys(each.name)) for each in found}
    loose = (*_christened(clause), *_apposed(clause), *_equated(clause))
    return found + [
        each
        for each in loose
        if has(each.description, Pos.NOUN)
        and (keys(each.description), keys(each.name)) not in known
    ]


def _person_at(tokens: Tokens, start: int, clause: Clause) -> list[Token]:
    name = list(takewhile(lambda token: token.pos is Pos.NAME, tokens[start:]))
    return name if name and is_person(name[0], clause.words) else []


def _christened(clause: Clause) -> Iterable[Identity]:
    """As "we adopted a beagle and named him Waffles" and 养了只八哥，叫黑豆."""
    tokens = [token for each in clause.passage for token in each.tokens]
    for at, token in enumerate(tokens):
        if token.key in clause.words.marks["naming"] and token in clause.tokens:
            start = at + 1 + has(tokens[at + 1 : at + 2], Pos.THEY, Pos.IT)
            if name := _person_at(tokens, start, clause):
                yield Identity([t for t in tokens[:at] if t.pos in (*NOMINAL, *_OWNERS)], name)


def _apposed(clause: Clause) -> Iterable[Identity]:
    """As "our farmhand Jonas" and "the kids' dad, Curtis"."""
    subject = clause.subject
    for at, token in enumerate(subject[:-1]):
        owned = token.pos is Pos.NOUN and has(subject[:at], *_OWNERS)
        if owned and (name := _person_at(subject, at + 1, clause)):
            yield Identity(subject[: at + 1], name)


def _equated(clause: Clause) -> Iterable[Identity]:
    """As "our stock agent is Trev" and "Jonas is a backpacker"."""
    if clause.verb is None or clause.verb.pos is not Pos.BE or not clause.subject:
        return
    right = phrase_at(clause.tokens, clause.tokens.index(clause.verb) + 1)
    if right and _person_at(right, 0, clause) == right:
        if not keys(clause.subject) & clause.words.marks["liking"]:
            yield Identity(clause.subject, right)
    elif has(right[:1], Pos.DET) and (name := _person_at(clause.subject[::-1], 0, clause)):
        yield Identity(right[1:], name[::-1])


def add_aliases(memos: Sequence[Memo], merged: Iterable[Identity]) -> None:
    """`merged` are names that the graph has joined."""
    stated = [(i, m.speaker) for m in memos if not m.stale for i in introductions(m.clause)]
    every = [*stated, *((each, "") for each in merged)]
    for memo in memos:
        for identity, speaker in every:
            _add(memo, identity, speaker)
        _add_owners(memo, stated)


def is_same_name(one: str, other: str) -> bool:
    """At home, 周建平 is 建平."""
    short, long = sorted((one, other), key=len)
    return one == other or (len(short) > 1 and not long.isascii() and long.endswith(short))


def _add(memo: Memo, identity: Identity, speaker: str) -> None:
    tokens = memo.tokens
    titles = memo.clause.words.spelt["titles"]
    description = list(identity.description)
    if speaker != memo.speaker and any(is_same_name(memo.speaker, t.word) for t in identity.name):
        for token in tokens:  # The "I" of what my wife has said.
            if token.pos is Pos.ME:
                memo.aliases.setdefault(token, []).extend((*description, *identity.name))
    alias = description
    if speaker and has(description, Pos.ME):
        alias = [Token(speaker, speaker, speaker, Pos.NAME), *content(description)]
        if speaker == memo.speaker:
            alias += [token for token in description if token.pos is Pos.ME]
        else:
            description = alias
    for one, other in ((identity.name, alias), (description, identity.name)):
        if one is identity.name and not keys(one) <= keys(tokens):
            # Dave is Dave Higgins, and Dr Tran is Dr Siobhan Tran.
            one = [one[0], one[-1]] if one[0].word in titles else one[:1]
        if not keys(one) <= keys(tokens) or (len(one) == 1 and one[0].word in titles):
            continue
        head = next(token for token in tokens if token.key == content(one)[-1].key)
        at = tokens.index(head)
        if head.pos is Pos.NOUN and _is_another(tokens, at, keys(one) | keys(other), memo):
            continue
        memo.aliases.setdefault(head, []).extend(other)


def _add_owners(memo: Memo, stated: list[tuple[Identity, str]]) -> None:
    """Carmen, who is Owen's wife, is also "my brother's wife"."""
    for aliases in memo.aliases.values():
        if has(aliases[:1], Pos.NAME) and has(aliases, Pos.NOUN):
            owner = keys(aliases[:1])
            for identity, speaker in stated:
                if keys(identity.name) == owner and speaker in ("", memo.speaker):
                    memo.owners += content(identity.description)


def _is_another(tokens: Tokens, at: int, same: frozenset[str], memo: Memo) -> bool:
    """Neither "my friend Tom" nor "Tom's sister" is the friend or sister of another memory."""
    near = [*tokens[max(at - 2, 0) : at], *tokens[at + 1 : at + 3]]
    named = memo.clause.copular or memo.clause.verb_is("naming")
    for token in near:
        adjacent = tokens.index(token) == at + 1 or (
            tokens.index(token) < at and has(tokens[at - 1 : at], Pos.OF)
        )
        if (
            (adjacent or named)
            and token.pos is Pos.NAME
            and token.key not in same
            and is_person(token, memo.clause.words)
        ):
            return True
    return False
