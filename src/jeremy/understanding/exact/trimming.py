"""An exact sentence as it is really said: among fillers, after a stray word, or with a reason."""

from collections.abc import Iterator, Sequence
from functools import cache

from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION, Word, split, words_of
from jeremy.language.patterns import fold_in_place
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import tidy

_COMMON, _OWN = Phrasebook("common"), Phrasebook("custom")
_MOST_WORDS = 60  # What is longer is tried only as it is.
_MOST_CUTS = 4  # At each end.
_STRAY_CHARS = 2  # Of Chinese. In English it is one word.


def wordings(text: str, language: str) -> Iterator[str]:
    """The text, and then less and less of it. What is cut never changes what it asks for."""
    text = tidy(text)
    yield text
    words = split(fold_in_place(text))
    if language not in LANGUAGES or len(words) > _MOST_WORDS:
        return
    inner = range(1, len(words))
    places = [at for at in inner if words[at].text not in PUNCTUATION]
    starts = [at for at in places if _may_lead(words[:at], text, language)]
    ends = [at for at in places if _may_trail(words[at:], text, language)]
    cuts = [
        (start, end)
        for start in (0, *starts[-_MOST_CUTS:])
        for end in (len(words), *ends[:_MOST_CUTS])
        if start < end
    ]
    for start, end in sorted(cuts, key=lambda cut: cut[0] - cut[1]):
        part = words[start:end]
        if len(part) < len(words):
            yield _text_of(part, text)
        hesitations = _OWN.data(language)["hesitations"]
        if pauses := [word for word in part[1:-1] if word.text in hesitations]:
            edges = [part[0].start, *(at for w in pauses for at in (w.start, w.end)), part[-1].end]
            pieces = (text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
            yield tidy("".join(pieces))


def _may_lead(words: Sequence[Word], text: str, language: str) -> bool:
    own = _OWN.data(language)
    rest = _past_fillers(words, language)
    if not rest:
        return True
    said = _text_of(rest, text)
    if any(_starts_with(rest[at:], own["not_asides"]) for at in range(len(rest))):
        return False
    if rest[-1].text in PUNCTUATION:
        clause = [word for word in rest if word.text not in PUNCTUATION]
        is_stray = len(clause) == 1 or sum(len(word.text) for word in clause) <= _STRAY_CHARS
        return _is_plain(said, language) if is_stray else mood.is_remark(said)
    ends_a_reason = (_starts_with(rest[at:], own["after_reason"]) for at in range(len(rest)))
    lengths = (at + size for at, size in enumerate(ends_a_reason) if size)
    return len(rest) in lengths and mood.is_remark(said)


def _may_trail(words: Sequence[Word], text: str, language: str) -> bool:
    own = _OWN.data(language)
    rest = _past_fillers(words, language)
    if not rest:
        return True
    said = _text_of(rest, text)
    if any(_starts_with(rest[at:], own["not_asides"]) for at in range(len(rest))):
        return False
    if _starts_with(rest, own["before_reason"]):
        return not mood.qualifiers(said, language)
    return len(rest) > 1 and mood.is_remark(said)


def _is_plain(said: str, language: str) -> bool:
    return not (mood.is_denied(said) or mood.is_question(said) or mood.qualifiers(said, language))


def _past_fillers(words: Sequence[Word], language: str) -> Sequence[Word]:
    common = _COMMON.data(language)
    fillers = (*common["fillers"], *common["skip_words"], *_OWN.data(language)["asides"])
    while words and (size := _starts_with(words, fillers) or words[0].text in PUNCTUATION):
        words = words[size:]
    return words


def _starts_with(words: Sequence[Word], phrases: Sequence[str]) -> int:
    """How many words the longest such phrase has."""
    said = tuple(word.text for word in words)
    return max((len(p) for p in _split(tuple(phrases)) if said[: len(p)] == p), default=0)


@cache
def _split(phrases: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(words_of, phrases))


def _text_of(words: Sequence[Word], text: str) -> str:
    return text[words[0].start : words[-1].end]
