"""What the trained reader does, offers and declines."""

import pytest

from jeremy.understanding.trained.asides import can_be_left, stretches
from jeremy.understanding.utterance import read_utterance
from tests.control.test_commands import calls
from tests.kit import household


@pytest.mark.parametrize(
    ("sentence", "devices", "service"),
    [
        ("Ding. Turn on the porch light.", ["porch_light"], "turn_on"),
        ("turn off the TV because nobody's watching", ["tv"], "turn_off"),
        ("小爱同学关灯", ["desk_lamp"], "turn_off"),
        ("太亮了暗一点", ["desk_lamp"], "turn_on"),
        ("把电视关了吧不看了", ["tv"], "turn_off"),
        ("don't open the garage door, just turn on the heater", ["heater"], "turn_on"),
    ],
)
async def test_a_stray_word_or_a_reason_doesnt_matter(house, sentence, devices, service):
    made = calls(await house.ask(sentence, area="Office"))
    assert [(device, name) for device, name, _ in made] == [(each, service) for each in devices]


@pytest.mark.parametrize(
    ("sentence", "offer"),
    [
        ("make me a coffee", "Shall I turn on the Coffee Maker?"),
        ("the floor could do with a hoover", "Shall I start the Robot Vacuum?"),
        ("mute the speakers", "Shall I mute the TV?"),
    ],
)
async def test_what_the_words_only_imply_waits_for_a_yes(house, sentence, offer):
    for speaker in ("kitchen_speaker", "bedroom_speaker"):
        del house.home.entities[f"media_player.{speaker}"]
    offered = await house.ask(sentence)
    assert (offered.reply, offered.actions) == (offer, ())
    assert len((await house.ask("yes")).actions) == 1


async def test_nothing_is_offered_for_overheard_talk(house):
    assert not (await house.ask("make me a coffee", overheard=True)).expects_answer


@pytest.mark.parametrize(
    "sentence",
    [
        "chuck the porch light on at 11 pm",
        "get some coffee going when I wake up",
        "I'm off to bed, kill the lights in the attic",
        "等我到家再打开加湿器",
    ],
)
async def test_a_time_a_condition_or_an_unknown_room_is_not_even_offered_without(house, sentence):
    response = await house.ask(sentence, area="Office")
    assert (response.actions, response.expects_answer) == ((), False)


@pytest.mark.parametrize(
    ("marked", "is_idle"),
    [
        ("|it's late|, turn off <the lamp>", True),
        ("turn off <the lamp> |because I'm tired|", True),
        ("|I'm going to| turn off <the lamp>", False),
        ("|never| turn off <the lamp>", False),
        ("turn off <the lights> |in the snug|", False),
        ("turn off the |zebra| <lights>", False),
        ("turn off <the lamp> |no wait|", False),
        ("turn off <the lamp> |I don't mean it|", False),
        ("turn off <the lamp> |and open the window|", False),
        ("|饭后|关<灯>", False),
    ],
)
def test_an_aside_is_left_only_if_it_cant_bear_on_the_command(marked, is_idle):
    """Whatever the tagger may take for one."""
    text = marked.translate(str.maketrans("|<>", "   "))
    aside = marked.index("|"), marked.rindex("|")
    target = marked.index("<"), marked.index(">")
    utterance = read_utterance(text, "en" if text.isascii() else "zh")
    assert can_be_left(stretches(utterance, {"aside": [aside], "target": [target]})) is is_idle


async def test_a_colour_that_wasnt_said_is_asked_for(house):
    assert (await house.ask("change the colour of the bed light")).reply == "Which colour?"
    assert calls(await house.ask("red")) == [("bed_light", "turn_on", {"rgb_color": [255, 0, 0]})]


async def test_with_no_player_in_use_the_volume_is_jeremys(house):
    house.home.set_state("media_player.tv", "off")
    assert not (await house.ask("volume 40")).actions
    assert house.parts.controls.values.volume == 40
    await house.ask("turn it down")
    assert house.parts.controls.values.volume < 40


async def test_a_timer_is_no_device(tmp_path):
    async with household(tmp_path, attach=["control", "questions", "schedule"]) as house:
        response = await house.ask("halt my timer")
    assert "timer" in response.reply
    assert not response.actions


async def test_a_confirmation_names_the_device_in_the_language_asked(house):
    assert (await house.ask("解锁前门")).reply == "确定要解锁前门吗？"
