import pytest

from tests.kit import household


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, files=tmp_path) as house:
        yield house
