"""Words with their parts of speech, and what can be asked of a run of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from jeremy.language import times
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.model import Kind

NOMINAL = frozenset({Pos.NOUN, Pos.NAME})
CONTENT = NOMINAL | {Pos.VERB, Pos.NUMBER}
PRONOUNS = frozenset({Pos.ME, Pos.WE, Pos.YOU, Pos.THEY, Pos.IT})
PREDICATES = frozenset({Pos.VERB, Pos.BE})
PAUSES = frozenset({Pos.COMMA, Pos.STOP})


@dataclass(slots=True, eq=False)
class Token:
    """A word, a listed phrase or a whole time expression. Only its tokenizer changes it."""

    text: str  # As it was said.
    word: str  # Folded.
    key: str
    pos: Pos
    lead: str = ""  # The space before it.
    kind: Kind | None = None  # Of a name, when that is known.
    when: times.Mention | None = None
    ahead: bool = False  # A time to come, in a sentence about the past.


Tokens = Sequence[Token]


def spell(tokens: Iterable[Token]) -> str:
    return "".join(token.lead + token.text for token in tokens).strip(" ,，")


def content(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.pos in CONTENT]


def keys(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset(token.key for token in tokens if token.pos in CONTENT)


def has(tokens: Iterable[Token], *wanted: Pos) -> bool:
    return any(token.pos in wanted for token in tokens)


def says(tokens: Iterable[Token], words: frozenset[str]) -> bool:
    """Whether one of these spellings is there."""
    return any(token.word in words for token in tokens)


def mark_pos(character: str) -> Pos:
    if character in ".!?;。\n":
        return Pos.STOP
    return Pos.COMMA if character in ",:" else Pos.FILLER
