"""Text as index terms: stems for spaced scripts, characters and pairs for Chinese."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import HAN, fold, tidy
from jeremy.memory.model import Draft

TERMS_VERSION = "1"  # Raise it when terms or cues change, and the stored ones are made again.
_MAX_NAME_WORDS = 4
_MAX_NAME_CHARACTERS = 8
_RUN = re.compile(r"[\u3400-\u9fff]+|[^\W_\u3400-\u9fff]+")
_BOOK = Phrasebook("recall")


@cache
def _list(key: str) -> frozenset[str]:
    lists = (_BOOK.data(language)[key] for language in LANGUAGES)
    return frozenset(
        word for words in lists for word in (words.split() if isinstance(words, str) else words)
    )


@cache
def _base_forms() -> dict[str, str]:
    groups = (group.split() for group in _BOOK.data("en")["irregular"].split(","))
    return {form: base for base, *forms in groups for form in forms}


@cache
def _chinese_stops() -> re.Pattern[str]:
    return re.compile("|".join(_BOOK.data("zh")["stop_words"].split()))


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return str(Stemmer("english", 0).stemWord(_base_forms().get(bare, bare)))


@lru_cache(maxsize=4)  # One text is asked for its terms, its names and each of its cues.
def _runs(text: str) -> list[str]:
    return _RUN.findall(fold(text).replace("won't", "will not"))


def spelled_terms(text: str) -> Iterator[tuple[str, str]]:
    """Each term, with the word that it came from."""
    for run in _runs(text):
        if not HAN.match(run):
            if run not in _list("stop_words"):
                yield _stem(run), run
            continue
        weak = _BOOK.data("zh")["weak_characters"]
        for piece in _chinese_stops().split(run):
            yield from ((one, one) for one in piece if one not in weak)
            yield from ((a + b, a + b) for a, b in pairwise(piece))


def terms(text: str) -> list[str]:
    return [term for term, _ in spelled_terms(text)]


def term_code(term: str) -> int:
    """What stands for a term on disk, where no index holds a word."""
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=4).digest())


def digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()


def has_cue(text: str, cue: str) -> bool:
    """Whether the text has one of the phrases that `recall.yaml` lists under `cue`."""
    spaced = f" {' '.join(_runs(text))} "
    return any((p if HAN.match(p) else f" {p} ") in spaced for p in _list(cue))


def is_chinese(text: str) -> bool:
    """Whether an English-only model would miss most of it."""
    return len(HAN.findall(text)) * 4 > len(text)


def person_key(name: str | None) -> str:
    """A speaker's name for telling whose a private memory is. Only case and width are ignored."""
    return fold(name or "")


def name_key(name: str) -> str:
    """What the spellings of one name share."""
    return _key(_runs(name)) or fold(name)


def _key(runs: list[str]) -> str:
    if len(runs) > 1 and runs[0] in _list("articles"):
        runs = runs[1:]
    key = " ".join(runs)
    return key[:-1] if len(key) > 2 and key[-1] in _list("name_suffixes") else key


def name_candidates(text: str) -> set[str]:
    """The key of every stretch of the text that could be a name."""
    runs = _runs(text)
    keys = set()
    for at, run in enumerate(runs):
        for end in range(at + 1, min(at + _MAX_NAME_WORDS, len(runs)) + 1):
            key = _key(runs[at:end])
            keys |= {key, key.removesuffix("s")}
        if HAN.match(run):
            for start in range(len(run)):
                ends = range(start + 1, min(start + _MAX_NAME_CHARACTERS, len(run)) + 1)
                keys.update(run[start:end] for end in ends)
    return keys - _list("stop_words")


@lru_cache(maxsize=5000)
def name_id(name: str) -> str:
    return digest(name_key(name))


def owner_of(draft: Draft) -> str:
    """Who alone may be told it; "" is anyone."""
    return person_key(draft.speaker) if draft.private else ""


def words_digest(draft: Draft) -> str:
    """What a word-for-word repeat shares with the first telling."""
    words = fold(draft.content).rstrip(".!。 ")
    return digest(words, person_key(draft.speaker), owner_of(draft), draft.event or "")


def spelling(draft: Draft) -> str:
    """What tells apart words with one digest: a capital inside a sentence may be a password's."""
    words = tidy(draft.content).rstrip(".!。 ")
    return words[:1].lower() + words[1:]


def is_embeddable(word: str) -> bool:
    """Whether a term has a meaning by itself. A pair of Chinese characters mostly hasn't."""
    return len(word) > 1 and word.isalpha() and not HAN.match(word)
