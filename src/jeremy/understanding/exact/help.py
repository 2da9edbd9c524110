"""Finds a call for help, or a question about a dose, anywhere in a sentence.

A person in trouble doesn't keep to a template, and this must not depend on a classifier.
"""

import re
from collections.abc import Sequence
from functools import cache

from jeremy.core.intent import Reading
from jeremy.core.turn import Turn
from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.skills.memory.intents import Recall
from jeremy.skills.safety import AskDose, CallForHelp, Danger
from jeremy.understanding.exact import Precedence
from jeremy.understanding.slots import build
from jeremy.understanding.utterance import Utterance

_BOOK = Phrasebook("safety")
_ENDS = " ,.!?;:。"
_READ_CHARS = 300  # At a time, since some patterns take quadratic time.


class CallsForHelp:
    precedence = Precedence.HELP

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        if utterance.language not in LANGUAGES:
            return ()
        rules = help_rules(utterance.language)
        text = fold_in_place(utterance.text).strip(_ENDS)
        while (found := rules["opening"].match(text)) and found.end() < len(text):
            text = text[found.end() :]
        while found := rules["closing"].search(text, max(1, len(text) - _READ_CHARS)):
            text = text[: found.start()]

        def has(name: str) -> bool:
            starts = range(0, max(1, len(text) - _READ_CHARS // 2), _READ_CHARS // 2)
            return any(rules[name].search(text, at, at + _READ_CHARS) for at in starts)

        if has("errand"):
            return ()
        if danger := next(filter(has, Danger), None):
            return [Reading(CallForHelp(danger))]
        if has("dose") or (has("medicine") and has("how-much")):
            return [Reading(AskDose(None if has("advice") else build(Recall, utterance, {}, {})))]
        return ()


@cache
def help_rules(language: str) -> dict[str, re.Pattern[str]]:
    """The first call blocks."""
    data = _BOOK.data(language)
    patterns = Patterns(data)
    names = (*Danger, "errand", "dose", "medicine", "how-much", "advice")
    return {name: patterns.compile(f"<{name}>") for name in names} | {
        name: patterns.compile(data[name], bounded=False) for name in ("opening", "closing")
    }
