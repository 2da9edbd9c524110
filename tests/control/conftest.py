import pytest

from tests.kit import household


@pytest.fixture
async def house(tmp_path):
    """The demo home, with only the skills that change it."""
    async with household(tmp_path, attach=["control"]) as house:
        yield house
