"""Makes a memory fit to be judged against one question."""

import re
from collections.abc import Collection, Sequence

from jeremy.language.patterns import fold_in_place
from jeremy.language.text import HAN, detect, tidy
from jeremy.memory.answering.model import Statement
from jeremy.memory.answering.pronouns import with_antecedent, with_speaker
from jeremy.memory.model import Node, Record
from jeremy.memory.words import terms

_JUDGED_BYTES = 360  # About as many tokens as the judge reads, in either script.
_TOLD_BYTES = 900
_PIECE = re.compile(
    r".{1,110}?(?:[.!?;](?=\s|$)|[。！？；\n]|$)|.{1,110}(?=\s)|.{1,110}", re.DOTALL
)


def statement_of(
    record: Record, wanted: Collection[str], other_names: Sequence[tuple[str, str]]
) -> Statement:
    """`wanted` are the question's terms, and `other_names` come from `names_for`."""
    text = tidy(excerpt(record.content, wanted, _JUDGED_BYTES))
    language = detect(text, "en")
    text = with_speaker(
        with_antecedent(text, language, record.antecedent), language, record.speaker
    )
    plain = text
    for asked, other in other_names:
        if not find_name(asked, text) and (found := find_name(other, text)):
            text = f"{text[: found.end()]} ({asked}){text[found.end() :]}"
    renamed = text != plain
    text = f"{record.event}: {text}" if record.event else text
    return Statement(excerpt(record.content, wanted, _TOLD_BYTES), text, record, renamed=renamed)


def names_for(question: str, nodes: Sequence[Node]) -> list[tuple[str, str]]:
    """Each name in the question with each other name of its node."""
    names = ((node.name, *node.aliases) for node in nodes)
    pairs = ((one, other) for each in names for one in each for other in each if one != other)
    return [(one, other) for one, other in pairs if find_name(one, question)]


def find_name(name: str, text: str) -> re.Match[str] | None:
    whole = "{}" if HAN.search(name) else r"(?<![a-z]){}(?![a-z])"
    return re.search(whole.format(re.escape(fold_in_place(name))), fold_in_place(text))


def excerpt(text: str, wanted: Collection[str], limit_bytes: int) -> str:
    """All of a short text. Of a long one, the run of sentences that has most of the terms."""
    if len(text.encode()) <= limit_bytes:
        return text
    pieces = _PIECE.findall(text)
    having = [set(terms(piece)).intersection(wanted) for piece in pieces]

    def end_of(start: int) -> int:
        end, size = start, 0
        while end < len(pieces) and (size := size + len(pieces[end].encode())) <= limit_bytes:
            end += 1
        return max(end, start + 1)

    def worth(start: int) -> tuple[int, int]:
        return len(set().union(*having[start : end_of(start)])), len(having[start])

    start = max(range(len(pieces)), key=worth)
    return "".join(pieces[start : end_of(start)]).strip()
