"""Mends one misheard spot in a transcript, when that makes it a sentence that the home could mean.

A transcript is left as it is unless all of these hold: one short run of words keeps it from being
such a sentence; the new words sound like the old; no number, negation or other decisive word comes
or goes; Whisper doubted the old words; and it finds the new ones nearly as likely in the audio.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from jeremy_voice.grammar import NUMBER, Grammar
from jeremy_voice.language import WORD, sound, word_set, words

# For each text, where each of its tokens ends and the probability of that token in the audio.
Scorer = Callable[[Sequence[str]], Sequence[Sequence[tuple[int, float]]]]
_MAX_WORDS = 20
_MAX_RUN = 2
_MAX_TRIED = 3
_MIN_LIKENESS = 0.45
_CONFIDENT = 0.6
# How much less likely, in nats, words that sound the very same may be. Less alike, less so.
_ALLOWANCE = 7.0


@dataclass(frozen=True)
class _Repair:
    likeness: float
    text: str
    start: int  # The characters of the transcript that it replaces.
    end: int


def _keeps_meaning(old: Sequence[str], new: Sequence[str], grammar: Grammar) -> bool:
    decisive = word_set(grammar.language, "decisive")
    return (
        NUMBER not in grammar.symbols(old)
        and [word for word in old if word in decisive] == [word for word in new if word in decisive]
        and word_set(grammar.language, "hedges").intersection(old).issubset(new)
    )


def _repairs(text: str, grammar: Grammar) -> Iterator[_Repair]:
    found = list(WORD.finditer(text))
    said = ["".join(words(word[0])) for word in found]
    if len(said) > _MAX_WORDS or not all(said) or not (faults := grammar.faults(said)):
        return
    space = "" if grammar.language == "zh" else " "

    def spoken(run: Sequence[str]) -> str:
        return "".join(sound(word, grammar.language) for word in run)

    for start in range(max(faults[-1] - _MAX_RUN, 0), faults[0] + 1):
        for end in range(max(faults[-1], start + 1), min(start + _MAX_RUN, len(said)) + 1):
            old = said[start:end]
            if len(old) == len(said):
                continue  # Nothing would be left of what was heard.
            first, last, old_sound = found[start].start(), found[end - 1].end(), spoken(old)
            for new in grammar.bridges(said, start, end):
                likeness = fuzz.ratio(old_sound, spoken(new)) / 100
                # A word that stays would count towards the likeness, and hide a bold change.
                if likeness < _MIN_LIKENESS or old[0] == new[0] or old[-1] == new[-1]:
                    continue
                if _keeps_meaning(old, new, grammar):
                    mended = text[:first] + space.join(new) + text[last:]
                    yield _Repair(likeness, mended[0].upper() + mended[1:], first, last)


def _log_chance(tokens: Sequence[tuple[int, float]]) -> float:
    return sum(math.log(max(chance, 1e-12)) for _, chance in tokens)


def rescore(text: str, grammar: Grammar, score: Scorer) -> str:
    repairs = heapq.nlargest(_MAX_TRIED, _repairs(text, grammar), lambda r: (r.likeness, r.text))
    if not repairs:
        return text
    heard, *others = score([text, *(repair.text for repair in repairs)])
    best, best_lead = text, 0.0
    for repair, tokens in zip(repairs, others, strict=True):
        replaced = [token for token in heard if repair.start < token[0] <= repair.end]
        if repair.likeness < 1 and _log_chance(replaced) > math.log(_CONFIDENT):
            continue
        lead = _log_chance(tokens) - _log_chance(heard) + _ALLOWANCE * repair.likeness**2
        if lead > best_lead:
            best, best_lead = repair.text, lead
    return best
