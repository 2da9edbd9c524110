"""Reads a turn as the answer to a skill's question for one slot."""

from dataclasses import replace

from jeremy.core.intent import AskFor, Intent, Reading, Stakes
from jeremy.language import mood
from jeremy.language.lexicon import words_of
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.slots import Pick, When
from jeremy.language.times import speaks_of_time
from jeremy.understanding.slots import FREE_TEXT, build, tagged_slots
from jeremy.understanding.trained.parser import read_as
from jeremy.understanding.utterance import Utterance

_BOOK = Phrasebook("common")
_PLAINLY_ANOTHER = 0.8
_RESTATED = 0.5
_WORDS_OF_A_REQUEST = 2  # Beside its times and numbers.


def read_answer(asked: AskFor, utterance: Utterance, best: Reading | None) -> Intent | None:
    """The intent with its slot filled. `best` is what the words would mean with nothing asked."""
    kind, slot = type(asked.intent), asked.slot
    hint = tagged_slots(kind).get(slot)
    restated = best and isinstance(best.intent, kind) and best.confidence >= _RESTATED
    if best and restated and _is_about_another_thing(asked, best):
        return None
    if best and restated and getattr(best.intent, slot):
        return asked.intent.followed_by(best.intent)
    if best and _is_another_request(asked, utterance, best, free=hint in (*FREE_TEXT, Pick)):
        return None
    value = getattr(read_as(kind, utterance).intent, slot)
    if hint and not (value and hint == tuple[str, ...]):
        words = _trimmed(utterance)
        if hint is When and not speaks_of_time(words, utterance.language):
            return None
        value = getattr(build(kind, utterance, {slot: [words] if words else []}, {}), slot)
    if hint is When and value:
        value = getattr(asked.intent, slot).amended(value)
    return replace(asked.intent, **{slot: value}) if value or value == 0 else None


def needs_no_slots(reading: Reading) -> bool:
    """Whether the words are plainly a request by themselves, as "snooze" is."""
    intent = reading.intent
    filled = any(getattr(intent, slot) for slot in tagged_slots(type(intent)))
    return reading.confidence >= _PLAINLY_ANOTHER and intent.stakes is Stakes.CHANGES and not filled


def _is_about_another_thing(asked: AskFor, best: Reading) -> bool:
    """A second reminder with a task of its own doesn't give the time of the first."""
    texts = (
        (getattr(asked.intent, slot), getattr(best.intent, slot))
        for slot, hint in tagged_slots(type(asked.intent)).items()
        if hint is str and slot != asked.slot
    )
    differs = any(
        old and new and set(words_of(old)).isdisjoint(words_of(new)) for old, new in texts
    )
    return differs and best.confidence >= _PLAINLY_ANOTHER


def _is_another_request(asked: AskFor, utterance: Utterance, best: Reading, *, free: bool) -> bool:
    """What is to be reminded of or put on a list may well sound like a command."""
    plain_words = sum(token.mark is None for token in utterance.tokens)
    if best.confidence < _PLAINLY_ANOTHER or plain_words < _WORDS_OF_A_REQUEST:
        return False
    asks = best.intent.stakes is Stakes.READS and mood.is_question(utterance.text)
    if free:
        other = best.intent.topic == asked.intent.topic and type(best.intent) is not type(
            asked.intent
        )
        return asks or other
    return asks or plain_words > len(utterance.tokens) / 2


def _trimmed(utterance: Utterance) -> str:
    """Without the fillers at either end."""
    tokens = list(utterance.tokens)
    fillers = sorted(map(words_of, _BOOK.data(utterance.language)["fillers"]), key=len)[::-1]
    for _ in range(2):
        for filler in fillers:
            if tuple(token.text for token in tokens[: len(filler)]) == filler:
                del tokens[: len(filler)]
            if tuple(token.text for token in tokens[-len(filler) :]) == filler:
                del tokens[-len(filler) :]
    return utterance.words((tokens[0].start, tokens[-1].end)) if tokens else ""
