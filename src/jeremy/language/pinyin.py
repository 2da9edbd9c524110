"""How Chinese characters are usually read, each by itself."""

import json
import unicodedata
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


@cache
def _readings() -> dict[str, str]:
    """pypinyin's table of characters, by code point.

    Importing the package would load its phrases too, which take tens of megabytes and hold every
    thread for over 100 ms.
    """
    table = distribution("pypinyin").locate_file("pypinyin/pinyin_dict.json")
    return dict(json.loads(Path(str(table)).read_bytes()))


def pinyin(text: str) -> str:
    """Without tones, and with v for ü. A character that has no reading is left as it is."""
    return "".join(map(_syllable, text))


def _syllable(character: str) -> str:
    readings = _readings().get(str(ord(character)))
    if readings is None:
        return character
    letters = unicodedata.normalize("NFD", readings.partition(",")[0]).replace("u\u0308", "v")
    return "".join(filter(str.isalpha, letters))
