"""Language tags, scripts, and the one way in which text is folded for comparison."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

import opencc

from jeremy.core.errors import BadInputError

HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
# No name ends in a particle, or in what a command says is to be done with it.
_CHINESE_ENDING = re.compile(r"(?:[吗嗎呢了没沒吧着著掉]|打[开開]|[关關][上闭閉]|多少度?)\W*$")
_TAG = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{2,8})*)")
_REGION = re.compile(r"(?:-[a-z]{3,4})*-([a-z]{2}|\d{3})\b")
_QUOTES = str.maketrans("’‘`´“”º˚", "''''\"\"°°")  # With what is typed for a degree sign.


@cache
def _converter(name: str) -> opencc.OpenCC:
    return opencc.OpenCC(name)


def simplified(text: str) -> str:
    return str(_converter("t2s").convert(text)) if HAN.search(text) else text


def traditional(text: str) -> str:
    return str(_converter("s2tw").convert(text)) if HAN.search(text) else text


def tidy(text: str) -> str:
    """Plain widths, quotes and spaces, and simplified script. Case and punctuation stay."""
    return simplified(" ".join(unicodedata.normalize("NFKC", text.translate(_QUOTES)).split()))


def fold(text: str) -> str:
    """`tidy`, in lower case."""
    return tidy(text).lower()


def read_tag(tag: str) -> tuple[str, bool]:
    """The language of a tag such as `zh_TW`, and whether it asks for traditional script."""
    found = _match_tag(tag)
    parts = set(found[2].split("-"))
    wants_traditional = "hans" not in parts and bool(parts & {"hant", "tw", "hk", "mo"})
    return found[1], found[1] == "zh" and wants_traditional


def region_of(tag: str | None) -> str | None:
    """As "GB" for `en_gb`. None if the tag names no region."""
    found = _REGION.match(_match_tag(tag)[2]) if tag else None
    return found[1].upper() if found else None


def _match_tag(tag: str) -> re.Match[str]:
    found = _TAG.fullmatch(tag.strip().partition(".")[0].lower().replace("_", "-"))
    if not found:
        raise BadInputError(f"language: {tag[:40]!r} isn't a language tag such as en or zh-CN.")
    return found


def detect(text: str, hint: str) -> str:
    """The language to answer in. English and Chinese are told apart by script, whatever `hint`."""
    if hint not in ("en", "zh"):
        return hint
    han, latin = len(HAN.findall(text)), len(_LATIN_WORD.findall(text))
    if not han:
        # One Latin word in a Chinese conversation is "OK" or a name.
        return "en" if latin > 1 else hint
    # Either language may hold a name from the other. An English sentence starts with an English
    # word, and has more of them than a name does.
    english = _LATIN_WORD.match(text.lstrip()) and latin >= 2 and han <= 2 * latin
    return "en" if english and not _CHINESE_ENDING.search(text) else "zh"


def join_sentences(parts: Iterable[str], language: str) -> str:
    return ("" if language == "zh" else " ").join(part for part in parts if part)


def join_items(items: Iterable[str], language: str) -> str:
    """As "a, b and c"."""
    *most, last = list(items) or [""]
    if not most:
        return last
    return f"{'、'.join(most)}和{last}" if language == "zh" else f"{', '.join(most)} and {last}"
