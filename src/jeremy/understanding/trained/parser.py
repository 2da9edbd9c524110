"""Reads any wording into the likeliest intents, each with how likely it is."""

import math
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from functools import cache
from pathlib import Path

import jeremy.language
from jeremy.core.intent import Intent, Reading
from jeremy.language.patterns import Span
from jeremy.language.slots import When
from jeremy.language.times import with_links
from jeremy.understanding.slots import FREE_TEXT, UNSAID, build, chosen_slots, tagged_slots
from jeremy.understanding.trained.classifier import Classifier, choice_label
from jeremy.understanding.trained.features import sentence_features, token_features
from jeremy.understanding.trained.tagger import Tagger
from jeremy.understanding.utterance import TIME_MARKS, Mark, Utterance

FOLLOW_UP = "FollowUp"  # The label of a fragment that amends the request before it.
_SAME_TOPIC_ODDS = 3  # People tend to stay on a subject.
_LEAST_CONFIDENCE = 0.03
_MOST_READINGS = 4
_BRACKETS = ('""', "“”", "《》", "「」", "()", "（）", "[]", "{}")
_LEAST_EVIDENCE = -1.0  # A value scores 0 where the words speak neither for nor against it.


def weights_folder(language: str) -> Path:
    return Path(jeremy.language.__file__).parent / language / "weights"


@cache
def _classifier(language: str) -> Classifier:
    return Classifier.load(weights_folder(language) / "intents.npz")


@cache
def _tagger(language: str, topic: str) -> Tagger | None:
    """None for a topic whose examples have no slots."""
    path = weights_folder(language) / f"slots-{topic}.crf.xz"
    return Tagger(path) if path.exists() else None


def load_weights(language: str) -> None:
    _classifier(language)
    for path in weights_folder(language).glob("slots-*.crf.xz"):
        _tagger(language, path.name.removeprefix("slots-").partition(".")[0])


class TrainedParser:
    def __init__(self) -> None:
        self._kinds: dict[str, type[Intent]] = {}

    def add(self, kinds: Iterable[type[Intent]]) -> None:
        self._kinds |= {kind.__name__: kind for kind in kinds}

    def read(self, utterance: Utterance, last: Intent | None = None) -> Iterator[Reading]:
        """Best first. `last` is what the turn before asked for."""
        scores = _classifier(utterance.language).scores(sentence_features(utterance))
        for label, confidence in self._likeliest(scores, last):
            if kind := self._kinds.get(label):
                yield _reading(kind, utterance, scores, confidence)
            elif label == FOLLOW_UP and last:
                more = _reading(type(last), utterance, scores, confidence)
                if (amended := last.followed_by(more.intent)) != last:
                    yield Reading(amended, confidence, more.quoted)

    def beliefs(self, utterance: Utterance) -> dict[str, float]:
        """The likeliest labels, best first, whether or not a skill has their intents."""
        scores = _classifier(utterance.language).scores(sentence_features(utterance))
        return dict(self._likeliest(scores, None))

    def _likeliest(
        self, scores: Mapping[str, float], last: Intent | None
    ) -> list[tuple[str, float]]:
        odds = {label: math.exp(score) for label, score in scores.items() if "=" not in label}
        for label in odds if last else ():
            kind = self._kinds.get(label)
            if label == FOLLOW_UP or (kind and last and kind.topic == last.topic):
                odds[label] *= _SAME_TOPIC_ODDS
        if not last:
            odds[FOLLOW_UP] = odds.get(FOLLOW_UP, 0) / _SAME_TOPIC_ODDS
        total = sum(odds.values())
        best = sorted(odds, key=lambda label: -odds[label])[:_MOST_READINGS]
        shares = ((label, odds[label] / total) for label in best)
        return [(label, share) for label, share in shares if share >= _LEAST_CONFIDENCE]


def read_as(kind: type[Intent], utterance: Utterance) -> Reading:
    """The slots of an utterance whose intent is known, as that of an answer is."""
    scores = _classifier(utterance.language).scores(sentence_features(utterance))
    return _reading(kind, utterance, scores, 1.0)


def _reading(
    kind: type[Intent], utterance: Utterance, scores: Mapping[str, float], confidence: float
) -> Reading:
    spans = slot_spans(kind, utterance)
    words = {slot: [utterance.words(span) for span in found] for slot, found in spans.items()}
    choices = {}
    for slot, options in chosen_slots(kind).items():
        labels = {choice_label(kind.topic, slot, value): value for value in (UNSAID, *options)}
        best = max(labels, key=lambda label: scores.get(label, -math.inf))
        guessed = slot in kind.never_guessed and scores.get(best, 0) < _LEAST_EVIDENCE
        choices[slot] = UNSAID if guessed else labels[best]
    free = (slot for slot in words if tagged_slots(kind)[slot] in FREE_TEXT)
    quoted = tuple(said for slot in free for said in words[slot])
    return Reading(build(kind, utterance, words, choices), confidence, quoted)


def slot_spans(kind: type[Intent], utterance: Utterance) -> dict[str, list[Span]]:
    slots = tagged_slots(kind)
    tagger = _tagger(utterance.language, kind.topic) if slots else None
    if tagger is None:
        return {}
    tagged = tagger.spans(utterance.tokens, token_features(utterance, kind.__name__))
    spans = {slot: found for slot, found in tagged.items() if slot in slots}
    for hint, marks in ((When, TIME_MARKS), (timedelta | None, {Mark.LENGTH})):
        if takers := [slot for slot in slots if slots[slot] == hint]:
            _complete_times(spans, takers, utterance.marked(*marks))
    for slot in (slot for slot in spans if slots[slot] in FREE_TEXT):
        spans[slot] = [_with_brackets(span, utterance.text) for span in spans[slot]]
    for slot in (slot for slot in spans if slots[slot] is When):
        lengths = utterance.marked(Mark.LENGTH)
        begun = [each for each in lengths if any(_overlap(each, span) for span in spans[slot])]
        _complete_times(spans, [slot], begun)
        others = [span for other in spans if other != slot for span in spans[other]]
        spans[slot] = with_links(spans[slot], utterance.text, utterance.language, others)
    return spans


def _complete_times(spans: dict[str, list[Span]], takers: list[str], times: list[Span]) -> None:
    """A time is never cut short, and one that no slot holds goes to the only slot that could."""
    for time in times:
        holders = [
            slot for slot, found in spans.items() if any(_overlap(time, span) for span in found)
        ]
        holders = holders or takers
        if len(holders) == 1 and holders[0] in takers:
            found = spans.get(holders[0], [])
            starts, ends = zip(time, *(s for s in found if _overlap(time, s)), strict=True)
            apart = [span for span in found if not _overlap(time, span)]
            spans[holders[0]] = sorted([*apart, (min(starts), max(ends))])


def _with_brackets(span: Span, text: str) -> Span:
    """Punctuation is no token, so a quotation at either end of a span has lost one of its marks."""
    start, end = span
    for opening, closing in map(tuple, _BRACKETS):
        opened, closed = (text.count(mark, start, end) for mark in (opening, closing))
        is_odd = opening == closing and opened % 2
        if (is_odd or opened > closed) and text.startswith(closing, end):
            end += 1
        elif (is_odd or closed > opened) and text.endswith(opening, 0, start):
            start -= 1
    return start, end


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
