"""intents.yaml, on the simulated home."""

import threading
from contextlib import asynccontextmanager

import pytest
from hassil import recognize_best
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from jeremy.core.errors import BadInputError
from jeremy.core.request import Route
from jeremy.core.status import State
from jeremy.understanding.exact import own_intents, own_templates
from jeremy.understanding.exact.intents_file import UserIntent
from jeremy.understanding.exact.own_intents import read_intents
from tests.kit import eventually, household

INTENTS = """\
- name: FeedPet
  sentences:
    - (feed|give) the {pet} [{grams} grams]
    - 喂{pet}
  slots:
    pet: {cat: [cat, kitty, 猫], dog: [dog, 狗]}
    grams: 1..200
  reply: {en: "Feeding the {pet}.", zh: "正在喂{pet}。"}
  guests: yes
- name: Page
  sentences: page grandma {message}
  slots: {message: text}
  reply: I paged "{message}".
- name: PageDinner
  sentences: page grandma for dinner
- name: DrainPool
  sentences: Drain the pool!
  confirm: on
"""


@asynccontextmanager
async def house_with(folder, text=INTENTS):
    (folder / "intents.yaml").write_text(text)
    async with household(folder, ("control", "links"), files=folder) as house:
        yield house


async def test_sentences_fill_their_slots_and_reply(tmp_path):
    async with house_with(tmp_path) as house:
        for text, slots, reply in [
            ("Feed the kitty, please.", {"pet": "cat"}, "Feeding the kitty."),
            ("give the dog forty five grams", {"pet": "dog", "grams": 45}, "Feeding the dog."),
            ("餵貓。", {"pet": "cat"}, "正在喂猫。"),
        ]:
            response = await house.ask(text)
            assert (response.intent, response.slots, response.reply) == ("FeedPet", slots, reply)


async def test_near_sentences_are_not_taken_for_it(tmp_path):
    async with house_with(tmp_path) as house:
        for text in ("don't feed the cat", "did you feed the cat", "feed the lion", "别喂猫"):
            assert (await house.ask(text)).intent != "FeedPet"


async def test_fillers_a_stray_word_and_a_reason_do_not_matter(tmp_path):
    said = (
        *("um feed the cat", "Ding. Feed the cat.", "Okay so, feed the, er, cat now thanks"),
        *("Pip, feed the cat", "feed the cat, she's hungry", "it's dinner time so feed the cat"),
        *("We're going out. Feed the cat.", "feed the cat because I haven't had time"),
        *("小爱同学喂猫", "嗯，那个，喂猫吧", "猫饿了喂猫", "喂猫吧，它饿了"),
    )
    async with house_with(tmp_path) as house:
        assert [text for text in said if (await house.ask(text)).intent != "FeedPet"] == []


async def test_what_changes_the_meaning_is_never_trimmed_off(tmp_path):
    said = (
        *("I'll feed the cat", "never feed the cat", "Tomorrow, feed the cat", "we feed the cat"),
        *("feed the cat, no wait, don't", "feed the cat if she's hungry", "feed the cat at six"),
        *("she said, feed the cat", "feed the cat, I was joking", "Why, feed the cat?"),
        *("我忘了喂猫", "谁喂猫", "明天喂猫", "喂猫了吗", "喂猫，算了", "不用了喂猫"),
    )
    async with house_with(tmp_path) as house:
        fired = [t for t in said if (await house.ask(t, conversation_id=None)).intent == "FeedPet"]
        assert fired == []


async def test_a_large_file_is_read_and_matched_off_the_event_loop(tmp_path, monkeypatch):
    threads = set()

    def watched(work):
        def run(*given, **named):
            threads.add(threading.current_thread())
            return work(*given, **named)

        return run

    monkeypatch.setattr(own_intents, "read_yaml", watched(own_intents.read_yaml))
    monkeypatch.setattr(own_templates, "recognize_best", watched(recognize_best))
    many = "".join(f"- {{name: Bed{n}, sentences: water bed {n}}}\n" for n in range(500))
    async with house_with(tmp_path, many) as house:
        assert (await house.ask("water bed 499")).intent == "Bed499"
        (tmp_path / "intents.yaml").write_text(many + "- {name: More, sentences: (}")
        assert (await house.ask("water bed 7")).intent == "Bed7"
        await eventually(lambda: "at most 500" in house.parts.status.reports["intents"].detail)
    assert threads and threading.main_thread() not in threads


async def test_free_text_stays_text_and_loses_to_fixed_words(tmp_path):
    async with house_with(tmp_path) as house:
        response = await house.ask("page grandma please bring {message} now")
        assert response.reply == 'I paged "please bring {message} now".'
        assert (await house.ask("page grandma for dinner")).intent == "PageDinner"


async def test_an_intent_can_need_confirming(tmp_path):
    async with house_with(tmp_path) as house:
        asked = await house.ask("drain the pool")
        assert (asked.expects_answer, asked.intent) == (True, "")
        assert (await house.ask("yes")).intent == "DrainPool"


async def test_a_guest_has_only_the_intents_that_say_so(tmp_path):
    async with house_with(tmp_path) as house:
        house.parts.controls.set(guest=True)
        assert (await house.ask("feed the cat")).intent == "FeedPet"
        refused = await house.ask("page grandma for dinner")
        assert (refused.route, refused.intent) == (Route.DECLINED, "")


async def test_an_edit_takes_effect_and_a_mistake_loses_nothing(tmp_path):
    async with house_with(tmp_path, "") as house:
        (tmp_path / "intents.yaml").write_text("- {name: Wave, sentences: wave the flag}")
        assert (await house.ask("wave the flag")).intent == "Wave"
        (tmp_path / "intents.yaml").write_text("- name: Wave\n  sentence: wave")
        assert (await house.ask("wave the flag")).intent == "Wave"
        assert house.parts.status.reports["intents"].state is State.FAILED
        (tmp_path / "intents.yaml").unlink()
        assert (await house.ask("wave the flag")).intent != "Wave"
        assert house.parts.status.reports["intents"].state is State.OK


def test_the_file_can_be_saved_as_windows_saves_it(tmp_path):
    (tmp_path / "plain").write_text(INTENTS)
    typed = INTENTS.replace("name:", "Name:").replace("\n- ", "\n\n- ").replace("\n", "\r\n")
    (tmp_path / "typed").write_bytes(typed.encode("utf-8-sig"))
    assert read_intents(tmp_path / "typed") == read_intents(tmp_path / "plain")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("  sentences: feed the {pet}", r"line 1: .*\{pet\} isn't listed"),
        ("  sentences: feed\n  reply: fed {pet}", r"\{pet\} isn't listed"),
        ("  sentences: feed (the cat", "line 2: sentences: its brackets"),
        ("  sentences: feed <pet>", "line 2: .*no < >"),
        ("  sentences: '[say] {x}'\n  slots: {x: text}", "line 2: .*match anything"),
        ("  sentences: (say|) {x}\n  slots: {x: text}", "line 2: .*match anything"),
        ("  sentences: (a;b;c;d;e;f;g)", "line 2: .*at most 4"),
        ("  sentences: wait {n}\n  slots:\n    n: 1..99999", "line 4: n: .*at most 1000"),
        ("  sentences: a\n- name: a\n  sentences: b", "name of two intents"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, cause):
    (tmp_path / "intents.yaml").write_text(f"- name: A\n{lines}")
    with pytest.raises(BadInputError, match=cause):
        read_intents(tmp_path / "intents.yaml")


@given(st.lists(st.sampled_from([*"()[]{}|; 猫", "go", "{x}", "{y}"]), max_size=9).map("".join))
def test_a_sentence_is_refused_or_needs_words_of_its_own(sentence):
    try:
        intent = UserIntent(name="A", sentences=sentence, slots={"x": "text"})
    except ValidationError:
        return
    assert not any(recognize_best("unrelated words", grammar) for grammar in intent.grammars())
