"""Reads text into clauses: who or what each is about, its verb, and the rest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile

from jeremy.language.text import HAN
from jeremy.language.times import Mention
from jeremy.memory.extract.lexicon import Lexicon, Pos, lexicon
from jeremy.memory.extract.sentences import is_past, is_question, read_sentences
from jeremy.memory.extract.tokens import (
    CONTENT,
    NOMINAL,
    PREDICATES,
    PRONOUNS,
    Token,
    Tokens,
    content,
    has,
    keys,
    says,
)
from jeremy.memory.model import Kind

MAX_READ_CHARS = 4000  # The rest of a longer memory is still found by its words and meaning.
_LATIN = re.compile(r"[A-Za-z][A-Za-z']*")
_BARE_WEEKDAY = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day(?!.*\d(?:st|nd|rd|th))|周|星期|礼拜"
)
_IN_SUBJECT = NOMINAL | PRONOUNS | {Pos.OF, Pos.DET, Pos.NUMBER, Pos.VERB, Pos.PREP, Pos.AND}


@dataclass(eq=False)
class Clause:
    words: Lexicon
    tokens: list[Token]
    subject: list[Token]  # With a pronoun replaced by what it stands for, where the text says.
    verb: Token | None
    rest: list[Token]  # All that is neither subject nor verb.
    asks: bool = False
    # The clauses that lean on one another, as "Anna is my sister and she lives in Leeds".
    passage: list["Clause"] = field(default_factory=list, repr=False)

    def marked(self, mark: str) -> bool:
        """Whether it has a word of that list under `spelt`."""
        return says(self.tokens, self.words.spelt[mark])

    def verb_is(self, mark: str) -> bool:
        return self.verb is not None and self.verb.key in self.words.marks[mark]

    @property
    def copular(self) -> bool:
        return self.verb is None or self.verb.pos is not Pos.VERB

    @property
    def negative(self) -> bool:
        """Not of "I can't find it, where is it?", nor of "she won't sleep without it"."""
        tokens = self.tokens
        if self.asks:
            wh = next((at for at, token in enumerate(tokens) if token.pos is Pos.WH), 0)
            pauses = (at for at, token in enumerate(tokens[:wh]) if token.pos is Pos.COMMA)
            tokens = tokens[max(pauses, default=0) :]
        denies = has(tokens, Pos.NOT) and not says(tokens, frozenset({"without"}))
        return denies != says(tokens, self.words.spelt["negative"])

    @property
    def past(self) -> bool:
        return is_past(self.tokens, self.words)

    @property
    def dates(self) -> list[Mention]:
        """The days and periods that it names, without repeats and bare times of day."""
        if self.marked("recurring") or keys(self.tokens) & self.words.marks["aging"]:
            return []
        found = (token.when for token in self.tokens if token.when and not self._is_weekly(token))
        return [when for when in found if when.dated and not when.repeat]

    def _is_weekly(self, time: Token) -> bool:
        """A bare weekday is no one date for the bins, for a liking, or for a lesson's new slot."""
        marks, said = self.words.marks, keys(self.tokens)
        course = any(  # As 书法课, or any sport.
            key.endswith(tuple(marks["courses"])) or self.words.kinds_of(key) & marks["sports"]
            for key in said
        )
        slot = course and (said & marks["changing"] or self.marked("solely"))
        standing = self.marked("henceforth") or self.verb_is("liking")
        weekly = said & marks["chores"] or slot or standing
        return bool(weekly and _BARE_WEEKDAY.match(time.word)) and not self.past


def language_of(text: str) -> str:
    """By the count of words, so that a long Latin password doesn't make a sentence English."""
    han = sum(bool(HAN.match(character)) for character in text) if HAN.search(text) else 0
    return "zh" if han and han >= len(_LATIN.findall(text)) else "en"


def read_clauses(text: str, now: datetime, known: Mapping[str, Kind] | None = None) -> list[Clause]:
    """`now` is when it was said. `known` has the folded names of people and places."""
    text = text[:MAX_READ_CHARS]
    words = lexicon(language_of(text))
    clauses: list[Clause] = []
    for sentence in read_sentences(text, now, words, known or {}):
        asks = is_question(sentence, words)
        for place, tokens in enumerate([sentence] if asks else _segments(sentence, words)):
            clause = _parse(tokens, words)
            clause.asks = asks
            if (
                clauses
                and not asks
                and not clauses[-1].asks
                and _lean(clause, clauses[-1], place > 0)
            ):
                clause.passage = clauses[-1].passage
            if place:
                _fill_object(clause, clauses[-1])
            clause.passage.append(clause)
            clauses.append(clause)
    return clauses


def _segments(sentence: list[Token], words: Lexicon) -> list[list[Token]]:
    """Cut at a comma or conjunction that has a clause on each side."""
    pieces: list[list[Token]] = [[]]
    for token in sentence:
        if token.pos in (Pos.COMMA, Pos.AND) and content(pieces[-1]):
            pieces.append([])
        pieces[-1].append(token)
    segments = pieces[:1]
    for piece in pieces[1:]:
        if _is_whole(segments[-1], words) and _is_whole(piece, words):
            segments.append(piece)
        else:
            segments[-1] += piece
    return segments


def _is_whole(tokens: Tokens, words: Lexicon) -> bool:
    verbless = words.language == "zh" and has(tokens, Pos.PREP, Pos.NUMBER, Pos.TIME)
    return has(tokens, *PREDICATES) or (verbless and bool(content(tokens)))


def _parse(tokens: list[Token], words: Lexicon) -> Clause:
    edge, verb = (
        _chinese_predicate(tokens) if words.language == "zh" else _english_predicate(tokens)
    )
    subject = [token for token in tokens[:edge] if token.pos in _IN_SUBJECT]
    while subject and subject[0].pos in (Pos.AND, Pos.PREP):
        del subject[0]
    while subject and subject[-1].pos in (Pos.PREP, Pos.OF):
        del subject[-1]
    rest = [token for token in tokens if token is not verb and token not in subject]
    return Clause(words, tokens, subject, verb, rest)


def _english_predicate(tokens: Tokens) -> tuple[int, Token | None]:
    """Where the subject ends, and the main verb: the last of "has been moved"."""
    edge = next((at for at, t in enumerate(tokens) if t.pos in (*PREDICATES, Pos.AUX)), len(tokens))
    verb = None
    for at in range(edge, len(tokens)):
        token = tokens[at]
        if token.pos in PREDICATES:
            verb = token
        elif token.word == "to" and verb and verb.word in ("going", "planning"):
            if not has(tokens[at + 1 : at + 2], *PREDICATES):
                break
        elif token.pos not in (Pos.AUX, Pos.NOT, Pos.FILLER):
            break
    return edge, verb


def _chinese_predicate(tokens: Tokens) -> tuple[int, Token | None]:
    copula = next((at for at, token in enumerate(tokens) if token.pos is Pos.BE), None)
    if copula is not None:
        return copula, tokens[copula]
    # A verb before the first 的 describes the subject, if another predicate follows.
    start = next((at for at, token in enumerate(tokens) if token.pos is Pos.OF), 0)
    if not has(tokens[start:], Pos.VERB, Pos.PREP):
        start = 0
    verbs = [token for token in tokens[start:] if token.pos is Pos.VERB]
    verb = next((t for t in verbs if lexicon("zh").lists(t.word)), verbs[0] if verbs else None)
    for at in range(start, len(tokens)):
        token = tokens[at]
        dates = token.pos is Pos.TIME and has(tokens[:at], *NOMINAL)
        states = verb is None and (dates or token.pos is Pos.NUMBER)
        if token is verb or token.pos in (Pos.PREP, Pos.AUX, Pos.NOT) or states:
            return at, verb
    return len(tokens), verb


def is_person(token: Token, words: Lexicon) -> bool:
    """Pets count. So does a name of unknown kind."""
    named = token.pos is Pos.NAME and token.kind in (None, Kind.PERSON)
    return named or (token.pos is Pos.NOUN and token.key in words.people)


def _lean(clause: Clause, previous: Clause, same_sentence: bool) -> bool:
    """Fill in a subject that is left out or is a pronoun. Tell whether there was one."""
    words, own = clause.words, clause.subject
    people = [token for token in previous.subject if is_person(token, words)]
    if not own:
        clause.subject = previous.subject if same_sentence else []
        return same_sentence
    if (
        own[0].pos is Pos.THEY
        and (others := [t for t in previous.rest if is_person(t, words)])
        and not people
    ):
        clause.subject = [others[-1], *own[1:]]
    elif own[0].pos is Pos.THEY and people:
        clause.subject = [*previous.subject[: previous.subject.index(people[-1]) + 1], *own[1:]]
    elif own[0].pos in (Pos.IT, Pos.THEY) and len(own) == 1:
        handled = own[0].pos is Pos.IT and people and has(previous.rest[:1], Pos.DET, Pos.ME)
        itself = has(previous.subject, *CONTENT) and not (handled and not previous.copular)
        things = previous.subject if itself else content(previous.rest)
        clause.subject = things or own
    elif (
        same_sentence
        and not has(own[:1], Pos.DET, Pos.NAME, *PRONOUNS)
        and _is_attribute(own[-1], words)
    ):
        clause.subject = [*previous.subject, *own]
    elif same_sentence and people and own[0].word.startswith("一") and clause.verb is None:
        clause.subject = [*previous.subject, *own]  # A rate: 何老师涨价了，一节课240.
    elif same_sentence and _is_attribute_of_object(own, previous):
        clause.subject = [own[0], *content(previous.rest), own[1]]
    else:
        return same_sentence and previous.tokens[0].word in words.spelt["supposing"]
    return True


def _is_attribute_of_object(subject: Tokens, previous: Clause) -> bool:
    """As "I got a new bike lock and the combination is 9261"."""
    bare = [token.pos for token in subject] == [Pos.DET, Pos.NOUN]
    plain = has(previous.rest, Pos.NOUN) and not has(previous.rest, Pos.PREP, Pos.VERB)
    return bare and plain and not previous.copular and _is_attribute(subject[1], previous.words)


def _fill_object(clause: Clause, previous: Clause) -> None:
    """In "I found the keys and put them in the safe", the keys are put there."""
    pronoun = next((t for t in clause.rest if t.word in clause.words.spelt["objects"]), None)
    if not (pronoun and previous.verb and clause.verb_is("placing")):
        return
    after = previous.tokens[previous.tokens.index(previous.verb) + 1 :]
    thing = list(takewhile(lambda token: token.pos in (*NOMINAL, Pos.DET, Pos.ME, Pos.OF), after))
    if content(thing):
        thing = [replace(token) for token in thing]
        for tokens in (clause.tokens, clause.rest):
            at = tokens.index(pronoun)
            tokens[at : at + 1] = thing


def _is_attribute(token: Token, words: Lexicon) -> bool:
    return token.key in (words.marks["single_nouns"] | words.events) - words.people
