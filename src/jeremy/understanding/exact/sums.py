"""Reads a sum that is the whole sentence. The trained reader sees no symbols, so it couldn't."""

from collections.abc import Sequence

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.sums import BOOK, is_sum
from jeremy.language.text import fold
from jeremy.skills.everyday.numbers import Calculate
from jeremy.understanding.exact import Precedence
from jeremy.understanding.utterance import Utterance

_COMMON = Phrasebook("common")


class BareSums:
    precedence = Precedence.TEMPLATES

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        language = utterance.language
        if language not in LANGUAGES:
            return ()
        data, polite = BOOK.data(language), _COMMON.data(language)["skip_words"]
        words = fold(utterance.text).rstrip(" ?.!。")
        for lead in (*polite, *data["before"]):
            words = words.removeprefix(lead).lstrip(" ,")
        for ending in (*polite, *data["after"]):
            words = words.removesuffix(ending).rstrip(" ,")
        return [Reading(Calculate(words))] if is_sum(words, language) else []
