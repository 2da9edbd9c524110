"""Cuts a sentence into clauses that each have all that they need to be read alone.

"Are the kitchen and bedroom lights on?" is two clauses, and "and the office?" is completed from the
question before it.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from jeremy.home.names import Names
from jeremy.home.names.index import Index
from jeremy.home.names.vocabulary import BOOK as NAMES
from jeremy.language.lexicon import expand
from jeremy.language.numbers import parse_number
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.tokens import Phrases, Token, Tokens, bare_words, scan, vocabulary

SUBJECT = ("name", "unknown")
PREDICATE = ("state", "quantity", "detail", "direction", "bound", "number", "unit", "status")
_MANNER = ("ask", "verb", "past", "comparative", "superlative", "average")
_WHETHER = Token((), ("ask:whether",))


@lru_cache(maxsize=1)
def _name_table(index: Index) -> Phrases:
    """Names are taken whole, so that "Power Strip" asks nothing about power."""
    common = [
        phrase
        for language in LANGUAGES
        for terms, templates in NAMES.data(language)["words"].items()
        if not terms.isdigit()
        for phrase in (terms, *expand(templates))
    ]
    # A command can call the music "what's playing", which here is a question.
    asking = [vocabulary("questions", language) for language in LANGUAGES]
    common = [phrase for phrase in common if not scan(phrase, *asking).has("ask")]
    names = [*common, *(" ".join(words) for words in index.spellings)]
    return dict.fromkeys(map(bare_words, names), ("name",))


def read_tokens(text: str, language: str, names: Names) -> Tokens:
    """The sentence's phrases, with those that can mean two things settled by their neighbours."""
    tokens = scan(text, vocabulary("questions", language), _name_table(names.index))
    row = list(tokens.without("format", "article"))
    articled = {id(token) for token, after in pairwise(tokens.row) if after.has("article")}
    if row and row[0].has("verb"):
        row[0] = replace(row[0], tags=tuple(tag for tag in row[0].tags if tag != "not"))
    if row and row[-1].has("final"):
        row[-1] = _WHETHER
    for place, token in enumerate(row):
        if token.has("preposition") and _is_preposition(row, place, names, id(token) in articled):
            row[place] = Token(token.words, ("filler",))
        elif token.has("unknown") and _is_amount(row, place):
            value = parse_number(Tokens((token,)).text, language)
            row[place] = token if value is None else Token(token.words, (f"number:{value}",))
    return Tokens(tuple(row))


def _is_preposition(row: list[Token], place: int, names: Names, before_article: bool) -> bool:
    """The "on" of "on the balcony" and of "the battery on my phone", but not of "on upstairs"."""
    after = Tokens(tuple(row[place + 1 : place + 2]))
    if not after.has(*SUBJECT):
        return False
    others = Tokens((*row[:place], *row[place + 1 :]))
    return others.has(*PREDICATE) or (
        before_article
        and others.without("ask", "verb", "filler").row[:1] != after.row
        and names.place(after.text) is not None
    )


def _is_amount(row: list[Token], place: int) -> bool:
    """The 2 of "above 2", not of "bedroom 2"."""
    before, after = Tokens(tuple(row[:place])), Tokens(tuple(row[place + 1 : place + 2]))
    leads = Tokens(before.without("filler").row[-1:])
    return leads.has("bound", "unit", "than", "setting", "direction") or after.has("unit", "bound")


def split_clauses(tokens: Tokens, names: Names) -> list[Tokens]:
    # "Is it on or off?" offers a choice, and joins nothing.
    row = tokens.without("filler", "verb").row
    for before, token, after in zip(row, row[1:], row[2:], strict=False):
        if token.has("or") and before.has("state", "direction") and after.has("state", "direction"):
            return [tokens.without("or").tagged("choice")]
    if tokens.has("number"):
        return [complete(p, tokens, names) for p in tokens.without("than").split("and", "or")]
    pieces = tokens.split("and", "or", "than")
    for place, piece in enumerate(pieces):
        for other in (*reversed(pieces[:place]), *pieces[place + 1 :]):
            piece = complete(piece, other, names)
        pieces[place] = piece
    return [
        piece for piece in pieces if piece.has(*SUBJECT, *PREDICATE, "kind", "place", "pronoun")
    ]


def complete(clause: Tokens, other: Tokens, names: Names) -> Tokens:
    """The clause, with whatever it leaves unsaid taken from the other."""
    inner = _inside_names(other)
    has_subject = clause.has(*SUBJECT, "place", "pronoun", "kind", "vague", "room")
    only_place = _is_place(clause, names)
    if not clause.has("ask", "verb"):
        clause += _keep(other, *_MANNER)
    if not clause.has(*PREDICATE):
        clause += _keep(other, *PREDICATE, "kind", "not", "setting")
    if not clause.has("quantity", "state") and (only_place or clause.has("direction")):
        clause += _keep(other + inner, "quantity")
    subject = other.only(*SUBJECT)
    if only_place:
        kind = names.resolve(subject.text, fuzzy=False).kind if subject else None
        clause += [Token((kind,))] if kind else []
        clause += _keep(other, "any", "every", "kind")
    elif not has_subject:
        # The humidity that goes with "Office Temperature" is the office's.
        clause += inner.without("quantity") if inner.has("quantity") else subject
        clause += _keep(other, "place", "pronoun", "kind", "vague", "room", "any", "every")
    return clause


def _keep(tokens: Tokens, *wanted: str) -> list[Token]:
    """These meanings alone: "how warm" can lend its "how" without its "warm"."""
    return [
        Token(token.words, tuple(tag for tag in token.tags if tag.partition(":")[0] in wanted))
        for token in tokens.only(*wanted)
    ]


def _inside_names(tokens: Tokens) -> Tokens:
    tables = [vocabulary("questions", language) for language in LANGUAGES]
    return scan(tokens.only("name").text, *tables).only("quantity", "place", "unknown")


def _is_place(clause: Tokens, names: Names) -> bool:
    subject = clause.only(*SUBJECT)
    return names.place(subject.text) is not None if subject else clause.has("place")
