"""What a clause says about what, and whether saying another such thing would replace it."""

from dataclasses import dataclass

from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.tokens import (
    CONTENT,
    NOMINAL,
    PRONOUNS,
    Token,
    Tokens,
    content,
    has,
    keys,
)
from jeremy.memory.model import Kind

LOCATION, HOME, TIME, IS = "location", "home", "time", "is"
_IN_PHRASE = NOMINAL | PRONOUNS | {Pos.DET, Pos.OF, Pos.NUMBER, Pos.SIDE, Pos.FILLER}


@dataclass(frozen=True)
class Assertion:
    subject: Tokens
    predicate: str
    value: Tokens
    single: bool = False


@dataclass(frozen=True)
class Identity:
    """Two ways to speak of one being: "my sister" and "Anna", or a name and a nickname."""

    description: Tokens
    name: Tokens


def phrase_at(tokens: Tokens, start: int) -> list[Token]:
    """The noun phrase that starts here."""
    end = next((at for at in range(start, len(tokens)) if tokens[at].pos not in _IN_PHRASE), None)
    return [token for token in tokens[start:end] if token.pos is not Pos.FILLER]


def places(clause: Clause) -> list[list[Token]]:
    """The phrases that could answer "where?"."""
    marks, tokens, found = clause.words.marks, clause.tokens, []
    for at, token in enumerate(tokens):
        leads = (
            token.pos is Pos.PREP and clause.words.key(token.word) in marks["place_prepositions"]
        )
        if leads and at and tokens[at - 1].word in clause.words.spelt["negative"]:
            continue  # Allergic to.
        if leads or (token.pos is Pos.VERB and token.key in marks["place_verbs"]):
            side = [t.word for t in tokens[at + 1 : at + 4]] == ["the", "back", "of"]
            found.append(phrase_at(tokens, at + (4 if side else 1)))
        elif any(token in phrase for phrase in found):
            continue
        elif (
            token.key in marks["place_words"]
            or token.kind is Kind.PLACE
            or has(tokens[at + 1 : at + 2], Pos.SIDE)
        ):
            found.append([token])
        elif (
            token.pos is Pos.NAME
            and token.kind is None
            and at
            and tokens[at - 1].key in marks["reaching"]
        ):
            found.append(phrase_at(tokens, at))
    return [phrase for phrase in found if has(phrase, *NOMINAL, Pos.NUMBER)]


def topic(clause: Clause) -> Tokens:
    """The subject, or the thing in "I put the key…", 我把钥匙… and "I have a meeting…"."""
    tokens, subject = clause.tokens, clause.subject
    if handled := [at for at, token in enumerate(tokens) if token.word == "把"]:
        return phrase_at(tokens, handled[0] + 1) or subject
    if len(subject) > 1 and subject[-1].pos in (Pos.ME, Pos.WE) and subject[-2].pos is Pos.NOUN:
        return subject[:-1]  # 护照我放在…
    acts = clause.verb_is("placing") or clause.verb_is("changing") or clause.verb_is("having")
    there = has(subject, Pos.IT) and len(subject) == 1 and subject[0].word == "there"
    acts = acts and (not content(subject) or is_person(subject[-1], clause.words))
    if clause.verb and (acts or there):
        thing = phrase_at(tokens, tokens.index(clause.verb) + 1)
        completed = has(clause.rest, Pos.TIME) or any(p[0] not in thing for p in places(clause))
        if content(thing) and (completed or clause.verb_is("changing")):
            return [*subject, *thing] if clause.verb_is("having") else thing
    return subject


def read_assertion(clause: Clause) -> Assertion | None:
    subject = topic(clause)
    rest = [token for token in clause.rest if token not in subject]
    value = [token for token in rest if token.pos in CONTENT or token.pos is Pos.TIME]
    if clause.asks or not subject or not (value or clause.verb):
        return None
    place = next((phrase for phrase in places(clause) if phrase[0] not in subject), [])
    found = _state(clause, subject, value, place) or _action(clause, subject, value, place)
    if clause.marked("adding") or clause.marked("former"):
        return Assertion(found.subject, found.predicate, found.value)
    return found


def _head(subject: Tokens, words: Lexicon) -> Token:
    """The code of "the code for the lock", and the Isaac of "Isaac's family"."""
    end = next((at for at, token in enumerate(subject) if at and token.pos is Pos.PREP), None)
    named = [token for token in content(subject[:end]) if token.key not in words.marks["vague"]]
    return named[-1] if named else subject[-1]


def _state(clause: Clause, subject: Tokens, value: Tokens, place: Tokens) -> Assertion | None:
    """Where, when or what something is."""
    words = clause.words
    being = clause.copular or clause.verb_is("changing")
    head = _head(subject, words)
    of_person = head.pos in (Pos.ME, Pos.WE, Pos.THEY) or is_person(head, words)
    beside = [
        token
        for token in content(value)
        if token not in place and token.key not in words.marks["light"]
    ]
    if (
        (being or clause.verb_is("having"))
        and has(value, Pos.TIME)
        and not beside
        and not of_person
    ):
        return Assertion(subject, TIME, value, single=not clause.verb_is("having"))
    if place and of_person and (clause.verb_is("living") or clause.verb_is("moving")):
        return Assertion(subject, HOME, place, single=not clause.marked("coming"))
    attribute = head.key in words.marks["single_nouns"] or bool(
        keys(subject) & words.marks["liking"]
    )
    placed = clause.copular or (clause.verb_is("placing") and not of_person)
    placed = placed and not (of_person and has(place, Pos.NUMBER))  # "Tom is in third grade."
    renamed = attribute and clause.verb_is("changing") and not clause.verb_is("moving")
    if attribute and place and not has(place, *NOMINAL):
        being = renamed = True  # "They put the rent up to 900."
    if place and placed and not renamed and content(value)[0] in place:
        return Assertion(subject, LOCATION, place, single=True)
    if not (being or clause.verb_is("naming")) or not value:
        return None
    kinds = {kind for token in value[-1:] for kind in words.kinds_of(token.key)} & words.marks[
        "single_kinds"
    ]
    if kinds and not keys(subject) & words.marks["liking"]:
        return Assertion(subject, words.spellings[min(kinds)][0], value, single=True)
    if of_person and has(place, Pos.NUMBER) and has(place, Pos.NOUN):
        unit = next(token for token in place if token.pos is Pos.NOUN)
        return Assertion(subject, _spelling(unit, words), value, single=True)
    if has(value, Pos.NUMBER) and (of_person or not attribute):
        return Assertion(
            subject,
            " ".join(
                ["amount", *sorted(keys(beside) & words.marks["sizes"] - words.marks["aging"])]
            ),
            value,
            single=True,
        )
    return Assertion(
        subject, IS, value, single=attribute and (not of_person or has(value, Pos.NAME))
    )


def _action(clause: Clause, subject: Tokens, value: Tokens, place: Tokens) -> Assertion:
    """Any other verb. Its time, place or amount is a habit that the next one replaces."""
    words = clause.words
    verb = _spelling(clause.verb, words) if clause.verb else IS
    changed = clause.marked("change")
    if clause.verb_is("liking"):
        things = [
            token for token in value if token.pos is not Pos.VERB and token.key not in words.kinds
        ]
        kinds = sorted(kind for token in things[-1:] for kind in words.kinds_of(token.key))
        kinds.sort(key=lambda kind: -len(words.kinds[kind]))  # Coffee may replace tea, as drinks.
        predicate = f"{verb} {words.spellings[kinds[0]][0]}" if kinds else verb
        return Assertion(
            subject,
            predicate,
            things or value,
            single=changed and bool(kinds) and not clause.negative,
        )
    habit = changed or clause.verb_is("single_verbs") or not (clause.past or clause.dates)
    if clause.verb_is("single_verbs") and not has(value, Pos.TIME) and not clause.past:
        worn = [_spelling(t, words) for t in value if t.pos is Pos.NOUN and has(value, Pos.NUMBER)]
        return Assertion(
            subject,
            " ".join([verb, *([LOCATION] if place else worn[-1:])]),
            place or value,
            single=True,
        )
    if not habit:
        return Assertion(subject, verb, value)  # It happens once, and nothing replaces it.
    objects = [_spelling(t, words) for t in value if t.pos in NOMINAL and t not in place]
    if has(value, Pos.TIME):
        return Assertion(
            subject,
            " ".join([verb, *objects, TIME]),
            value,
            single=True,
        )
    if place:
        return Assertion(subject, " ".join([verb, *objects, LOCATION]), place, single=changed)
    return Assertion(subject, verb, value)


def _spelling(token: Token, words: Lexicon) -> str:
    return next(iter(words.spellings.get(token.key, ())), token.key)


def read_identities(clause: Clause) -> list[Identity]:
    if clause.asks:
        return []
    return [*_appositions(clause), *([] if clause.negative else _equations(clause))]


def _appositions(clause: Clause) -> list[Identity]:
    """As "my sister Anna"."""
    tokens = [token for token in clause.tokens if token.pos is not Pos.COMMA]
    found = []
    for at, token in enumerate(tokens):
        if token.pos is not Pos.NOUN or token.key not in clause.words.people:
            continue
        after = at + 1 + any(t.key in clause.words.marks["naming"] for t in tokens[at + 1 : at + 2])
        name = _name_at(tokens, after)
        if name and is_person(name[0], clause.words):
            start = at
            while start and tokens[start - 1].pos in (Pos.ME, Pos.WE, Pos.OF, *NOMINAL):
                start -= 1
            owner = clause.subject if clause.verb_is("having") and token in clause.rest else []
            found.append(Identity([*owner, *tokens[start : at + 1]], name))
    return found


def _equations(clause: Clause) -> list[Identity]:
    """As "Anna is my sister", "the dog's name is Rex" and "we call Robert Bob"."""
    if not clause.verb or not (clause.verb.pos is Pos.BE or clause.verb_is("naming")):
        return []
    naming = clause.words.marks["naming"]
    left = [token for token in clause.subject if token.key not in naming]
    while left and left[-1].pos is Pos.OF:
        left.pop()
    start = clause.tokens.index(clause.verb) + 1
    right = [token for token in phrase_at(clause.tokens, start) if token.key not in naming]
    if not content(left) and clause.verb.word == "call" and len(content(right)) > 1:
        left, right = right[:-1], right[-1:]
    for description, name in ((left, right), (right, left)):
        if name and _name_at(name, 0) == name and content(description):
            named = bool(keys(clause.tokens) & naming)
            if named or is_person(description[-1], clause.words):
                return [Identity(description, name)]
    return []


def _name_at(tokens: Tokens, start: int) -> list[Token]:
    end = next((at for at in range(start, len(tokens)) if tokens[at].pos is not Pos.NAME), None)
    return list(tokens[start:end])
