"""One topic's sentences, replies and word lists, from `LANGUAGE/TOPIC.yaml`.

A file has any of: hassil's `intents`, `lists`, `expansion_rules` and `skip_words`; `replies`, which
are `str.format` templates; and other keys that its reader gives a meaning. `common.yaml` adds its
hassil rules, lists and skip words to every topic of its language.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from hassil import Intents, RecognizeResult, SlotList, recognize_best

from jeremy.language.text import tidy

LANGUAGES = ("en", "zh")
_BOOL = "tag:yaml.org,2002:bool"


class _Loader(yaml.CSafeLoader):
    """Leaves `on`, `off`, `yes` and `no` as the words that they are here."""


_Loader.yaml_implicit_resolvers = {
    first: [(tag, re.compile("true$|false$") if tag == _BOOL else rule) for tag, rule in rules]
    for first, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


@cache
def _data(topic: str, language: str) -> dict[str, Any]:
    source = files("jeremy.language").joinpath(language).joinpath(f"{topic}.yaml")
    return dict(yaml.load(source.read_bytes(), _Loader))


@cache
def _intents(topic: str, language: str) -> Intents:
    common, own = _data("common", language), _data(topic, language)
    return Intents.from_dict(
        {
            "language": language,
            "settings": {"ignore_whitespace": language == "zh"},
            "intents": own["intents"],
            "lists": common["lists"] | own.get("lists", {}),
            "expansion_rules": common["expansion_rules"] | own.get("expansion_rules", {}),
            "skip_words": own.get("skip_words", common["skip_words"]),
        }
    )


class Phrasebook:
    """A language that has no folder gets English."""

    def __init__(self, topic: str) -> None:
        self._topic = topic

    def data(self, language: str) -> dict[str, Any]:
        """The whole file. Don't change it."""
        return _data(self._topic, _known(language))

    def intents(self, language: str) -> Intents:
        return _intents(self._topic, _known(language))

    def say(self, language: str, key: str, /, **values: object) -> str:
        """Fill in a reply. The values are never read as templates."""
        return str(self.data(language)["replies"][key]).format(**values)

    def match(
        self, text: str, language: str, lists: Mapping[str, SlotList] | None = None
    ) -> RecognizeResult | None:
        """The template that fits the whole of `text` best."""
        return recognize_best(tidy(text), self.intents(language), slot_lists=dict(lists or {}))


def _known(language: str) -> str:
    return language if language in LANGUAGES else "en"
