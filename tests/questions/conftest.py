from pathlib import Path

import pytest

from tests.kit import household

PARTS = ("control", "questions")


@pytest.fixture
async def house(tmp_path):
    """The home of house.yaml, at ten on Wednesday the 4th of March."""
    async with household(tmp_path, PARTS, home=Path(__file__).with_name("house.yaml")) as house:
        yield house


@pytest.fixture
async def demo(tmp_path):
    async with household(tmp_path, PARTS) as house:
        yield house
