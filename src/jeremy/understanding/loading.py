"""Loads what reading a language takes, away from the event loop."""

import asyncio

from jeremy.home.changes.phrases import phrases
from jeremy.home.names.sound import sound
from jeremy.language import mood
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.times.pieces import expectant_grammar
from jeremy.understanding.exact.help import help_rules
from jeremy.understanding.trained.parser import load_weights
from jeremy.understanding.utterance import read_utterance

_loaded: set[str] = set()


async def load_language(language: str) -> None:
    """It takes about a second, once. A home that never uses a language never pays for it."""
    if language in LANGUAGES and language not in _loaded:
        await asyncio.to_thread(_load, language)
        _loaded.add(language)


def _load(language: str) -> None:
    phrases()
    help_rules(language)
    expectant_grammar(language)
    load_weights(language)
    for text in Phrasebook("agent").data(language)["warm_up"]:
        mood.is_question(text)
        sound(read_utterance(text, language).tokens[0].text)
