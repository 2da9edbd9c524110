"""Mends one misheard spot in a transcript, when that makes it a sentence that the home could mean.

A transcript is left as it is unless all of these hold: one short run of words keeps it from being
such a sentence; the new words sound like the old; no number, negation or other decisive word comes
or goes; Whisper doubted the old words; and it finds the new ones nearly as likely in the audio.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from jeremy_voice.grammar import NUMBER, Grammar, symbols
from jeremy_voice.language import WORD, sound, word_set, words

# For each text, where each of its tokens ends and the probability of that token in the audio.
Scorer = Callable[[Sequence[str]], Sequence[Sequence[tuple[int, float]]]]
_MAX_WORDS = 20
_MAX_RUN = 2
_MAX_TRIED = 3
_MIN_LIKENESS = 0.6
_SAME_SOUND = 0.9
_CONFIDENT = 0.8
# How much less likely, in nats, words that sound the very same may be. Less alike, less so.
_ALLOWANCE = 3.0
_KINDS = {
    ord(phoneme): kind[0]
    for kind in ("aɑɐæʌəɚɛeɜiɪᵻoɔɒuʊɤy", "pbtdkɡɾʔ", "fvθðszʃʒhɕʂx", "mnŋ", "lɹrwjʐ")
    for phoneme in kind
}


@dataclass(frozen=True)
class _Repair:
    likeness: float
    text: str
    start: int  # The characters of the transcript that it replaces.
    end: int


def _keeps_meaning(old: Sequence[str], new: Sequence[str], language: str) -> bool:
    decisive = word_set(language, "decisive")
    return (
        NUMBER not in symbols(old, language)
        and [word for word in old if word in decisive] == [word for word in new if word in decisive]
        and word_set(language, "hedges").intersection(old).issubset(new)
    )


def _stems(run: Sequence[str]) -> set[str]:
    """So that "the lights" never becomes "the light"."""
    return {word.removesuffix("s") for word in run}


def _likeness(old: Sequence[str], new: Sequence[str], language: str) -> float:
    """From 0 to 1. A sound that is swapped for one of its own kind counts as half a difference."""
    sounds = ["".join(sound(word, language) for word in run) for run in (old, new)]
    kinds = [phonemes.translate(_KINDS) for phonemes in sounds]
    return sum(Levenshtein.normalized_similarity(a, b) for a, b in (sounds, kinds)) / 2


def _repairs(text: str, grammar: Grammar) -> Iterator[_Repair]:
    found = list(WORD.finditer(text))
    said = ["".join(words(word[0])) for word in found]
    if len(said) > _MAX_WORDS or not all(said) or grammar.accepts(said):
        return
    space = "" if grammar.language == "zh" else " "
    # Something has to be left of what was heard.
    lengths = range(1, min(_MAX_RUN + 1, len(said)))
    for start, end in ((at, at + n) for n in lengths for at in range(len(said) - n + 1)):
        old, first, last = said[start:end], found[start].start(), found[end - 1].end()
        for new in grammar.bridges(said, start, end):
            # A word that stays would count towards the likeness, and hide a bold change.
            if _stems(old) & _stems(new) or not _keeps_meaning(old, new, grammar.language):
                continue
            likeness = _likeness(old, new, grammar.language)
            # Two words may become one, but neither may simply go.
            least = _MIN_LIKENESS if len(new) >= len(old) else _SAME_SOUND
            if likeness >= least and grammar.accepts([*said[:start], *new, *said[end:]]):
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
        chances = [
            math.exp(_log_chance([t for t in heard if word.start() < t[0] <= word.end()]))
            for word in WORD.finditer(text, repair.start, repair.end)
        ]
        # The less alike they sound, the more doubt it takes: under 5 % at the least likeness.
        if max(chances) > _CONFIDENT or math.prod(chances) > repair.likeness**6:
            continue
        lead = _log_chance(tokens) - _log_chance(heard) + _ALLOWANCE * repair.likeness
        if lead > best_lead:
            best, best_lead = repair.text, lead
    return best
