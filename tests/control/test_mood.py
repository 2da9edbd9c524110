import pytest

from jeremy.core.plan import Qualifier
from jeremy.language.mood import is_command, qualifiers


@pytest.mark.parametrize(
    "text",
    [
        "turn on the light",
        "Could you open the garage door?",
        "I'd like the kitchen a bit brighter",
        "make sure the door is locked",
        "if it's cold turn on the heater",
        "get that lamp glowing",
        "把灯关了",
        "能帮我开一下灯吗？",
        "亮一点",
    ],
)
def test_a_command_passes(text):
    assert is_command(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "don’t open the garage door",
        "could you not open it",
        "should I open the garage door",
        "can you tell me if the door is open",
        "the light on?",
        "the light's on",
        "I opened the door",
        "he said open the door",
        "what if I unlocked it",
        "别开灯",
        "加湿器开着吗",
        "要不要开灯",
        "门开了",
        "他说打开门",
    ],
)
def test_other_talk_does_not(text):
    assert not is_command(text, "en")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("turn it off at 11 pm", {Qualifier.TIME}),
        ("turn it off at eleven", {Qualifier.TIME}),
        ("run it for half an hour", {Qualifier.TIME}),
        ("十分钟后关灯", {Qualifier.TIME}),
        ("all but the lamp, if it's dark", {Qualifier.EXCEPTION, Qualifier.CONDITION}),
        ("除了台灯都关掉", {Qualifier.EXCEPTION}),
        ("put it at 50 percent if you can", set()),
        ("调到二十六点五度", set()),
        ("亮一点", set()),
    ],
)
def test_qualifiers_are_found(text, found):
    assert qualifiers(text, "en") == found
