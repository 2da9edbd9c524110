import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.kit import SKILLS, household
from tests.rigs.sysfs import Sysfs

_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def house(tmp_path, language):
    Sysfs(tmp_path / "sys").dht()
    async with household(
        tmp_path, ("sensors", *SKILLS), embedder="off", language=language
    ) as house:
        yield house


@pytest.fixture
async def browse(tmp_path):
    """Opens a page in Chromium, whose microphone plays `microphone.wav` of the test's folder.

    A script error, or a request to another origin, fails the test.
    """
    microphone = (
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}%noloop",
    )
    faults = []
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*_QUIET, *microphone]
        )

        async def open_page(url, **options):
            page = await browser.new_page(**{"locale": "en-GB"} | options)
            origin = "/".join(url.split("/")[:3])
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
            page.on("request", lambda request: origin in request.url or faults.append(request.url))
            await page.goto(url)
            return page

        yield open_page
        await browser.close()
    assert faults == []
