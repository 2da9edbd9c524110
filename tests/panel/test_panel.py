"""The panel in real Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from jeremy.doors.http import access, panel
from tests.kit import SKILLS, eventually, household
from tests.rigs.supervisor import INGRESS_PATH, supervising
from tests.rigs.sysfs import Sysfs

pytestmark = pytest.mark.services
PAGES = ("talk", "memory", "sensors", "schedule", "turns", "status")
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
async def house(tmp_path):
    Sysfs(tmp_path / "sys").dht()
    async with household(tmp_path, ("sensors", *SKILLS), embedder="off") as house:
        yield house


def link(house, page):
    return f"{house.parts.access.link(house.parts.url)}#{page}"


def button(page, name):
    return page.get_by_role("button", name=name).last


async def test_both_languages_have_every_word():
    folder = Path(panel.__file__).with_name("static")
    english, chinese = (json.loads((folder / f"{name}.json").read_text()) for name in ("en", "zh"))
    scripts = "".join(path.read_text() for path in folder.glob("*.js"))
    assert english.keys() == chinese.keys() >= set(re.findall(r'\bt\("([^"]+)"', scripts))


async def test_typing_and_speaking_get_spoken_replies(tmp_path, browse):
    async with household(tmp_path, ("control", "voice")) as house:
        await eventually(lambda: house.parts.status.overall == "ok", 280)
        said = await house.parts.speech.wav("Turn on the porch light.", "en")
        (tmp_path / "microphone.wav").write_bytes(said)
        page = await browse(link(house, "talk"))
        async with page.expect_response("**/api/speak") as spoken:
            await page.get_by_role("textbox").fill("turn on the kitchen light")
            await page.keyboard.press("Enter")
        assert (await spoken.value).headers["content-type"] == "audio/wav"
        await button(page, "Speak").click()
        await expect(button(page, "Finish")).to_be_visible()
        await page.wait_for_timeout(3000)
        await button(page, "Finish").click()
        await expect(page.get_by_role("log")).to_contain_text("Porch Light")
        assert house.state("light.kitchen_light") == house.state("light.porch_light") == "on"


async def test_a_facts_history_then_edit_merge_and_forget(house, browse):
    await house.ask("remember that the spare key is in the blue pot")
    house.clock.jump(days=1)
    await house.ask("remember that the spare key is in the shed now")
    await house.ask("remember that the ladder is in the hut")
    page = await browse(link(house, "memory"))

    await page.locator(".graph g", has_text="spare key").press("Enter")
    await button(page, "until").click()
    await expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("blue pot.*shed|shed.*blue pot")
    )
    await page.keyboard.press("Escape")

    await page.locator(".graph g", has_text="shed").press("Enter")
    await expect(page.get_by_role("heading", name="shed")).to_be_visible()
    await button(page, "Merge").click()
    await page.get_by_label("The other name").fill("nowhere")
    await button(page, "Merge").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Nothing in memory is called")
    await page.get_by_label("The other name").fill("hut")
    await button(page, "Merge").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await house.parts.memory.node("hut")).name == "shed"

    async with page.expect_response("**/memories?q=ladder*"):
        await page.get_by_label("Search").fill("ladder")
    await button(page, "ladder is in").click()
    await page.get_by_role("textbox", name="What was said").fill("the ladder is in the loft")
    await button(page, "Save").click()
    await button(page, "ladder is in the loft").click()
    await button(page, "Forget").click()
    await button(page, "Forget").click()
    await expect(page.get_by_text("Nothing matches.")).to_be_visible()
    assert await house.parts.memory.count() == 2


async def test_import_with_a_preview_then_export(house, browse, tmp_path):
    (tmp_path / "MEMORY.md").write_text("".join(f"- Box {n} holds {n} jars.\n" for n in range(45)))
    page = await browse(link(house, "memory"))
    await button(page, "Import").click()
    await page.locator("input[type=file]").set_input_files(tmp_path / "MEMORY.md")
    await expect(page.get_by_role("dialog")).to_contain_text("45 of 45 would be added")
    assert await house.parts.memory.count() == 0
    await button(page, "Import").click()
    await button(page, "Next").click()
    await expect(page.get_by_text("21–40 of 45")).to_be_visible()
    async with page.expect_download() as download:
        await button(page, "Export").click()
    assert "Box 44 holds" in Path(await (await download.value).path()).read_text()


async def test_timers_can_be_cancelled_and_switches_set(house, browse):
    await house.ask("set a pasta timer for ten minutes")
    page = await browse(link(house, "schedule"))
    await button(page, "Cancel").click()
    await expect(button(page, "Cancel")).to_have_count(0)
    assert (await (await house.http.get("/api/schedule")).json())["entries"] == []
    await page.get_by_role("link", name="Status").click()
    await page.get_by_label("Guest mode").click()
    await eventually(lambda: house.parts.controls.values.guest)


@pytest.mark.parametrize(("locale", "scheme"), [("en-GB", "light"), ("zh-CN", "dark")])
async def test_on_a_phone_through_ingress_with_markup_in_what_was_said(
    house, browse, monkeypatch, locale, scheme
):
    async def is_admin(user_id):
        return user_id == "owner"

    monkeypatch.setattr(access, "SUPERVISOR_ADDRESS", "127.0.0.1")
    house.parts.access.trust_ingress(is_admin)
    await house.ask(f"remember that {MARKUP} is in the shed")
    await house.ask(f"when I say good night, say {MARKUP}")
    await eventually(lambda: house.parts.local.entities)
    shown = {"memory": MARKUP, "turns": MARKUP, "sensors": "21.5 °C", "status": "dht_4"}
    async with supervising() as supervisor:
        supervisor.addon_url, supervisor.user_id = house.parts.url, "owner"
        phone = {
            "viewport": {"width": 360, "height": 740},
            "locale": locale,
            "color_scheme": scheme,
        }
        page = await browse(f"{supervisor.url}{INGRESS_PATH}/", **phone)
        await expect(page.locator("nav a").first).to_have_text("对话" if "zh" in locale else "Talk")
        for name in PAGES:
            await page.locator(f"nav a[href='#{name}']").press("Enter")
            await expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{name}")
            await expect(page.locator("main")).to_contain_text(shown.get(name, ""))
            await expect(page.locator("main img, #notice:visible")).to_have_count(0)
            assert await page.evaluate("document.documentElement.scrollWidth") == 360, name


async def test_open_screens_drop_what_is_forgotten(house, browse):
    await house.ask("remember that my safe code is marmoset")
    talk, memory, turns = [await browse(link(house, name)) for name in ("talk", "memory", "turns")]
    await talk.get_by_role("checkbox").uncheck()
    for text, reply in (("what time is it", "10:00"), ("what is my safe code", "marmoset")):
        await talk.get_by_role("textbox").fill(text)
        await talk.keyboard.press("Enter")
        await expect(talk.get_by_role("log")).to_contain_text(reply)
    await button(memory, "my safe code is marmoset").click()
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
