"""What this household is likely to say: the names for Whisper's prompt, and its grammar."""

import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version

import numpy as np
from hassil import Intents
from home_assistant_intents import get_intents

from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.text import HAN
from jeremy_voice import grammar
from jeremy_voice.grammar import Grammar, Runs, template_runs
from jeremy_voice.language import word_set
from jeremy_voice.prepared import Prepared
from jeremy_voice.whisper import Hints

NameSource = Callable[[], Sequence[str]]
_INTENTS = {"en": "en", "zh": "zh-CN"}
_HOME_FIRST = 30  # In a large home, the memory's names come after this many of the home's.
_REMEMBERED = 15
_UNKEPT = Prepared()


@cache
def _runs(language: str, prepared: Prepared) -> Runs:
    def written_out() -> object:
        intents = Intents.from_dict(get_intents(_INTENTS[language]) or {})
        lines = "\n".join(" ".join(run) for run in template_runs(intents, language))
        return np.frombuffer(lines.encode(), np.uint8)

    versions = version("hassil"), version("home-assistant-intents")
    sources = versions, inspect.getsource(grammar), sorted(word_set(language, "numbers"))
    text = prepared.array(f"grammar-{language}", sources, written_out).tobytes().decode()
    said = [sys.intern(word) for word in text.split()]
    return frozenset(zip(said[::3], said[1::3], said[2::3], strict=True))


def _as_in_a_sentence(name: str) -> str:
    """Whisper follows "bed light" better than "Bed Light". "TV" and "EcoBee" stay."""
    return " ".join(word.lower() if word.istitle() else word for word in name.split())


class Expectations:
    """Use it from the recognizer's thread: a home's grammar takes a moment to build."""

    def __init__(self, prepared: Prepared = _UNKEPT) -> None:
        self._prepared = prepared
        self._grammars: dict[str, tuple[Sequence[str], Grammar]] = {}

    def hints(
        self, language: str, home: Sequence[str], remembered: Sequence[str], *, bilingual: bool
    ) -> Hints:
        def listed(code: str) -> Hints:
            own = [_as_in_a_sentence(name) for name in home]
            names = [*own[:_HOME_FIRST], *remembered[:_REMEMBERED], *own[_HOME_FIRST:]]
            # A prompt in the wrong script makes Whisper translate.
            fitting = (name for name in names if bool(HAN.search(name)) == (code == "zh"))
            return Hints(code, tuple(dict.fromkeys(fitting)))

        if language not in LANGUAGES:
            return listed(language)
        other = next(listed(code) for code in LANGUAGES if code != language) if bilingual else None
        return replace(listed(language), grammar=self._grammar(language, home), other=other)

    def _grammar(self, language: str, names: Sequence[str]) -> Grammar:
        if language not in self._grammars or self._grammars[language][0] != names:
            runs = _runs(language, self._prepared)
            self._grammars[language] = names, Grammar(language, runs, names)
        return self._grammars[language][1]
