"""What the classifier and the taggers see of an utterance. All is hashed, so weights hold no text.

Times, numbers and names also appear as their marks, so what is learned carries over to any home.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from zlib import crc32

from jeremy.understanding.utterance import TIME_MARKS, Token, Utterance

BUCKETS = 2**22
_START, _END = "^", "$"
_AFFIX = 4
_NEARBY = 4  # Words this far apart still make a pair.


def sentence_features(utterance: Utterance) -> list[int]:
    """In order, and each once."""
    return sorted({crc32(each.encode()) % BUCKETS for each in _sentence(utterance)})


def token_features(utterance: Utterance, intent: str) -> list[list[str]]:
    words = [_START, _START, *map(_word, utterance.tokens), _END, _END]
    marks = ["", "", *map(_mark, utterance.tokens), "", ""]
    shapes = [mark or word for word, mark in zip(words, marks, strict=True)]
    rows = []
    earlier_time = ""
    for at in range(2, len(words) - 2):
        far, before, word, after, beyond = words[at - 2 : at + 3]
        features = [
            f"i {intent}",
            f"w {word}",
            f"iw {intent} {shapes[at]}",
            f"p {word[:_AFFIX]}",
            f"s {word[-3:]}",
            f"-1 {before}",
            f"+1 {after}",
            f"-2 {far}",
            f"+2 {beyond}",
            f"-1w {before} {word}",
            f"w+1 {word} {after}",
            f"-2-1 {shapes[at - 2]} {shapes[at - 1]}",
            f"+1+2 {shapes[at + 1]} {shapes[at + 2]}",
            f"i-1 {intent} {shapes[at - 1]}",
            f"i+1 {intent} {shapes[at + 1]}",
            f"m {marks[at]}",
            f"mm {marks[at - 1]} {marks[at]} {marks[at + 1]}",
            f"-1m {shapes[at - 1]} {marks[at]}",
            f"wm+1 {word} {marks[at + 1]}",
        ]
        if earlier_time:  # Once the time has been given, another is likelier part of a message.
            features += [f"t {earlier_time} {shapes[at]}", f"t+1 {earlier_time} {marks[at + 1]}"]
        mark = utterance.tokens[at - 2].mark
        if mark in TIME_MARKS and not marks[at + 1]:
            earlier_time = str(mark)
        rows.append([f"{crc32(each.encode()) % BUCKETS:x}" for each in features])
    return rows


def _sentence(utterance: Utterance) -> Iterator[str]:
    tokens = utterance.tokens
    words = [_word(token) for token in tokens]
    shapes = [
        f"<{token.mark}>" if token.mark else word
        for token, word in zip(tokens, words, strict=True)
        if token.opens_mark or not token.mark
    ]
    yield from _runs(words, 2)
    yield from _runs(shapes, 3)
    for word in words:
        if len(word) >= _AFFIX:
            yield f"{word[:_AFFIX]}-"
            yield f"-{word[-3:]}"
    for at, shape in enumerate(shapes):
        yield from (f"{shape} … {later}" for later in shapes[at + 2 : at + _NEARBY])
    marks = [shape for shape in shapes if shape.startswith("<")]
    yield from (f"{first} … {second}" for first, second in pairwise([_START, *marks, _END]))
    yield f"length {min(len(shapes), 12) // 2}"
    if utterance.ends_in_question_mark:
        yield "?"
    if utterance.text.startswith(("(", "（")):  # As a recogniser writes a sound: "(soft music)".
        yield "("


def _runs(words: Sequence[str], longest: int) -> Iterator[str]:
    yield from words
    edged = [_START, *words, _END]
    for size in range(2, longest + 1):
        for start in range(len(edged) - size + 1):
            yield " ".join(edged[start : start + size])


def _word(token: Token) -> str:
    return "0" if token.text[-1].isdigit() else token.text


def _mark(token: Token) -> str:
    return f"<{token.mark}{'' if token.opens_mark else '+'}>" if token.mark else ""
