import pytest

from tests.kit import household
from tests.schedule.kit import PARTS


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, PARTS) as house:
        yield house
