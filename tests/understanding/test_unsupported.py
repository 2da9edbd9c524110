"""What Jeremy has no skill for is declined by name, and nothing is kept."""

from jeremy.core.request import Route
from tests.kit import household

DECLINED = {
    "book me a ticket to Paris": "I can't book travel",
    "post that my order is late": "I can't use social media",
    "what's the news": "I can't get the news",
    "send an email to Dara about the rent": "I can't read or send email",
    "can you freeze my credit card": "I can't reach your bank",
    "how many days of annual leave have I got left": "I can't reach your work",
    "帮我查查银行卡余额": "我查不了账户",
    "帮我订一张去西安的火车票": "我不能订票",
    "给张经理发一封邮件": "我不能收发邮件",
}


async def test_it_is_declined_by_name(tmp_path):
    async with household(tmp_path) as house:
        for text, reply in DECLINED.items():
            response = await house.ask(text, conversation_id=None)
            assert (response.route, response.reply[: len(reply)]) == (Route.DECLINED, reply)
        assert (await (await house.http.get("/memory/stats")).json())["memories"] == 0


OVERHEARD = (
    *(
        "Thanks for watching, see you soon!",
        "Subtitles by Red Bee Media",
        "(gentle music)",
    ),
    *("Drop the knife and put your hands up", "and then we could, um", "finish your peas"),
    *("字幕由志愿者制作", "谢谢大家收看", "你给我站住", "把那个就是"),
)


async def test_talk_that_asks_for_nothing_does_nothing(tmp_path):
    async with household(tmp_path) as house:
        for text in OVERHEARD:
            response = await house.ask(text, conversation_id=None, overheard=True)
            assert (response.actions, response.expects_answer) == ((), False), text
        assert (await (await house.http.get("/memory/stats")).json())["memories"] == 0
        assert (await (await house.http.get("/api/schedule")).json())["entries"] == []
