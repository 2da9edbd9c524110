"""What Jeremy has no skill for is declined by name, and nothing is kept."""

from jeremy.core.request import Route
from tests.kit import household

DECLINED = {
    "book me a ticket to Paris": "I can't book travel",
    "post that my order is late": "I can't use social media",
    "what's the news": "I can't get the news",
    "send an email to Dara about the rent": "I can't read or send email",
    "帮我订一张去西安的火车票": "我不能订票",
    "给张经理发一封邮件": "我不能收发邮件",
}


async def test_it_is_declined_by_name(tmp_path):
    async with household(tmp_path) as house:
        for text, reply in DECLINED.items():
            response = await house.ask(text, conversation_id=None)
            assert (response.route, response.reply[: len(reply)]) == (Route.DECLINED, reply)
        assert (await (await house.http.get("/memory/stats")).json())["memories"] == 0
