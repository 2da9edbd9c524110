"""The same news, in the many ways that a household puts it. It is Wednesday 4 March 2026."""

import pytest

from tests.kit import household


@pytest.mark.parametrize(
    ("told", "asked", "expected"),
    [
        (["The Calpol is on the top shelf"], "I can't find the Calpol, where is it?", "top shelf"),
        (["Ivy won't sleep without her rabbit"], "What does Ivy need to sleep?", "rabbit"),
        (["Dr Lund's office is next to the bakery"], "Where is Dr Lund?", "bakery"),
        (["Oak House is on Mill Road"], "What's the address of Oak House?", "Mill Road"),
        (["The lease runs out on June 30"], "When does the lease end?", "June 30"),
        (["Our dog is called Biscuit", "Biscuit hates baths"], "What does the dog hate?", "baths"),
        (["Tom's mum is called Rose", "Rose lives in Hull"], "Whose mum lives in Hull?", "Tom"),
        (["咱家的狗叫可乐", "可乐最怕打雷"], "咱家的狗最怕什么", "打雷"),
        (["孙会计的办公室在建设路"], "孙会计在哪", "建设路"),
        (["林悦家住翠湖小区"], "林悦住哪个小区", "翠湖"),
        (["我女儿思琪在读高三", "思琪喜欢画画"], "我女儿喜欢什么", "画画"),
    ],
)
async def test_a_question_in_other_words_is_answered(say, told, asked, expected):
    await say(*told)
    assert expected in await say(asked)


@pytest.mark.parametrize(
    ("old", "new", "asked", "now", "before"),
    [
        ("Freya charges 12 an hour", "Freya's put her rate up to 14 an hour",
         "How much does Freya charge?", "14", "12"),
        ("The bike lock code is 5083", "I got a new bike lock and the code is 9261",
         "What's the code for the bike lock?", "9261", "5083"),
        ("The gate code is 4816", "I changed the gate code, it's 7352 now",
         "What's the gate code?", "7352", "4816"),
        ("书法课是每周六上午", "书法课调到周日下午了", "书法课是周几", "周日", "3月"),
        ("牛奶每周一送", "牛奶以后改成周四送了", "牛奶星期几送", "周四", "3月"),
        ("店里3月28号盘点", "盘点推到4月6号了", "哪天盘点", "4月6", "3月28"),
        ("何老师一节课200块", "何老师涨价了，一节课240", "何老师一节课多少钱", "240", "200"),
    ],
)  # fmt: skip
async def test_a_change_in_other_words_replaces_the_fact(say, old, new, asked, now, before):
    reply = await say(old, new, asked)
    assert now in reply
    assert before not in reply


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("We shut at 9 on weekdays", "What time do we close on Sundays?"),
        ("鸡蛋卖6块5一斤", "哪种白酒卖得最好"),
        ("糖糖睡前喝180毫升", "糖糖喝什么牌子的奶粉"),
    ],
)
async def test_shared_words_alone_are_no_answer(say, told, asked):
    await say(f"remember that {told}" if told.isascii() else f"记住{told}")
    assert await say.kept() == [told]
    await say(asked)
    assert say.last.route in ("declined", "none")


@pytest.mark.parametrize(
    "told",
    [
        "Shellfish makes me really sick",
        "I always want an aisle seat when I fly",
        "Brook Farm only take cash",
        "Taking out the trash is Ethan's job",
        "The cellar floods when it rains",
        "我在准备马拉松",
    ],
)
async def test_what_will_matter_later_is_noted(say, told):
    await say(told)
    assert await say.kept() == [told]


async def test_they_is_not_the_one_thing_last_spoken_of(say):
    await say("The wifi password is tangerine42", "They've changed the bin day to Wednesday")
    assert await say("What's the wifi password?") == "The wifi password is tangerine42."
    await say("The keys are in the bowl", "They're in the drawer now")
    assert "drawer" in await say("Where are the keys?")


async def test_what_one_of_us_lent_is_ours(say):
    await say("I lent the ladder to Greg", speaker="Dan")
    assert "Greg" in await say("Who has our ladder?", speaker="Ana")


async def test_an_alarms_code_is_asked_of_memory_and_not_of_the_clock(tmp_path):
    async with household(tmp_path, embedder="off") as house:
        assert "alarms" not in (await house.ask("What's the code for the shop alarm?")).reply
        await house.ask("Remember that the shop alarm code is 2749")
        assert "2749" in (await house.ask("What's the code for the shop alarm?")).reply
