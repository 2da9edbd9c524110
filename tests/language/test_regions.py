import pytest

from jeremy.language.text import region_of
from tests.kit import household


async def reply(house, text, **fields):
    return (await (await house.http.post("/api/ask", json={"text": text} | fields)).json())["reply"]


@pytest.mark.parametrize(
    ("setting", "tag", "written", "due", "said"),
    [
        ("en", None, "5/12", "2026-05-12", "May 12"),
        ("en", "en-GB", "5/12", "2026-12-05", "5 December"),
        ("en_gb.UTF-8", "en", "5/12/2027", "2027-12-05", "5 December 2027"),
        ("en-GB", "en-US", "5/12", "2026-05-12", "May 12"),
        ("en-AU", None, "12/25", "2026-12-25", "25 December"),
        ("en-US", None, "25/12", "2026-12-25", "December 25"),
        ("en-BR", None, "5/12", "2026-12-05", "5 December"),
        ("en-GB", None, "2026-05-12", "2026-05-12", "12 May"),
        ("en-QQ", None, "5/12", "2026-05-12", "May 12"),
    ],
)
async def test_a_date_is_read_and_said_in_the_regions_order(
    tmp_path, setting, tag, written, due, said
):
    async with household(tmp_path, ["schedule"], language=setting) as house:
        text = f"remind me on {written} at 9 am to ring the vet"
        assert said in await reply(house, text, language=tag)
        (entry,) = (await (await house.http.get("/api/schedule")).json())["entries"]
        assert entry["due"].startswith(due)


async def test_pints_and_gallons_are_the_regions_unless_named(tmp_path):
    async with household(tmp_path, ["schedule"]) as house:
        for tag, text, amount in [
            ("en", "how many millilitres in a pint", " 473"),
            ("en-GB", "how many millilitres in a pint", " 568"),
            ("en-CA", "how many litres in a gallon", " 4.55"),
            ("en-GB", "how many ounces in a pint", " 20 "),
            ("en-GB", "how many ounces in a cup", " 8 "),
            ("en-GB", "how many pints in a US gallon", " 8 "),
            ("en-GB", "how many millilitres in a US pint", " 473"),
            ("en-US", "how many millilitres in an imperial pint", " 568"),
            ("zh-CN", "一加仑是多少升", "3.79"),
            ("zh-CN", "一英制加仑是多少升", "4.55"),
        ]:
            assert amount in await reply(house, text, language=tag), (tag, text)


async def test_a_holiday_is_the_regions(tmp_path):
    async with household(tmp_path, ["schedule"]) as house:
        assert "November 26" in await reply(house, "when is Thanksgiving", language="en-US")
        assert "October 12" in await reply(house, "when is Thanksgiving", language="en-CA")
        assert "July 4" in await reply(house, "when is Independence Day")
        assert "July" not in await reply(house, "when is Independence Day", language="en-IN")


async def test_a_conversation_keeps_its_region(tmp_path):
    async with household(tmp_path, ["schedule"]) as house:
        await reply(house, "hello", language="en-GB", conversation_id="a")
        assert "4 March 2026" in await reply(house, "what's the date", conversation_id="a")
        assert "March 4, 2026" in await reply(house, "what's the date", conversation_id="b")


def test_the_region_of_a_tag():
    regions = {"en": None, "zh-Hans": None, "zh_Hant_HK": "HK", "es-419": "419", "en-gb": "GB"}
    assert {tag: region_of(tag) for tag in regions} == regions
