"""Reads the names and phrases of the household's routines, and the steps of a lesson."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from jeremy.core.intent import Reading, Said
from jeremy.core.turn import Turn
from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION
from jeremy.language.patterns import Span, cut
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.slots import When
from jeremy.language.times import find_timing
from jeremy.skills.routines.intents import SayPhrase, TeachRoutine
from jeremy.skills.routines.library import Library
from jeremy.skills.routines.planning import BOOK
from jeremy.skills.routines.routine import LONGEST_WORDS, Step, key_of
from jeremy.understanding.clauses import MOST_WORDS
from jeremy.understanding.exact import Precedence
from jeremy.understanding.shape import EDGES, Shape
from jeremy.understanding.utterance import Utterance

_QUOTES = EDGES + "\"'“”‘’「」"


class RoutinePhrases:
    precedence = Precedence.USERS

    def __init__(self, library: Library) -> None:
        self._library = library

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        if self._library.find(utterance.text):
            return [Reading(SayPhrase(utterance.text))]
        if utterance.language not in LANGUAGES or len(utterance.tokens) > MOST_WORDS:
            return ()
        shape = Shape(utterance.text, utterance.language, BOOK)
        runs = (_run(shape, span, turn) for span in self._phrases_in(shape))
        intent = _lesson(shape) or next(filter(None, runs), None)
        return [Reading(intent)] if intent else ()

    def _phrases_in(self, shape: Shape) -> Iterator[Span]:
        words = [word for word in shape.words if word.text not in PUNCTUATION]
        said = "".join(word.text for word in words)
        for key in sorted((k for k in self._library.keys if k in said), key=len, reverse=True):
            for at, first in enumerate(words):
                so_far = ""
                for last in words[at:] if key.startswith(first.text) else ():
                    so_far += last.text
                    if so_far == key:
                        yield first.start, last.end


def _run(shape: Shape, name: Span, turn: Turn) -> SayPhrase | None:
    """Every other word has to be a time, or one that adds nothing to the name."""
    start, end = name
    masked = shape.text[:start] + "§" * (end - start) + shape.text[end:]
    times = find_timing(masked, turn.locale, turn.now)
    rest = Shape(cut(masked, times), shape.language, BOOK)
    verbs = rest.find("run")
    idle = {at for span in (*verbs, *rest.find("around_a_name")) for at in range(*span)}
    left = "".join(" " if at in idle else each for at, each in enumerate(rest.text))
    if Shape(left, shape.language).past_manners(0) < len(left) or (times and not verbs):
        return None
    if not verbs and shape.text.rstrip().endswith(("?", "？")):
        return None
    parts = tuple(shape.text[slice(*span)] for span in times)
    return SayPhrase(shape.text[start:end], When(" ".join(parts), parts))


def _lesson(shape: Shape) -> TeachRoutine | None:
    """One whose phrase has a marked end. The trained reader finds that of any other."""
    text = shape.text
    start = next((end for at, end in shape.find("teaching") if at <= shape.past_manners(0)), None)
    if start is None or shape.find("meaning"):
        return None
    start = len(text) - len(text[start:].lstrip(_QUOTES))
    end = next((at for at, _ in shape.find("phrase_ends") if at > start), start)
    phrase, verbs = text[start:end].strip(_QUOTES), Shape(text, shape.language).requests
    is_quoted = text[start - 1] not in EDGES and text[start - 1] in _QUOTES
    if not phrase or (not is_quoted and any(start < at < end for at in verbs)):
        return None
    return TeachRoutine(phrase, Said(text))


def steps_of(lesson: TeachRoutine, language: str) -> list[Step]:
    """All that follows the phrase. Empty if a "don't" or the like was taken for its end."""
    text, own = lesson.said.words, Shape(lesson.said.words, language, BOOK)
    opened = next((end for _, end in own.find("teaching")), 0)
    at = text.find(lesson.phrase, opened) if lesson.phrase else -1
    if at < 0 or _swallows_an_order(lesson.phrase, language):
        return []
    orders = _as_orders(text[at + len(lesson.phrase) :], language)
    shape = Shape(orders, language)
    joints = [j for j in shape.find("joints") if shape.past_manners(j[1]) in shape.requests]
    steps = []
    for (_, start), (end, _) in pairwise([(0, 0), *joints, (len(orders), 0)]):
        words = orders[shape.past_manners(start) : end].strip(_QUOTES)
        if len(words) > LONGEST_WORDS:
            return []
        saying = next((e for s, e in Shape(words, language, BOOK).find("saying") if s == 0), 0)
        if key_of(said := words[saying:].strip(_QUOTES)):
            steps.append(Step(say=said) if saying else Step(do=words))
    return steps


def _swallows_an_order(phrase: str, language: str) -> bool:
    shape = Shape(phrase, language)
    ends_in_a_refusal = any(end == len(phrase) for _, end in shape.find("refusals"))
    is_conditional = any(at and link != "none" for (at, _), link in shape.meanings("links"))
    timed = shape.words[1:] and mood.qualifiers(phrase[shape.words[1].start :], language)
    return ends_in_a_refusal or is_conditional or bool(timed)


def _as_orders(text: str, language: str) -> str:
    """ "That turns off the fan and locks up" is "that turn off the fan and lock up"."""
    shape, verbs = Shape(text, language), BOOK.data(language)["described"]
    starts = {shape.past_manners(end) for _, end in [(0, 0), *shape.find("joints")]}
    for word in reversed(shape.words):
        if word.start in starts and word.text in verbs:
            text = text[: word.start] + verbs[word.text] + text[word.end :]
    return text
