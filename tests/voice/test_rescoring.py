import re

import pytest

from jeremy.doors.speech.hints import Expectations
from jeremy.language.mood import is_command
from jeremy_voice.language import WORD, data, words
from jeremy_voice.rescoring import rescore
from jeremy_voice.whisper import without_repeats

NAMES = ["Kitchen", "Bed Light", "Front Door", "Ceiling Fan", "Mood Lighting", "客厅灯"]


@pytest.fixture(scope="module")
def grammar():
    return Expectations().hints("en", NAMES, (), bilingual=False).grammar


def whisper(heard, other):
    """Finds each word of the transcript as likely as `heard`, and any other as `other`."""

    def score(texts):
        known = set(words(texts[0]))
        return [
            [
                (word.end(), heard if word[0].lower() in known else other)
                for word in WORD.finditer(t)
            ]
            for t in texts
        ]

    return score


CREDULOUS = whisper(heard=0.3, other=1.0)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Turn on the bad light.", "Turn on the bed light."),
        ("Turn off the sealing fan.", "Turn off the ceiling fan."),
        ("Activate moon lighting.", "Activate mood lighting."),
        ("Set the bad lights to red.", "Set the bed lights to red."),
        ("Cancel all tires.", "Cancel all timers."),
    ],
)
def test_a_doubted_word_is_mended(grammar, heard, meant):
    assert rescore(heard, grammar, whisper(heard=0.04, other=0.02)) == meant


def test_a_word_heard_with_confidence_stays(grammar):
    text = "Turn on the bad light."
    assert rescore(text, grammar, whisper(heard=0.95, other=1.0)) == text


def test_a_merely_uncommon_word_stays(grammar):
    text = "Lock the front drawer."
    assert rescore(text, grammar, whisper(heard=0.3, other=0.1)) == text


def test_words_that_the_audio_does_not_bear_out_are_not_put_in(grammar):
    text = "Turn on the bad light."
    assert rescore(text, grammar, whisper(heard=0.04, other=1e-3)) == text


@pytest.mark.parametrize(
    "text",
    [
        "Don't lock the front door.",
        "Do not turn on the bed light.",
        "Never unlock the front door.",
        "Block the front door.",
        "Turn of the bed light.",
        "Set the bed light to fifteen percent.",
        "Set the bed light to nifty percent.",
        "I turned off the bed light.",
        "What's the matter?",
        "Add bread to my shopping list.",
        "Remember that the bad light is in the hall.",
        "Tires.",
    ],
)
def test_meaning_and_free_text_stay_whatever_the_scores(grammar, text):
    assert rescore(text, grammar, CREDULOUS) == text


def test_a_chinese_homophone_is_mended_and_a_negation_is_not():
    grammar = Expectations().hints("zh", NAMES, (), bilingual=False).grammar
    assert rescore("打开客厅等", grammar, CREDULOUS) == "打开客厅灯"
    assert rescore("别打开客厅灯", grammar, CREDULOUS) == "别打开客厅灯"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_prompt_holds_no_command_for_whisper_to_echo(language):
    sentences = re.findall(r"[^.?。？]+[.?。？]", data(language)["style"])
    assert sentences
    assert not any(is_command(sentence.strip(), language) for sentence in sentences)


def test_the_prompt_holds_the_names_of_its_own_script():
    hints = Expectations().hints("en", ["Bed Light", "TV", "客厅灯"], ["Sam"], bilingual=True)
    assert hints.names == ("bed light", "TV", "Sam")
    assert hints.other.names == ("客厅灯",)


@pytest.mark.parametrize(
    ("decoded", "kept"),
    [
        ("Open the door. Open the door. Open th", "Open the door."),
        ("打开灯。打开灯。", "打开灯。"),
        ("Open the door. Open the window.", "Open the door. Open the window."),
        ("Lights on. Lights off.", "Lights on. Lights off."),
        ("No, no.", "No, no."),
        ("1 1, 1 1.", "1 1, 1 1."),
        ("", ""),
    ],
)
def test_only_a_repeat_is_cut(decoded, kept):
    assert without_repeats(decoded) == kept
