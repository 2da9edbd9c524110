"""The panel in real Chromium."""

import re

import pytest
from playwright.async_api import expect

from jeremy.core.status import State
from jeremy.doors.http import access
from tests.kit import TOKEN, eventually, household
from tests.panel.kit import button, link
from tests.rigs.supervisor import INGRESS_PATH, supervising

pytestmark = pytest.mark.services
PAGES = ("talk", "memory", "sensors", "schedule", "turns", "status")
KEEP_THE_STREAMS = """() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = (wanted) =>
        open(wanted).then((stream) => (streams.push(stream), stream));
}"""
BLOCK_THE_MICROPHONE = """() => {
    navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("", "NotAllowedError"));
}"""
TICKS_APART_FROM_THEIR_WORDS = """() => [...document.querySelectorAll("label > [type=checkbox]")]
    .filter((tick) => {
        const words = new Range();
        words.selectNode(tick.nextSibling);
        return words.getBoundingClientRect().top >= tick.getBoundingClientRect().bottom;
    })
    .map((tick) => tick.parentNode.textContent)"""
MARKUP = "<img src=x onerror=alert(1)>"


async def nobody_hears(_):
    return False


async def sign_in(page, token):
    await page.get_by_label("Token").fill(token)
    await page.keyboard.press("Enter")


async def test_typing_and_speaking_get_spoken_replies(tmp_path, browse):
    async with household(tmp_path, ("control", "schedule", "voice")) as house:
        await eventually(lambda: house.parts.status.overall == "ok", 280)
        said = await house.parts.speech.wav("Turn on the porch light.", "en")
        (tmp_path / "microphone.wav").write_bytes(said)
        page = await browse(link(house, "talk"))
        async with page.expect_response("**/api/speak") as spoken:
            await page.get_by_role("textbox").fill("turn on the kitchen light")
            await page.keyboard.press("Enter")
        assert (await spoken.value).headers["content-type"] == "audio/wav"
        await page.evaluate(KEEP_THE_STREAMS)
        await button(page, "Speak").dblclick()
        await expect(button(page, "Finish")).to_be_visible()
        await page.wait_for_timeout(3000)
        await button(page, "Finish").click()
        await expect(page.get_by_role("log")).to_contain_text("Porch Light")
        assert house.state("light.kitchen_light") == house.state("light.porch_light") == "on"
        assert await page.evaluate("streams.map((stream) => stream.active)") == [False]

        await house.ask("set a timer for one minute")
        await house.clock.advance(minutes=1)
        await expect(page.locator("#due")).to_contain_text("timer")
        await eventually(lambda: not house.parts.agenda.entries, 60)  # Once it is read out.


async def test_a_double_tap_cancels_one_entry_after_a_question(house, browse):
    for text in ("set a pasta timer for ten minutes", "set an alarm for 7 am"):
        await house.ask(text)
    await house.ask("run the morning briefing every day at 8 am")
    page = await browse(link(house, "schedule"), timezone_id="Asia/Tokyo")
    await expect(page.locator("li", has_text="Alarm")).to_contain_text("5 Mar 2026, 07:00")
    await expect(page.locator("main")).to_contain_text("Daily digest")
    await expect(page.locator("main")).not_to_contain_text("每日摘要")
    cancels = page.locator("main").get_by_role("button", name="Cancel")
    await expect(cancels).to_have_count(3)

    await cancels.nth(1).focus()
    house.clock.jump(minutes=2)
    await expect(page.locator("main")).to_contain_text("8 minutes")
    await expect(cancels.nth(1)).to_be_focused()

    await cancels.first.dblclick()
    await expect(page.get_by_role("dialog")).to_contain_text("asta")
    assert len(house.parts.agenda.entries) == 3
    await button(page, "Cancel it").dblclick()
    await expect(cancels).to_have_count(2)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await cancels.last.click()
    await button(page, "Cancel it").click()
    await expect(cancels).to_have_count(1)
    assert [entry.kind for entry in house.parts.agenda.entries.values()] == ["alarm"]

    await page.get_by_role("link", name="Status").click()
    await page.get_by_label("Guest mode").click()
    await eventually(lambda: house.parts.controls.values.guest)
    await page.get_by_role("slider").fill("35")
    await expect(page.locator("output")).to_have_text("35%")
    await expect(page.get_by_text("Test the speaker")).to_be_hidden()


async def test_talk_while_waiting_after_a_reload_and_with_no_microphone(house, browse):
    page = await browse(link(house, "talk"))
    await page.get_by_role("checkbox").uncheck()
    held = []
    await page.route("**/api/ask", lambda route: held.append(route))
    await page.get_by_role("textbox").fill("set a timer for one minute")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("log")).to_contain_text("set a timer for one minute")
    await expect(page.get_by_role("progressbar")).to_be_visible()
    await (await eventually(lambda: held))[0].continue_()
    await expect(page.get_by_role("log")).to_contain_text("1 minute")
    await page.reload()
    await expect(page.get_by_role("log")).to_contain_text("1 minute")

    await page.evaluate(BLOCK_THE_MICROPHONE)
    await button(page, "Speak").click()
    await expect(page.locator("#notice")).to_contain_text("Allow it for this site")

    house.announce = nobody_hears
    await house.clock.advance(minutes=1)
    await expect(page.locator("#due")).to_contain_text("timer")
    await button(page, "Dismiss").click()
    await expect(page.locator("#due")).to_be_empty()
    assert not house.parts.agenda.entries


async def test_turns_are_in_plain_words_and_a_missed_one_can_be_taught(house, browse):
    await house.ask("turn on the kitchen light")
    await house.ask("flibber the wozzle")
    page = await browse(link(house, "turns"))
    await page.locator("summary", has_text="kitchen light").click()
    opened = page.locator("details[open]")
    await expect(opened).to_contain_text("Read as “turn on the Kitchen Light”")
    await expect(opened).to_contain_text("Done: turn on the Kitchen Light.")
    await expect(opened).not_to_contain_text(re.compile("[{_]"))

    await page.locator("li", has_text="flibber").get_by_role("button", name="Teach").click()
    means = page.get_by_label("What it should mean")
    await means.fill("wozzle the flibber")
    await means.press("Enter")
    await expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    await means.fill("turn on the porch light")
    await means.press("Enter")
    await expect(page.locator("#notice")).to_have_text("Jeremy now knows “flibber the wozzle”.")
    await house.ask("flibber the wozzle")
    assert house.state("light.porch_light") == "on"
    await button(page, "Delete").click()
    await button(page, "Delete").click()
    await expect(page.get_by_text("Taught sentences")).to_have_count(0)


async def test_signing_in_and_out(house, browse):
    page = await browse(f"{house.parts.url}/sign-in?code=1.old")
    await expect(page.get_by_role("alert")).to_contain_text("too old")
    await sign_in(page, "wrong")
    await expect(page.get_by_role("alert")).to_contain_text("令牌不对")
    await sign_in(page, TOKEN)
    await button(page, "Sign out").click()
    await expect(page.get_by_label("Token")).to_be_visible()
    await sign_in(page, TOKEN)
    await expect(page.get_by_role("log")).to_be_visible()
    await page.context.clear_cookies()
    await expect(page.get_by_label("Token")).to_be_visible()


@pytest.mark.parametrize(("language", "scheme"), [("en-GB", "light"), ("zh-CN", "dark")])
async def test_on_a_phone_through_ingress_with_markup_in_what_was_said(
    house, browse, monkeypatch, language, scheme
):
    async def is_admin(user_id):
        return user_id == "owner"

    monkeypatch.setattr(access, "SUPERVISOR_ADDRESS", "127.0.0.1")
    house.parts.access.trust_ingress(is_admin)
    await house.ask(f"remember that the tag {MARKUP} is in the shed")
    await house.ask(f"when I say good night, say {MARKUP}")
    await eventually(lambda: house.parts.local.entities)
    shown = {"memory": MARKUP, "turns": MARKUP, "sensors": "21.5 °C", "status": "dht_4"}
    async with supervising() as supervisor:
        supervisor.addon_url, supervisor.user_id = house.parts.url, "owner"
        phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": scheme}
        page = await browse(f"{supervisor.url}{INGRESS_PATH}/", **phone)
        await expect(page.locator("nav a").first).to_have_text(
            "对话" if "zh" in language else "Talk"
        )
        for name in PAGES:
            await page.locator(f"nav a[href='#{name}']").press("Enter")
            await expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{name}")
            await expect(page.locator("main")).to_contain_text(shown.get(name, ""))
            await expect(page.locator("main img, #notice:visible")).to_have_count(0)
            assert await page.evaluate("document.documentElement.scrollWidth") == 360, name
            assert await page.evaluate(TICKS_APART_FROM_THEIR_WORDS) == [], name
        remedy = "会显示为一个设备" if "zh" in language else "to show Jeremy as a device"
        house.parts.status.report(
            "mqtt", State.OFF, remedy="Set mqtt_url to show Jeremy as a device."
        )
        await expect(page.locator("main")).to_contain_text(remedy)
        await page.locator("nav a[href='#sensors']").click()
        await expect(page.locator(".chart").first).to_be_visible()
        labels = await page.locator(".chart").first.locator("text").all()
        assert len({await label.text_content() for label in labels}) == len(labels)
        assert all([(await label.bounding_box())["height"] >= 12 for label in labels])


async def test_open_screens_drop_what_is_forgotten(house, browse):
    await house.ask("remember that the safe code is marmoset")
    talk, memory, turns = [await browse(link(house, name)) for name in ("talk", "memory", "turns")]
    await talk.get_by_role("checkbox").uncheck()
    for text, reply in (("what time is it", "10 AM"), ("what is the safe code", "marmoset")):
        await talk.get_by_role("textbox").fill(text)
        await talk.keyboard.press("Enter")
        await expect(talk.get_by_role("log")).to_contain_text(reply)
    await button(memory, "the safe code is marmoset").click()
    await expect(memory.get_by_role("dialog")).to_be_visible()
    await expect(turns.locator("body")).to_contain_text("marmoset")

    await house.parts.memory.forget([record.id for record in await house.parts.memory.page()])
    for page in (talk, memory, turns):
        await expect(page.locator("body")).not_to_contain_text("marmoset")
    await expect(talk.get_by_role("log")).to_contain_text("what time is it")


async def test_private_turns_need_their_owners_name(house, browse):
    await house.ask("turn on the heater")
    await house.ask("remember privately that the ring is in the boot", speaker="Sam")
    page = await browse(link(house, "turns"))
    await expect(page.locator("main")).to_contain_text("turn on the heater")
    await expect(page.locator("main")).not_to_contain_text("boot")
    await page.get_by_label("Private turns of").fill("Sam")
    await expect(page.locator("main")).to_contain_text("boot")
