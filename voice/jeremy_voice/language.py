"""What hearing and speaking know of a language, from `languages/CODE.yaml`."""

import re
import threading
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml
from piper.phonemize_espeak import EspeakPhonemizer

LANGUAGES = ("en", "zh")
HAN = "\u3400-\u9fff"
# A Chinese character counts as a word.
WORD = re.compile(rf"[{HAN}]|\d+(?:[.:]\d+)*|%|[^\W\d_{HAN}]+(?:['’][^\W\d_{HAN}]+)?")
# eSpeak keeps its current voice in a global.
ESPEAK = threading.Lock()


@cache
def data(language: str) -> dict[str, Any]:
    """Empty for a language that has no file."""
    if language not in LANGUAGES:
        return {}
    source = files("jeremy_voice").joinpath("languages").joinpath(f"{language}.yaml")
    return dict(yaml.safe_load(source.read_bytes()))


@cache
def word_set(language: str, key: str) -> frozenset[str]:
    return frozenset(data(language).get(key, "").split())


def words(text: str) -> list[str]:
    """In lower case, without punctuation."""
    return WORD.findall(text.lower().replace("’", "'"))


def contains(text: str, phrase: str) -> bool:
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def says_stop(text: str, language: str) -> bool:
    return any(contains(text, phrase) for phrase in data(language).get("stop", ["stop"]))


def is_only_stop(text: str, language: str) -> bool:
    return any(words(text) == words(phrase) for phrase in data(language).get("stop", ["stop"]))


def is_unfinished(text: str, language: str) -> bool:
    """Whether the last word plainly needs another after it."""
    said = words(text)
    endings = {"".join(said[-1:]), "".join(said[-2:]) if language == "zh" else ""}
    return bool(endings & word_set(language, "unfinished"))


def is_phantom(text: str, language: str) -> bool:
    said = words(text)
    return any(
        said == phantom or (len(phantom) > 1 and said[: len(phantom)] == phantom)
        for phantom in map(words, data(language).get("phantoms", ()))
    )


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()


@lru_cache(maxsize=8192)
def sound(word: str, language: str) -> str:
    """A word's phonemes, without stress, length or tone."""
    with ESPEAK:
        sentences = _phonemizer().phonemize(data(language)["espeak"], word)
    return "".join(p for part in sentences for p in part if p.isalpha() and p not in "ˈˌː")
