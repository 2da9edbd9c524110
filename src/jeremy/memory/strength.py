"""Use strengthens a memory and ties it to those used with it. Disuse only lowers its rank."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta

from jeremy.memory.model import Record, Shard

MAX_ASSOCIATIONS = 8
_FRESH_FOR = {
    Shard.EPISODIC: timedelta(days=30),
    Shard.SEMANTIC: timedelta(days=180),
    Shard.PROCEDURAL: timedelta(days=180),
}
_KEPT_TIMES_LONGER = 4


def fades_at(record: Record) -> float:
    """When it fades if it isn't used. Each use buys as long again, and a plan waits for its day."""
    about = record.extraction.period
    moments = (record.said_at, record.used_at, about.end if about else None)
    last = max(moment.timestamp() for moment in moments if moment)
    spans = (1 + record.uses) * (_KEPT_TIMES_LONGER if record.kept else 1)
    return last + spans * _FRESH_FOR[record.shard].total_seconds()


def strengthened(record: Record, now: datetime, beside: Iterable[str] = ()) -> Record:
    ties = Counter(dict.fromkeys((other for other in beside if other != record.id), 1))
    ties.update(record.associations)  # Second, so that a new tie wins over an equal old one.
    return record.model_copy(
        update={
            "uses": record.uses + 1,
            "used_at": now,
            "faded": False,
            "associations": dict(ties.most_common(MAX_ASSOCIATIONS)),
        }
    )
