"""Which words of a memory account for which words of a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from jeremy.memory.extract.assertions import places
from jeremy.memory.extract.clauses import is_person
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.tokens import CONTENT, NOMINAL, Token, Tokens, content, has, keys
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.query import Ask, Query
from jeremy.skills.memory.who import is_same_name

# How well a word is accounted for.
SAME, KINDRED, NEARBY, EXCUSED = 1.0, 0.85, 0.7, 0.5
Likeness = Mapping[tuple[str, str], float]  # The cosine of a question's word and a memory's.


@dataclass
class Coverage:
    query: Query
    memo: Memo
    weights: dict[Token, float] = field(default_factory=dict)  # By the question's word.
    echoed: set[Token] = field(default_factory=set)  # The memory's words that the question has.
    used: set[Token] = field(default_factory=set)  # Those, and any that stand for one.

    @property
    def missing(self) -> list[Token]:
        return [term for term in self.query.terms if term not in self.weights]

    @property
    def news(self) -> list[Token]:
        """What the memory says that the question didn't."""
        asked = keys((*self.query.terms, *self.query.loose))
        # 降压药 says more than the 药 that it echoes.
        longer = [t for t in self.echoed if t.key not in asked and t.key.endswith(tuple(asked))]
        return [t for t in content(self.memo.tokens) if t not in self.echoed or t in longer]

    @property
    def score(self) -> float:
        terms = self.query.terms
        firm = sum(self.weights.get(term, 0) for term in terms) / len(terms) if terms else 1
        extra = sum(term in self.weights for term in self.query.loose)
        unasked = sum(token not in self.used for token in content(self.memo.topic))
        return firm + 0.1 * min(extra, 2) - 0.02 * unasked


def cover(query: Query, memo: Memo) -> Coverage:
    found = Coverage(query, memo)
    own = content(memo.tokens)
    asked = "".join(token.word for token in query.tokens)
    beside = [
        t
        for clause in memo.clause.passage
        if clause is not memo.clause
        for t in content(clause.tokens)
    ]
    for term in (*query.terms, *query.loose):
        # 户号 may be one word of the memory and two of the question.
        whole = [t for t in own if not t.word.isascii() and term.word in t.word and t.word in asked]
        if same := _same(term, own, query.words) or whole:
            found.echoed.update(same)
            found.used.update(same)
            found.weights[term] = SAME
        elif named := [t for t, others in memo.aliases.items() if _describes(term, others, query)]:
            found.used.update(named)
            found.weights[term] = SAME
        elif _is_the_speaker(term, memo):
            found.used.update(token for token in memo.tokens if token.pos is Pos.ME)
            found.weights[term] = SAME
        elif kindred := [
            t for t in own if stands_for(t, term, query.words) and not _is_of_another(t, term, memo)
        ]:
            found.used.update(kindred)
            found.weights[term] = KINDRED
        elif _same(term, memo.owners, query.words) and _asks_through(term, query):
            found.weights[term] = KINDRED
        elif _same(term, beside, query.words) and not _is_own_predicate(term, found):
            found.weights[term] = NEARBY
    for term in found.missing:
        if _is_excused(term, found):
            found.weights[term] = EXCUSED
    return found


def _is_the_speaker(term: Token, memo: Memo) -> bool:
    somebody = term.pos is Pos.NAME or is_person(term, memo.clause.words)  # As 爷爷.
    named = somebody and is_same_name(term.word, memo.speaker)
    return named and has(memo.tokens, Pos.ME, Pos.WE)


def _describes(term: Token, aliases: Tokens, query: Query) -> bool:
    """Niall is "Dara's husband", so he answers for Dara only beside the word husband."""
    linked = [token for token in aliases if token.pos is not Pos.OF]
    roles = (
        role
        for owner, role in pairwise(linked)
        if owner.key == term.key and role.pos is Pos.NOUN and is_person(role, query.words)
        if is_person(owner, query.words)
    )
    # That Tom is a nurse doesn't make all that he does a matter of work.
    denotes = term.pos is not Pos.VERB and term.key not in query.words.marks["working"]
    named = _same(term, aliases, query.words) or (
        denotes and any(stands_for(t, term, query.words) for t in aliases if t.pos is Pos.NOUN)
    )
    return bool(named) and all(
        any(role.key == each.key or stands_for(role, each, query.words) for each in query.terms)
        for role in roles
    )


def _asks_through(term: Token, query: Query) -> bool:
    """The brother of "my brother's wife" only leads to who is asked about."""
    return term in query.people[:-1]


def _is_of_another(token: Token, term: Token, memo: Memo) -> bool:
    """Only "Tom is a dentist" says what somebody does, and only "I parked" is about the car."""
    clause = memo.clause
    if term.key in clause.words.marks["working"] and token.pos is Pos.NOUN:
        return token in memo.topic or not (clause.copular or clause.verb_is("serving"))
    implied = token is clause.verb and clause.verb_is("placing") and term.pos is Pos.NOUN
    return implied and not clause.verb_is("living") and memo.topic is not clause.subject


def _is_own_predicate(term: Token, found: Coverage) -> bool:
    """In "Anna lives alone and works in Leeds", Leeds isn't where she lives."""
    verbs = keys(clause.verb for clause in found.memo.clause.passage if clause.verb)
    return (
        found.query.ask in (Ask.WHERE, Ask.WHAT)
        and term.key in verbs
        and not found.memo.clause.copular
    )


def _same(term: Token, tokens: Tokens, words: Lexicon) -> list[Token]:
    if same := [token for token in tokens if token.key == term.key or token.word == term.word]:
        return same
    if term.word.isascii():
        return [token for token in tokens if term.word in token.word.replace("-", " ").split()]
    # The segmenter cuts the same characters differently in different sentences.
    if len(term.key) == 1:
        return [
            t
            for t in tokens
            if t.word.endswith(term.key) and not words.lists(t.word) and t.pos is not Pos.NAME
        ]
    start = "".join(token.word for token in tokens).find(
        term.word if words.lists(term.word) else term.key
    )
    same, at = [], 0
    for token in tokens if start >= 0 else ():
        if at < start + len(term.key) and at + len(token.word) > start:
            same.append(token)
        at += len(token.word)
    return same


def stands_for(token: Token, term: Token, words: Lexicon) -> bool:
    """Tea for "drink", and "went" for "travelled"."""
    if token.word in words.regions.get(term.word, ()):
        return True
    if term.pos is Pos.NAME:
        return False
    if _abbreviates(token.word, term.word) or _abbreviates(term.word, token.word):
        return True
    if term.pos is Pos.VERB and words.stem(token.word.removesuffix("er")) == words.stem(term.word):
        return True  # A cleaner cleans.
    hints = words.hints.get(term.key, frozenset())
    if token.pos is Pos.NAME and not words.spells(token.word):
        return False
    if (
        not token.word.isascii()
        and token.word.endswith((*hints, *words.spellings.get(term.key, ())))
        and not words.lists(token.word)
    ):
        return True
    kinds = words.kinds_of(token.key) | words.kinds_of(words.key(token.word))
    members = words.kinds.get(term.key, ()) if not token.word.isascii() else ()
    if any(token.word.startswith(member) for member in members if len(member) > 1):
        return True
    return term.key in kinds or token.key in hints or not kinds.isdisjoint(hints - {term.key})


def _abbreviates(short: str, full: str) -> bool:
    """Chinese keeps a character of each half: 车险 for 汽车保险."""
    halves = len(short) == 2 and len(full) == 4 and not full.isascii()
    return halves and short[0] in full[:2] and short[1] in full[2:]


def _is_implied(verb: Token, found: Coverage) -> bool:
    """A gate opens with its code, a meter is read where it is, and "until" says when it ends."""
    query, memo, marks = found.query, found.memo, found.query.words.marks
    if query.ask is Ask.HOW:
        enters = verb.key in marks["entering"] or not query.words.lists(verb.word)
        return enters and bool(keys(memo.topic) & marks["secrets"])
    if query.ask is Ask.WHERE:
        asked = not found.echoed.isdisjoint(memo.topic[-1:])
        return verb.key in marks["consulting"] and memo.clause.copular and asked
    return query.ask is Ask.WHEN and verb.key in marks["ending"] and memo.clause.marked("until")


def _is_excused(term: Token, found: Coverage) -> bool:
    """Whether the memory answers although it has no such word."""
    query, memo = found.query, found.memo
    clause, marks = memo.clause, query.words.marks
    news = [token for token in found.news if token is not clause.verb]
    if term.key in marks["aging"] or term.key in marks["costing"]:
        bare = clause.copular and has(news, Pos.NUMBER) and not keys(news) & marks["sizes"]
        of_person = bool(query.people) or not content(memo.topic)
        return (
            bare
            and (term.key in marks["aging"]) == of_person
            and (not of_person or not has(news, Pos.NOUN))
        )
    if query.ask is Ask.HOW and term.key in marks["liking"]:
        return clause.verb_is("light") and has(found.echoed, Pos.NOUN)  # "I take my coffee black."
    if term.pos is Pos.VERB and _is_implied(term, found):
        return True
    if term.key in marks["working"] and clause.copular and has(clause.tokens[-1:], Pos.OF):
        return has(clause.rest[:1], Pos.VERB)  # 他是开出租车的
    if term.key in marks["working"] and clause.verb_is("serving") and not clause.dates:
        return bool(places(clause)) and not clause.past  # 他在深圳做软件开发
    if term.word == "姓":
        return any(t.pos is Pos.NAME and t.word[0] in query.words.data["surnames"] for t in news)
    if term is query.wanted:
        # "What car does Tom drive?" "Tom drives a Volvo": the verb says what kind of thing it is.
        verb = clause.verb if clause.verb in found.used and not clause.verb_is("liking") else None
        other_kind = any(
            query.words.kinds_of(token.key)
            for token in news
            if token not in found.used and token not in memo.topic
        )
        # The verb says nothing of the kind if another thing is what does it.
        anothers = any(t.pos is Pos.NOUN and t not in found.used for t in memo.topic[-1:])
        closed = term.key in marks["closed_kinds"]
        return verb is not None and not (closed or other_kind or (anothers and not query.people))
    if term.pos is Pos.VERB and query.ask is Ask.WHEN and term.key not in marks["firm"]:
        # "When does the party start?" "The party is at seven."
        light = clause.verb_is("light") and not clause.verb_is("leaving")
        plain = clause.copular or light or clause.verb_is("changing")
        return plain and any(
            t in found.echoed and t.key not in query.words.people
            for t in memo.topic
            if t.pos is Pos.NOUN
        )
    return False


def pairs_to_compare(found: Coverage) -> list[tuple[Token, Token]]:
    """For a memory that lacks one word of the question: that word, with each that might mean it."""
    if len(found.missing) != 1 or (term := found.missing[0]).pos in (Pos.NAME, Pos.NUMBER):
        return []
    words = found.query.words
    if term.pos is Pos.NOUN and keys(found.echoed) & words.marks["secrets"]:
        return []  # Two services are near in meaning, and their passwords differ.
    if any(
        contrasts(term, t, words)
        for t in found.memo.topic
        if t.pos is Pos.NOUN and t not in found.used
    ):
        return []  # A favourite author is no favourite film.
    return [
        (term, token)
        for token in found.news
        if token not in found.used
        and token.word not in words.spelt["titles"]
        and token.pos in CONTENT - {Pos.NUMBER}
        and _has_a_meaning(term)
        and _has_a_meaning(token)
        and not contrasts(term, token, words)
    ]


def _has_a_meaning(token: Token) -> bool:
    """To the embedder, a Chinese name or a lone character is near everything."""
    return token.word.isascii() or (len(token.word) > 1 and token.pos is not Pos.NAME)


def contrasts(term: Token, token: Token, words: Lexicon) -> bool:
    """Sister and brother are near in meaning, yet one can't answer for the other."""
    if words.kinds_of(term.key) & words.kinds_of(token.key):
        return True
    return (
        words.lists(term.word)
        and words.lists(token.word)
        and (term.pos in NOMINAL) == (token.pos in NOMINAL)
    )
