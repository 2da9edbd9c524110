"""Names, titles and quotations come back as they were said. It is Wednesday 4 March 2026."""

import pytest


@pytest.mark.parametrize(
    ("told", "said"),
    [
        ("my favourite song is Yesterday", "song is Yesterday."),
        ("the book is called Next Year in Havana", "is called Next Year in Havana."),
        ("we watch the Tonight Show", "you watch the Tonight Show."),
        ("Dad reads USA Today", "USA Today."),
        ("the password is next friday", "is next friday."),
        ("Tom's favourite song is My Way", "is My Way."),
        ('my password is "I love my cat"', 'your password is "I love my cat".'),
        ("the passphrase is i love my cat", "is i love my cat."),
        ("I was born in May", "you were born in May."),
        ("I was born on May 3", "you were born on May 3."),
        ("the tulips flower in April", "flower in April."),
        ("我最喜欢的电影是《后天》", "你最喜欢的电影是《后天》。"),
        ("我最喜欢的歌是《我和我的祖国》", "你最喜欢的歌是《我和我的祖国》。"),
        ("我买了《明天会更好》的唱片", "你买了《明天会更好》的唱片。"),
        ("我喜欢听五月天", "你喜欢听五月天。"),
        ("女儿的小名是十月", "小名是十月。"),
        ("我是五月出生的", "你是五月出生的。"),
        ("the US office has my keys", "the US office has your keys."),
        ("I have type I diabetes", "you have type I diabetes."),
        ("快递在三号柜", "快递在三号柜。"),
        ('Tom said "I will come tomorrow"', '"I will come tomorrow".'),
        # These are no names.
        ("Tom called yesterday", "yesterday, March 3."),
        ("the baby was born yesterday", "yesterday, March 3."),
        ("my favourite band is on Friday", "on Friday, March 6."),
        ("my boss is Ann at my Leeds office", "at your Leeds office."),
        ("my kids' room is next to my parents' room", "next to your parents' room."),
        ("考试报名是明天", "明天（3月5日）。"),
    ],
)
async def test_only_what_is_a_time_or_a_person_is_turned_round(say, told, said):
    assert (await say(f"remember that {told}" if told.isascii() else f"记住{told}")).endswith(said)


@pytest.mark.services
@pytest.mark.parametrize("language", ["zh"])  # Its judge reads both languages.
@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        ("my dog is called Friday", "what is my dog called?", "Your dog is called Friday."),
        ("June is allergic to cats", "who is allergic to cats?", "June is allergic to cats."),
        ("April works at Boots", "where does April work?", "April works at Boots."),
        ("April is my cousin", "who is April?", "April is your cousin."),
        ("记住我家的猫叫七月", "我家的猫叫什么", "你家的猫叫七月。"),
    ],
)
async def test_a_name_does_not_pass_with_its_day(judged, told, asked, answer):
    await judged(told)
    judged.clock.jump(days=200)
    assert await judged(asked) == answer
