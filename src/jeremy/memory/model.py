"""What memory holds. Records are the truth; nodes and facts are derived from their extractions."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, model_validator

MAX_CONTENT_CHARS = 20_000
MAX_LABEL_CHARS = 200


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _in_range(moment: datetime) -> datetime:
    if not 1000 <= moment.year < 9000:
        raise ValueError("the year must be from 1000 to 8999")
    return moment


Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16,32}$")]
Count = Annotated[int, Field(ge=0, le=10**9)]
Label = Annotated[str, Field(max_length=MAX_LABEL_CHARS)]
Content = Annotated[str, Field(max_length=MAX_CONTENT_CHARS), AfterValidator(_not_blank)]


class Shard(StrEnum):
    EPISODIC = "episodic"  # Something that happened or will.
    SEMANTIC = "semantic"  # Something that is so.
    PROCEDURAL = "procedural"  # How something is done.


class Kind(StrEnum):
    """A name that is given several kinds gets the first of them in this order."""

    PERSON = "Person"
    PLACE = "Place"
    EVENT = "Event"
    THING = "Thing"
    TOPIC = "Topic"


class Relation(StrEnum):
    KNOWS = "KNOWS"
    LOCATED_AT = "LOCATED_AT"
    PARTICIPATES_IN = "PARTICIPATES_IN"
    MENTIONS = "MENTIONS"
    HAPPENED_AT = "HAPPENED_AT"
    RELATES_TO = "RELATES_TO"


class Source(StrEnum):
    SAID = "said"
    API = "api"
    IMPORT = "import"
    SUMMARY = "summary"  # It goes when any memory of its conversation is forgotten.


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Period(_Stored):
    start: AwareDatetime
    end: AwareDatetime  # The first moment after it.


class Mention(_Stored):
    """A name in the user's words. Names that differ by case, article or 市 are one node."""

    name: str
    kind: Kind = Kind.TOPIC
    aliases: tuple[str, ...] = ()  # Other names that these words say are the same one.


HOUSEHOLD = Mention(name="household", kind=Kind.PERSON)  # "I", when nobody is named.


class Claim(_Stored):
    """One statement. Claims with the same subject, predicate and object support one fact."""

    subject: Mention
    relation: Relation = Relation.RELATES_TO
    predicate: str  # As "location", "likes" or "birthday".
    object: Mention | None = None
    value: str = ""  # The object in the user's words. It stands for it when there is no node.
    single: bool = False  # The subject has one at a time, so another closes this one.
    ended: bool = False  # It says that this no longer holds; with no object or value, that none do.


class Extraction(_Stored):
    """What was read from one memory's words."""

    shard: Shard = Shard.SEMANTIC
    mentions: tuple[Mention, ...] = ()  # Those in `claims` needn't be repeated.
    claims: tuple[Claim, ...] = ()
    period: Period | None = None  # When the thing spoken of happens, in real dates.


class Draft(_Stored):
    """Words to keep."""

    content: Content
    event: Label | None = None  # A short title, which becomes an Event node.
    shard: Shard | None = None
    speaker: Label | None = None
    private: bool = False
    for_guests: bool = False  # It may be told in guest mode.
    said_at: Annotated[datetime, AfterValidator(_in_range)] | None = None  # Naive is home time.
    conversation_id: Label | None = None
    ref: Annotated[str, Field(max_length=1000)] | None = None
    kept: bool = False  # The user asked for it to be remembered.
    source: Source = Source.SAID
    antecedent: Label | None = None  # The name that its "she" or "it" stands for.

    @model_validator(mode="after")
    def _has_an_owner(self) -> Self:
        if self.private and not (self.speaker or "").strip():
            raise ValueError("a private memory needs a speaker")
        if self.private and self.for_guests:
            raise ValueError("a private memory can't be for guests")
        return self


class Record(Draft):
    """Words that are kept, with what was read from them and how they have been used."""

    id: Id
    shard: Shard
    said_at: Annotated[AwareDatetime, AfterValidator(_in_range)]
    # Set if the clock was behind an earlier memory's time: the moment just after that one.
    sorts_at: AwareDatetime | None = None
    extraction: Extraction = Extraction()
    reading: Count = 0  # Which version of the tagger its extraction is from.
    enriched: bool = False  # The language model has had its look.
    uses: Count = 0  # Repeats and recalls.
    used_at: AwareDatetime | None = None
    faded: bool = False
    associations: dict[Id, Count] = Field(default_factory=dict)  # Times used with each other one.

    @property
    def order(self) -> tuple[datetime, str]:
        """Greater for what was told later, whatever the clock said."""
        return self.sorts_at or self.said_at, self.id


class Merge(_Stored):
    """The user's word that two nodes are one. It holds ids, so that no name outlives its memory."""

    keep: Id
    other: Id


class Tombstone(_Stored):
    """The id of a forgotten memory, which no backup, import or other Jeremy may bring back."""

    id: Id


Entry = Record | Merge | Tombstone


@dataclass(frozen=True)
class Listing:
    """Which memories to list. Each field that is set narrows it."""

    said: Period | None = None
    about: Period | None = None  # It overlaps the period that the words speak of.
    node_id: str | None = None
    conversation_id: str | None = None
    shard: Shard | None = None
    speaker: str | None = None


@dataclass(frozen=True)
class Node:
    id: str
    name: str
    kind: Kind
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fact:
    id: str
    subject: Node
    relation: Relation
    predicate: str
    object: Node | None
    value: str
    valid_from: datetime
    valid_to: datetime | None  # None while it holds.
    memory_ids: tuple[str, ...]  # The words that support it, oldest first.
    owner: str = ""  # The folded speaker of a private fact.


@dataclass(frozen=True)
class Hit:
    """A recalled memory. `score` only ranks; `words` and `meaning` say how good the match is."""

    record: Record
    score: float
    words: float  # The share of the query's words that it has, weighted by rarity: 0 to 1.
    meaning: float | None  # The cosine; None while there is no embedder for this language.
    current: bool = True  # False once every fact that it states has been closed.
    linked: bool = False  # The graph leads to it from the query or from a better match.


# Gets a draft whose `said_at` is set and in the home's zone, the known nodes that it names, and
# the region whose dates it has.
Extractor = Callable[[Draft, Sequence[Node], str | None], Extraction]


def new_id() -> str:
    """Ids sort in the order in which they were made."""
    return f"{time.time_ns():016x}{secrets.token_hex(4)}"
