"""Gives memories that an earlier tagger read the present one's graph, a few at a time.

It goes through the rows in the order of storing, so it also reaches what an old export, a backup
or Neo4j brings later, and carries on where it was after a restart.
"""

from collections.abc import Callable, Sequence

from jeremy.memory.library import Library
from jeremy.memory.model import Extraction, Kind, Mention, Node, Record, Source
from jeremy.memory.tagging import READING, antecedent
from jeremy.memory.words import name_id, name_key, owner_of

_PLACE = f"reread {READING}"
_AT_ONCE = 25  # A turn may have to wait for one batch.

Read = Callable[[Record, Sequence[Node]], Extraction]


def is_owed(library: Library) -> bool:
    return bool(library.store.after(_place(library), 1))


def reread_some(library: Library, read: Read) -> None:
    """Call it inside a transaction."""
    store = library.store
    if not (records := store.after(_place(library), _AT_ONCE)):
        return
    merged = store.graph.merged_names()
    library.replace(
        {
            n: (record, _reread(record, library, read, merged))
            for n, record in records.items()
            if record.reading < READING and record.source is not Source.SUMMARY
        }
    )
    store.set_meta(_PLACE, str(max(records)))


def _place(library: Library) -> int:
    return int(library.store.meta(_PLACE) or 0)


def _reread(record: Record, library: Library, read: Read, merged: set[str]) -> Record:
    """Its dates and shard stay, since the home's zone or region may have changed since."""
    old = record.extraction
    record = record.model_copy(update={"antecedent": record.antecedent or _antecedent(record)})
    # Other known names may be the earlier tagger's fragments.
    known = [
        node
        for node in library.named(record.content, owner_of(record))
        if node.id in merged or name_key(node.name) in library.index.people
    ]
    new = read(record, known)
    # What the user has joined stays joined, whether or not the tagger finds those names.
    found = {name_id(each.name) for each in new.mentions}
    stated = [
        each
        for each in dict.fromkeys(_mentions(old))
        if each.aliases or name_id(each.name) in merged - found
    ]
    extraction = old.model_copy(update={"mentions": (*new.mentions, *stated), "claims": new.claims})
    update = {"extraction": extraction, "reading": READING, "enriched": False}
    return record.model_copy(update=update)


def _antecedent(record: Record) -> str | None:
    """The first tagger kept no antecedent, but made it the subject of the memory's facts."""
    words = name_key(record.content)
    unsaid = [
        Mention(name=claim.subject.name, kind=claim.subject.kind)
        for claim in record.extraction.claims
        if name_key(claim.subject.name) not in words and claim.subject.kind is not Kind.EVENT
    ]
    if not unsaid:
        return None
    before = record.model_copy(update={"extraction": Extraction(mentions=tuple(unsaid))})
    return antecedent(record.content, before)


def _mentions(read: Extraction) -> list[Mention]:
    claimed = (each for claim in read.claims for each in (claim.subject, claim.object) if each)
    return [*read.mentions, *claimed]
