"""The origin of words that are drawn from memories."""

from collections.abc import Iterable

from jeremy.core.reply import Origin
from jeremy.memory.model import Record
from jeremy.memory.words import owner_of, person_key


def origin_of(records: Iterable[Record]) -> Origin:
    """Give it every memory that the words tell, quote or name."""
    owners = {record.id: owner_of(record) for record in records}
    return Origin(frozenset(owners), bool(owners), frozenset(filter(None, owners.values())))


def confided_by(speaker: str | None) -> Origin:
    """Of words that were said in confidence. With no speaker they are nobody's, and aren't kept."""
    return Origin(household=True, owners=frozenset({person_key(speaker)}))
