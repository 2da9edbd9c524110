import pytest

from tests.kit import eventually, household

PARTS = ("memory", "remember")


class Talker:
    def __init__(self, house):
        self.house, self.clock, self.memory = house, house.clock, house.parts.memory

    async def __call__(self, *texts, **fields):
        """Say each in turn, and give the last reply."""
        for text in texts:
            self.clock.jump(seconds=5)
            self.last = await self.house.ask(text, **fields)
        return self.last.reply

    async def kept(self, viewer=None):
        return [record.content for record in reversed(await self.memory.page(viewer=viewer))]


@pytest.fixture
def settings():
    return {}


@pytest.fixture
async def say(tmp_path, settings):
    """Jeremy with memory alone, and no embedder, on Wednesday 4 March 2026."""
    async with household(tmp_path, attach=PARTS, embedder="off", **settings) as house:
        yield Talker(house)


@pytest.fixture
async def whole(tmp_path):
    """The same with every skill, for a question that another may take first."""
    async with household(tmp_path, embedder="off") as house:
        yield Talker(house)


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def judged(tmp_path, settings, language):
    """The same with the real embedder and judge, so its tests are `services`."""
    async with household(tmp_path, attach=PARTS, language=language, **settings) as house:
        await eventually(lambda: house.parts.answerer.judge, 280)
        yield Talker(house)
