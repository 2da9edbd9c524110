"""A question, read as the words that an answer must account for and the kind that it must add."""

from dataclasses import dataclass, replace
from enum import StrEnum

from jeremy.memory.extract import period_of
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, Tokens, content, has, keys, says, spell
from jeremy.memory.model import Period


class Ask(StrEnum):
    WHAT = "what"
    WHERE = "where"
    WHEN = "when"
    WHO = "who"
    NUMBER = "number"
    HOW = "how"
    WHY = "why"
    WHETHER = "whether"


@dataclass(frozen=True)
class Query:
    clause: Clause
    tokens: Tokens  # Without "do you remember", and with "it" or "her" filled in.
    ask: Ask
    terms: Tokens  # An answer has these words, or words that stand for them.
    loose: Tokens  # An answer may have these.
    wanted: Token | None = None  # The "car" of "what car does Tom drive?"
    me: bool = False  # It is about the asker.
    period: Period | None = None
    earlier: bool = False  # It asks what held before the present fact.
    advice: bool = False
    naming: bool = False  # It asks for a name.
    learned: bool = False  # It asks when something was said.
    clue: Token | None = None  # The "travelled" of "the person I travelled with".

    @property
    def words(self) -> Lexicon:
        return self.clause.words

    @property
    def people(self) -> list[Token]:
        return [token for token in self.terms if is_person(token, self.words)]


def read_query(clause: Clause, antecedent: Tokens = ()) -> Query:
    """`antecedent` is what was last spoken of."""
    words, marks = clause.words, clause.words.marks
    unframed = _unframed(clause.tokens, words)
    tokens = _without_the_change(_without_report(unframed, words), clause)
    tokens = _resolved(tokens, antecedent, words)
    ask, wanted = _ask(tokens, words, framed=len(unframed) < len(clause.tokens))
    earlier = [t for at, t in enumerate(tokens) if _looks_back(tokens, at, words)]
    head, clue = _description(tokens, words)
    asked = [t for t in content(tokens) if t not in earlier and t.key not in marks["anybody"]]
    asked += _implied(tokens, words)
    naming = ask is not Ask.WHETHER and any(
        t.key in marks["naming"] for t in asked if t.word != "call"
    )
    advice = (
        ask in (Ask.WHAT, Ask.WHERE, Ask.WHETHER) and not clause.past and clause.marked("advice")
    )
    if wanted and wanted.key in marks["whereabouts"]:
        ask = Ask.WHERE
    if ask is Ask.WHAT and keys(asked[:1]) & marks["addresses"] and has(asked, Pos.NAME):
        ask, asked = Ask.WHERE, asked[1:]  # "What's the address of Little Acorns?"
    optional = marks["light"] | (marks["whereabouts"] if ask is Ask.WHERE else frozenset())
    if ask is Ask.WHO and clause.dates:
        optional |= marks["meeting"]
    if ask is Ask.NUMBER:  # The 一个月 of 房贷一个月多少钱 is a rate.
        optional |= keys(t for t in asked if t.pos is Pos.NUMBER and t.word.startswith("一"))
    terms = [t for t in asked if t.pos is Pos.NAME or (t.key not in optional and t is not head)]
    query = Query(
        clause=clause,
        tokens=tokens,
        ask=ask,
        terms=terms,
        loose=[token for token in asked if token not in terms],
        wanted=wanted,
        me=has(tokens, Pos.ME, Pos.WE),
        period=period_of(clause),
        earlier=bool(earlier),
        advice=advice,
        naming=naming,
        learned=ask is Ask.WHEN and len(_without_report(unframed, words)) < len(unframed),
        clue=clue,
    )
    return _firmed(query)


def _firmed(query: Query) -> Query:
    """In "what does Tom have?" the light verb is all that is asked, so it has to be met."""
    marks = query.words.marks
    if len(query.terms) > len(query.people) or query.period or query.advice or query.naming:
        return query
    vague = marks["telling"] | marks["wondering"] | marks["whereabouts"] | marks["vague"]
    if query.ask is Ask.WHERE:
        vague |= marks["placing"] - marks["going"]
    firm = [token for token in query.loose if token.key not in vague]
    return replace(
        query, terms=[*query.terms, *firm], loose=[t for t in query.loose if t not in firm]
    )


def _unframed(tokens: Tokens, words: Lexicon) -> Tokens:
    """Drop "do you remember", "tell me" and 你还记得."""
    framing = words.marks["wondering"] | words.marks["framing"]
    if says(tokens[:1], words.spelt["asking"]) and has(tokens[1:2], Pos.ME, Pos.WE):
        return tokens[2:]
    for at, token in enumerate(tokens):
        if token.pos is Pos.WH:
            break
        if token.key in framing and not has(tokens[:at], Pos.NAME, Pos.THEY):
            addressed = token.key in words.marks["framing"] and has(
                tokens[at + 1 : at + 2], Pos.ME, Pos.WE
            )
            return tokens[at + 1 + addressed :]
        if token.pos in NOMINAL:
            break
    return tokens


def _without_report(tokens: Tokens, words: Lexicon) -> Tokens:
    """Drop the "I say" of "where did I say the key was?"."""
    for at, token in enumerate(tokens):
        if token.key in words.marks["telling"] and not has(tokens[max(at - 1, 0) : at], Pos.NAME):
            teller = next((t for t in tokens[:at] if t.pos in (Pos.ME, Pos.WE)), None)
            if teller and not content(tokens[tokens.index(teller) : at]):
                return [t for t in tokens if t not in (teller, token) and t.pos is not Pos.YOU]
    return tokens


def _without_the_change(tokens: Tokens, clause: Clause) -> Tokens:
    """ "Before we switched" and "before the raise" ask what "before" alone does."""
    words = clause.words
    for at, token in enumerate(tokens):
        if token.pos is Pos.PREP and token.word in words.spelt["earlier"] and clause.past:
            after = content(tokens[at + 1 :])
            changed = keys(after) & words.marks["changing"] or says(after, words.spelt["adjusting"])
            if changed or (after and all(each.pos is Pos.NAME for each in after)):
                return tokens[: at + 1]
    return tokens


def needs_antecedent(clause: Clause) -> bool:
    tokens = _unframed(clause.tokens, clause.words)
    return _pronoun(tokens, clause.words) is not None or not _names_something(tokens, clause.words)


def _names_something(tokens: Tokens, words: Lexicon) -> bool:
    """Chinese leaves the pronoun out: 以前放在哪."""
    nouns = keys(token for token in tokens if token.pos in NOMINAL) - words.marks["light"]
    return bool(nouns) or has(tokens, Pos.ME, Pos.WE, Pos.TIME, Pos.YOU)


def _pronoun(tokens: Tokens, words: Lexicon) -> Token | None:
    somebody = next((token for token in tokens if token.pos is Pos.THEY), None)
    if somebody and not any(is_person(token, words) for token in tokens):
        return somebody
    attributes = words.marks["light"] | words.marks["closed_kinds"] | words.marks["sizes"]
    if keys(token for token in tokens if token.pos in NOMINAL) - attributes:
        return None
    return next((t for t in tokens if t.pos is Pos.IT and t.word != "there"), None)


def _resolved(tokens: Tokens, antecedent: Tokens, words: Lexicon) -> Tokens:
    if not antecedent:
        return tokens
    pronoun = _pronoun(tokens, words)
    if pronoun is None:
        return tokens if _names_something(tokens, words) else [*antecedent, *tokens]
    people = [at for at, token in enumerate(antecedent) if is_person(token, words)]
    if pronoun.pos is Pos.THEY and people:
        antecedent = antecedent[: people[-1] + 1]  # The "Anna" of "Anna's birthday".
    elif pronoun.pos is Pos.THEY and pronoun.word not in words.spelt["plural"]:
        return tokens
    at = tokens.index(pronoun)
    return [*tokens[:at], *antecedent, *tokens[at + 1 :]]


def _ask(tokens: Tokens, words: Lexicon, *, framed: bool) -> tuple[Ask, Token | None]:
    at = next((at for at, token in enumerate(tokens) if token.pos is Pos.WH), None)
    if at is None:
        return (Ask.WHAT if framed and not has(tokens, Pos.BE, Pos.VERB) else Ask.WHETHER), None
    ask = Ask(words.asks.get(tokens[at].word, "what"))
    following = [token for token in tokens[at + 1 :] if token.pos is not Pos.FILLER]
    if ask is Ask.HOW and keys(following[:1]) & words.marks["sizes"]:
        return Ask.NUMBER, None
    if ask is Ask.WHAT and not has(following[:1], Pos.BE, Pos.AUX):
        nouns = following[
            : next((i for i, t in enumerate(following) if t.pos is not Pos.NOUN), None)
        ]
        firm = [t for t in nouns if t.key not in words.marks["light"] - words.marks["whereabouts"]]
        return ask, firm[-1] if firm else None
    return ask, None


def _implied(tokens: Tokens, words: Lexicon) -> list[Token]:
    """几岁 asks about 岁, and "what does Tom do?" about work."""
    said = spell(token for token in tokens if token.pos not in (Pos.STOP, Pos.FILLER))
    ending = tuple(f" {end}" if end.isascii() else end for end in words.data["occupation"])
    if said.endswith(ending) and not any(
        token.word in words.spelt["advice"] | words.spelt["able"] | words.spelt["past"]
        or token.word == "to"
        for token in tokens
    ):
        work = min(words.marks["working"])
        return [Token(work, work, work, Pos.NOUN)]
    things = (t for t in tokens if t.pos is Pos.NOUN and not is_person(t, words))
    if keys(tokens) & words.marks["sizes"] or (says(tokens, frozenset({"多大"})) and any(things)):
        return []
    implied = (words.data.get("implies", {}).get(token.word) for token in tokens)
    return [Token(word, word, words.key(word), Pos.NOUN) for word in implied if word]


def _looks_back(tokens: Tokens, at: int, words: Lexicon) -> bool:
    """ "Where was it before?" does; "before bed" and "how old" don't."""
    if tokens[at].word not in words.spelt["earlier"]:
        return False
    if tokens[at].pos is Pos.PREP:
        return not has(tokens[at + 1 :], Pos.NOUN, Pos.VERB, Pos.TIME)
    return tokens[at].pos is not Pos.NOUN or has(tokens[at + 1 : at + 2], Pos.NOUN, Pos.OF)


def _description(tokens: Tokens, words: Lexicon) -> tuple[Token | None, Token | None]:
    """The noun that a relative clause describes, and that clause's most telling word."""
    for at, head in enumerate(tokens):
        if head.pos is not Pos.NOUN or at < 2:
            continue
        if words.language == "zh":
            said = content(tokens[:at])
            relates = has(said, Pos.VERB) or head.key in words.marks["anybody"]
            describes = relates and has(tokens[max(at - 3, 0) : at], Pos.OF)
            # 我喜欢的电影是什么 asks for the film itself, and so does 用的哪家宽带.
            itself = has(tokens[at - 1 : at], Pos.WH) or [
                (token.pos, words.asks.get(token.word)) for token in tokens[at + 1 : at + 3]
            ] == [(Pos.BE, None), (Pos.WH, None)]
            itself = itself or has(tokens[max(at - 3, 0) : at - 1], Pos.WH)  # 喝什么牌子的奶粉
            clues = said[::-1] if describes and not itself else []
        else:
            after = tokens[at + 1 : at + 2]
            opens = has(after, Pos.ME, Pos.WE, Pos.NAME) or says(after, words.spelt["relative"])
            describes = opens and has(tokens[max(at - 2, 0) : at], Pos.DET, Pos.IT)
            clues = content(tokens[at + 1 :]) if describes else []
        if clues:
            return head, clues[0]
    return None, None


def is_personal(query: Query, known_people: frozenset[str]) -> bool:
    """Whether only this household could know the answer, so that a model would invent one."""
    words, tokens, marks = query.words, query.tokens, query.words.marks
    asked = keys(tokens)
    if (
        query.advice
        or query.ask in (Ask.HOW, Ask.WHY)
        or has(tokens, Pos.YOU)
        or (asked & marks["devices"] and not asked & marks["single_nouns"])
    ):
        return False
    names = [token for token in tokens if token.pos is Pos.NAME]
    if any(token.word in known_people for token in names):
        return True
    if query.me:
        somebody = query.people and not says(tokens, words.spelt["any_one"])
        if says(tokens, words.spelt["possessive"]) or somebody:
            return True
        # "Why do we dream?" and "what helps us sleep?" are about everybody.
        everybody = not has(tokens, Pos.ME) and query.ask is not Ask.WHERE and not query.clause.past
        return not (says(tokens, words.spelt["able"]) or (everybody and query.period is None))
    private = asked & (marks["single_nouns"] | words.events | marks["homely"])
    if names:
        # A lone first name is a neighbour's, and a famous one is asked about in other ways.
        return (
            len(names) == 1
            and bool(query.people)
            and bool(asked & marks["homely"])
            and not query.clause.past
        )
    if has(tokens, Pos.THEY):
        return bool(private)
    definite = words.language == "zh" or any(token.word == "the" for token in tokens)
    if not definite or says(tokens, words.spelt["worldly"]):
        return False
    placed = (
        query.ask is Ask.WHERE
        and not keys(t for t in query.terms if t.pos is Pos.VERB) - marks["placing"]
    )
    timed = query.ask is Ask.WHEN and bool(query.people or asked & words.events)
    homely = marks["homely"] if query.people else marks["secrets"] | marks["chores"]
    return (
        placed or timed or query.earlier or bool(asked & homely) or bool(query.people and private)
    )
