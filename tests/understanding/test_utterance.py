"""Reading a sentence once."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jeremy.language.phrasebook import LANGUAGES
from jeremy.understanding.trained.parser import TrainedParser
from jeremy.understanding.utterance import Mark, read_utterance
from training.examples import intent_classes

PIECES = [
    *(
        "at",
        "seven",
        "7:30",
        "pm",
        "every",
        "Monday",
        "in",
        "ten",
        "minutes",
        "the",
        "lamp",
        "-3.5",
    ),
    *(
        "明天",
        "下午",
        "三点",
        "把",
        "燈",
        "关了",
        "百分之",
        "？",
        ",",
        "’s",
        "İ",
        "ﬁ",
        "🙂",
        "１２",
    ),
]
SENTENCES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map(" ".join)


@pytest.mark.parametrize(
    ("text", "language", "marked"),
    [
        (
            "Dim Kitchen lamp to 40% at 7 pm",
            "en",
            "Kitchen:room lamp:kind 40:number 7 pm:clock",
        ),
        ("every Monday, for ten minutes", "en", "every Monday:repeat ten minutes:length"),
        ("十分鐘後關閉臥室的燈", "zh", "十分鐘後:delay 臥室:room 燈:kind"),
    ],
)
def test_marks_point_at_the_words_as_they_were_said(text, language, marked):
    utterance = read_utterance(text, language)
    opening = {(token.mark, token.start) for token in utterance.tokens if token.opens_mark}
    spans = sorted((span, mark) for mark, span in utterance.spans if (mark, span[0]) in opening)
    assert " ".join(f"{utterance.words(span)}:{mark}" for span, mark in spans) == marked


def test_a_part_keeps_its_marks():
    part = read_utterance("hello there, wake me at 7 am", "en").part(13, 28)
    assert [part.words(span) for span in part.marked(Mark.CLOCK)] == ["7 am"]
    assert [token.text for token in part.tokens] == ["wake", "me", "at", "7", "am"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SENTENCES, st.sampled_from(LANGUAGES))
def test_any_text_is_read_and_slots_hold_only_its_own_words(text, language):
    utterance = read_utterance(text, language)
    assert all(one.end <= other.start for one, other in pairwise(utterance.tokens))
    parser = TrainedParser()
    parser.add(intent_classes().values())
    readings = list(parser.read(utterance)) if utterance.tokens else []
    assert sum(reading.confidence for reading in readings) <= 1.000001
    assert all(words in text for reading in readings for words in reading.quoted)
