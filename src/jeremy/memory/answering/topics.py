"""Finds all that was said of a person or thing. It goes by names and words, as forgetting must."""

import asyncio

from jeremy.language.text import detect
from jeremy.memory.answering.model import Question
from jeremy.memory.answering.pronouns import with_antecedent, with_speaker
from jeremy.memory.answering.retelling import is_anothers
from jeremy.memory.answering.search import MAX_QUESTION_CHARS
from jeremy.memory.index import text_of
from jeremy.memory.model import Record, Source
from jeremy.memory.reader import Reader
from jeremy.memory.words import has_cue, terms

_FEW = 24
_MANY = 500


async def speaking_of(memory: Reader, question: Question, *, every: bool) -> list[Record]:
    """Newest first."""
    topic, limit = question.text[:MAX_QUESTION_CHARS], _MANY if every else _FEW
    topic = with_antecedent(topic, detect(topic, "en"), question.antecedent)
    viewer, speaker = question.viewer, question.speaker
    is_own = has_cue(topic, "first_person")
    name = topic if terms(topic) else speaker if is_own else None
    node = await memory.node(name, viewer=viewer) if name else None
    named = await memory.page(viewer=viewer, node_id=node.id, limit=limit) if node else []
    if terms(topic):
        hits = await memory.recall(topic, limit, speaker=speaker, viewer=viewer, graph=False)
        worded = await asyncio.to_thread(_having, topic, [hit.record for hit in hits])
    else:
        said = await memory.page(viewer=viewer, speaker=speaker, limit=limit) if is_own else []
        worded = [record for record in said if _says_i(record)]
    found = {record.id: record for record in (*named, *worded)}.values()
    kept = (
        record
        for record in found
        if record.source is not Source.SUMMARY
        and not (is_own and _says_i(record) and is_anothers(record, speaker))
    )
    return sorted(kept, key=lambda record: record.order, reverse=True)


def _says_i(record: Record) -> bool:
    return has_cue(record.content, "first_person")


def _having(topic: str, records: list[Record]) -> list[Record]:
    """A pair of characters may be the seam between two words, so only most of those are needed."""
    wanted = set(terms(topic))
    pairs = {term for term in wanted if len(term) == 2 and not term.isascii()}

    def has_all(record: Record) -> bool:
        text = text_of(record)
        own = set(terms(with_speaker(text, detect(text, "en"), record.speaker)))
        return wanted - pairs <= own and 2 * len(pairs & own) >= len(pairs)

    return [record for record in records if has_all(record)]
