"""Turns a written reply into the words that a person would say, in pieces to synthesize."""

import re
import unicodedata
from collections.abc import Sequence

from jeremy_voice.language import HAN, LANGUAGES, data, words
from jeremy_voice.numerals import numerals

_DASHES = str.maketrans({"−": "-", "–": "-", "‑": "-", "—": ", ", "’": "'", "⁄": "/"})
_MARKUP = [
    (re.compile(r"```\w*|</?[A-Za-z][^<>\n]{0,80}>"), " "),
    (re.compile(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)"), r"\1"),
    (re.compile(r"https?://(?:www\.)?([\w.-]*\w)[^\s，。]*(?<![.,])"), r"\1"),
    (re.compile(r"^ *(?:#+|>|[-*+•]|\d{1,2}[.)]) +", re.M), ""),
    # An entity id is said as its object's name. A host name isn't one.
    (re.compile(r"(?<![\w.@])[a-z_]{3,}\.(?!com\b|org\b|net\b)(?=[a-z]\w\w|tv\b)", re.A), ""),
    (re.compile(r"(?<=\d) ?\* ?(?=\d)"), " × "),
    (re.compile(r"[*`]|~~"), ""),
    # Piper would read what is in double brackets as phonemes.
    (re.compile(r"(?<!\d)#|[_|\[\]{}<>\\^]"), " "),
    (re.compile("#"), " # "),  # After a digit, it is a key to press.
    (re.compile(r"(?<=[^\s.,:;?!。]) *\n\s*"), ". "),
]
# Normalized as they stand, 1½ would be 11/2 and 120，110 one number.
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])|(?<=\d，)(?=\d)")
_SENTENCE_END = re.compile(r"(?<=[a-z]{3}[.?!])\s+|(?<=[?!])\s+|(?<=。)|(?<=[^\x00-\x7f][?!])")
_CLAUSE_END = re.compile(r"[,;:](?: |(?=[^\x00-\x7f]))|、")
_FIRST_PIECE = (12, 50)  # A first sentence longer than the second is cut at a clause between them.
_LONGEST_PIECE = 200  # Piper's memory grows with the square of the length.


def speakable(text: str, language: str, *, day_first: bool = False) -> str:
    """Empty if there is nothing to say. `day_first` is whether 5/12 is in December."""
    text = _BETWEEN_NUMBERS.sub(" ", text)
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    text = "".join(c for c in text if c in "°\n\t" or not _is_silent(c))
    for pattern, plain in _MARKUP:
        text = pattern.sub(plain, text)
    if language in LANGUAGES:
        text = numerals(language).spell(text, day_first=day_first)
        for written, said in data(language)["words"].items():
            text = re.sub(rf"(?<![A-Za-z]){re.escape(written)}(?![A-Za-z])", f" {said} ", text)
    if language == "zh":
        text = re.sub(rf"(?<=[{HAN}]) +(?=[{HAN}])", "", text)
    elif language == "en":
        text = re.sub(f"[{HAN}]+", _in_pinyin, text)
    text = re.sub(r" (?=[.,:;?!。](?:\s|$))", "", " ".join(text.split()))
    return text if words(text) else ""


def _is_silent(character: str) -> bool:
    """Emoji, the marks that join them, and control characters."""
    category = unicodedata.category(character)
    return category in ("So", "Sk", "Me") or category[0] == "C" or character in "\ufe0e\ufe0f"


def _in_pinyin(found: re.Match[str]) -> str:
    # Imported here: its tables take 50 MB, and most English homes never need them.
    from pypinyin import lazy_pinyin

    return f" {' '.join(lazy_pinyin(found[0]))} "


def openings(language: str) -> Sequence[str]:
    """The words that many replies begin with, the commonest first."""
    return tuple(data(language).get("openings", ()))


def pieces(text: str, common_openings: Sequence[str] = ()) -> list[str]:
    """Speakable text as sentences, with the first one cut so that sound starts sooner.

    A common opening stands apart, since its sound is at hand from the last time that it was said.
    """
    result: list[str] = []
    for opening in common_openings:
        rest = text.removeprefix(opening)
        if rest != text and rest.startswith(" ") and words(rest):
            result, text = [opening], rest
            break
    for sentence in _SENTENCE_END.split(text):
        shortest, longest = _FIRST_PIECE
        clause = _CLAUSE_END.search(sentence, shortest)
        if not result and len(sentence) > longest and clause and clause.end() < _LONGEST_PIECE:
            result.append(sentence[: clause.end()])
            sentence = sentence[clause.end() :]
        while len(sentence) > _LONGEST_PIECE:
            ends = [end.end() for end in _CLAUSE_END.finditer(sentence, 0, _LONGEST_PIECE)]
            cut = max(ends, default=sentence.rfind(" ", 0, _LONGEST_PIECE) + 1) or _LONGEST_PIECE
            result.append(sentence[:cut])
            sentence = sentence[cut:]
        result.append(sentence)
    return [piece.strip() for piece in result if words(piece)]
