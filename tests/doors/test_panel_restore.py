"""An add-on's user has no shell, so a damaged memory is restored from the panel."""

import pytest
from playwright.async_api import expect

from tests.kit import household
from tests.panel import conftest as panel

pytestmark = pytest.mark.services
browse = panel.browse


async def test_restoring_needs_no_shell(tmp_path, browse):
    async with household(tmp_path, ["memory"], embedder="off") as house:
        await house.http.post("/memory/encode", json={"content": "the cat eats at seven"})
        await house.parts.memory.back_up()
    (tmp_path / "data/memory.db").write_bytes(b"ruined" * 1000)
    async with household(tmp_path, ["memory"], embedder="off") as house:
        page = await browse(f"{house.parts.access.link(house.parts.url)}#memory")
        await expect(page.locator("#notice")).to_contain_text("is damaged")
        await page.get_by_role("button", name="Restore").click()
        await page.get_by_role("dialog").get_by_role("button", name="Restore").click()
        await expect(page.locator("#notice")).to_contain_text("Memories restored: 1.")
        await expect(page.get_by_text("the cat eats at seven")).to_be_visible()
