import pytest

from tests.kit import household


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, ("control", "questions", "schedule"), area="Kitchen") as house:
        yield house
