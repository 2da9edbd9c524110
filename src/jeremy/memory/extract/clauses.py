"""Reads text into clauses: who or what each is about, its verb, and the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from itertools import takewhile

from jeremy.language.patterns import fold_in_place
from jeremy.language.text import HAN
from jeremy.language.times import Mention, Prefer, find_times
from jeremy.memory.extract import chinese, english
from jeremy.memory.extract.lexicon import Lexicon, Pos, lexicon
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
_LONGEST_SENTENCE = 80  # Words. Tagging looks back over the sentence, so a longer one is cut.
_LATIN = re.compile(r"[A-Za-z][A-Za-z']*")
_ALTERNATIVES = re.compile(r"^(?!.*(?:不管|无论|不论)).*(?<![但可还就总于老要只])是[^,]+还是[^,]+$")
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
        return has(self.tokens, Pos.NOT) != self.marked("negative")

    @property
    def past(self) -> bool:
        return _is_past(self.tokens, self.words)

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
        course = any(key.endswith(tuple(marks["courses"])) for key in said)  # As 书法课.
        slot = course and (self.verb_is("changing") or self.marked("solely"))
        weekly = said & marks["chores"] or slot or self.verb_is("liking")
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
    for sentence in _sentences(text, now, words, known or {}):
        asks = _is_question(sentence, words)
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


def _sentences(
    text: str, now: datetime, words: Lexicon, known: Mapping[str, Kind]
) -> Iterator[list[Token]]:
    tagger = chinese if words.language == "zh" else english
    found = _times(text, now, words, Prefer.FUTURE)
    tokens = _tokens(text, found, words, known)
    past: dict[tuple[int, int], Mention] | None = None
    start = 0
    for at, token in enumerate(tokens, 1):
        if token.pos is not Pos.STOP and at < len(tokens) and at - start < _LONGEST_SENTENCE:
            continue
        sentence, start = tokens[start:at], at
        tagger.tag(sentence, known)
        if any(each.when for each in sentence) and _is_past(sentence, words):
            # "On Friday" is last Friday in a sentence about the past.
            past = past or {when.span: when for when in _times(text, now, words, Prefer.PAST)}
            for each in sentence:
                each.when = each.when and past.get(each.when.span, each.when)
        if content(sentence) or has(sentence, Pos.WH, Pos.ME, Pos.WE):
            yield sentence


def _times(text: str, now: datetime, words: Lexicon, prefer: Prefer) -> list[Mention]:
    return [when for when in find_times(text, words.language, now, prefer) if not when.is_now]


def _tokens(
    text: str, found: list[Mention], words: Lexicon, known: Mapping[str, Kind]
) -> list[Token]:
    people = [name for name, kind in known.items() if kind is Kind.PERSON]
    split = partial(chinese.split, names=people) if words.language == "zh" else english.split
    folded = fold_in_place(text).replace("’", "'")
    tokens, at = [], 0
    for when in found:
        start, end = when.span
        tokens += split(text[at:start], folded[at:start])
        lead = " " if text[start - 1 : start].isspace() else ""
        word = folded[start:end]
        tokens.append(Token(text[start:end], word, word, Pos.TIME, lead, when=when))
        at = end
    return tokens + split(text[at:], folded[at:])


def _is_past(tokens: Tokens, words: Lexicon) -> bool:
    if words.language == "zh":
        changed = says(tokens, words.spelt["change"] | words.spelt["coming"])
        over = says(tokens, words.spelt["past"]) or chinese.is_dated_back(tokens)
        return (over and not changed) or chinese.dates_a_deed(tokens)
    verbs = [token for token in tokens if token.pos in (*PREDICATES, Pos.AUX)]
    if not verbs or any(verb.key in words.marks["changing"] for verb in verbs[:2]):
        return False
    return english.is_past(verbs[0].word)


def _is_question(sentence: Tokens, words: Lexicon) -> bool:
    if sentence[-1].word == "?":
        return True
    if words.language == "zh":
        spelt = "".join(token.word for token in sentence)
        triples = zip(spelt, spelt[1:], spelt[2:], strict=False)
        either_or = any(a == c and b in "不没" for a, b, c in triples)
        requests = spelt.lstrip("请你").startswith("告诉我")
        either_or |= bool(_ALTERNATIVES.search(spelt))
        return (
            requests or either_or or has(sentence, Pos.WH) or says(sentence, words.spelt["asking"])
        )
    skipped = (Pos.FILLER, Pos.AND, Pos.COMMA)
    first, *rest = (
        t for t in sentence if t.pos not in skipped or t.word in words.spelt["indefinite"]
    )
    if first.pos is Pos.WH:  # But "when it rains, the cellar floods" asks nothing.
        return not (first.word == "when" and has(rest[:1], Pos.DET, *PRONOUNS))
    if first.word in words.spelt["asking"]:
        topic = [token for token in rest[1:] if token.word not in ("of", "about")][:1]
        definite = has(topic, Pos.ME, Pos.WE, Pos.NAME) or says(topic, frozenset({"the"}))
        definite = definite or has(rest[2:3], Pos.OF)
        # With a time, "remind me about the bins" sets a reminder.
        asked = has(topic, Pos.WH) or (definite and not has(rest, Pos.TIME))
        return has(rest[:1], Pos.ME, Pos.WE) and asked
    embedded = has(rest, Pos.WH) and any(
        t.key in words.marks["wondering"] for t in [first, *rest[:3]]
    )
    return (
        embedded
        or first.pos in (Pos.AUX, Pos.BE)
        or (first.pos is Pos.PREP and has(rest[:1], Pos.WH))
    )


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
    else:
        return same_sentence and previous.tokens[0].word in words.spelt["supposing"]
    return True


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
