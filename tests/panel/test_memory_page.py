"""The panel's Memory page in real Chromium."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from jeremy.memory.model import Draft, Extraction, Kind, Mention
from tests.kit import household
from tests.panel.kit import button, link

pytestmark = pytest.mark.services


async def tell(house, *statements):
    for statement in statements:
        await house.parts.memory.encode(Draft(content=statement))
        house.clock.jump(days=1)


async def call_it(page, name):
    await button(page, "Another name").click()
    await page.get_by_label("The other name").fill(name)
    await button(page, "Save").click()


async def test_a_facts_history_then_names_edit_and_forget(house, browse):
    await tell(
        house,
        "the spare key is in the blue pot",
        "the spare key is in the shed now",
        "Anna lives in Leeds",
        "the ladder is in the hut",
    )
    memory = house.parts.memory
    page = await browse(link(house, "memory"))
    await expect(page.locator(".graph")).to_contain_text("lives in")
    await expect(page.locator(".graph")).not_to_contain_text("blue pot")

    await page.locator(".graph g", has_text="spare key").press("Enter")
    await button(page, "until").click()
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile("blue pot.*shed"))
    await page.keyboard.press("Escape")

    await page.get_by_label("Search").fill("anna")
    await expect(page.get_by_role("heading", name="Anna")).to_be_visible()
    await call_it(page, "Leeds")
    await expect(page.get_by_role("dialog").last).to_contain_text("different kinds")
    await button(page, "Leave it").click()
    assert (await memory.node("Leeds")).kind is Kind.PLACE
    await page.get_by_label("The other name").fill("")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_contain_text("it is empty")
    await page.get_by_label("The other name").fill("Bean")
    await button(page, "Save").click()
    await expect(page.locator("dialog, #notice:visible")).to_have_count(0)
    assert (await memory.node("Bean")).name == "Anna"

    await page.get_by_label("Search").fill("shed")
    await expect(page.get_by_role("heading", name="shed")).to_be_visible()
    await call_it(page, "hut")
    await button(page, "Merge").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await memory.node("hut")).name == "shed"

    await page.get_by_label("Search").fill("ladder")
    await expect(page.get_by_role("heading", name="ladder")).to_be_visible()
    await button(page, "ladder is in").click()
    await page.get_by_role("textbox", name="What was said").fill("the ladder is in the loft")
    await page.get_by_label("Guests may hear this").check()
    await button(page, "Save").click()
    await button(page, "for guests too").click()
    await button(page, "Forget").click()
    await button(page, "Forget").click()
    await expect(page.get_by_text("Nothing matches.")).to_be_visible()
    assert await memory.count() == 4


async def test_import_paging_the_rest_of_the_graph_and_export(house, browse, tmp_path):
    await tell(house, "Anna lives in Leeds")
    for n in range(40):
        box = Extraction(mentions=(Mention(name=f"box {n}", kind=Kind.THING),))
        await house.parts.memory.encode(Draft(content=f"Box {n} holds jars."), box)
    (tmp_path / "MEMORY.md").write_text("- Anna lives in Leeds\n- Tom is vegan.\n")
    page = await browse(link(house, "memory"))
    await expect(page.get_by_text("30 of 42")).to_be_visible()
    await expect(page.locator(".graph g").first).to_contain_text("Anna")
    await button(page, "Show more").click()
    await expect(page.locator(".graph g")).to_have_count(42)

    await button(page, "Import").click()
    await page.locator("input[type=file]").set_input_files(tmp_path / "MEMORY.md")
    await expect(page.get_by_role("dialog")).to_contain_text("New memories: 1. Already known: 1.")
    assert await house.parts.memory.count() == 41
    await button(page, "Import").click()
    await expect(page.get_by_text("1–20 of 42")).to_be_visible()
    await button(page, "Next").dblclick()
    await button(page, "Box 9 holds").click()
    await page.get_by_role("textbox", name="What was said").fill("Box 9 holds nails.")
    await button(page, "Save").click()
    await expect(button(page, "Box 9 holds nails")).to_be_visible()
    await expect(page.get_by_text("21–40 of 42")).to_be_visible()
    async with page.expect_download() as download:
        await button(page, "Export").click()
    assert "Tom is vegan" in Path(await (await download.value).path()).read_text()


async def test_backing_up_and_restoring_need_no_shell(tmp_path, browse):
    async with household(tmp_path, ["memory"], embedder="off") as house:
        await tell(house, "the cat eats at seven")
        page = await browse(link(house, "memory"))
        await button(page, "Back up now").click()
        await expect(page.get_by_text("Last backup: just now")).to_be_visible()
        await page.close()
    (tmp_path / "data/memory.db").write_bytes(b"ruined" * 1000)
    async with household(tmp_path, ["memory"], embedder="off") as house:
        house.clock.jump(days=4)
        page = await browse(link(house, "memory"))
        await expect(page.locator("#notice")).to_contain_text("is damaged")
        await button(page, "Restore").click()
        await page.get_by_label("3 days ago").check()
        await button(page, "Restore").click()
        await expect(page.locator("#notice")).to_contain_text("Memories restored: 1.")
        await expect(page.get_by_text("the cat eats at seven")).to_be_visible()
