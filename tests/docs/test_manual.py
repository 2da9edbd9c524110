import re
from pathlib import Path

import pytest

from jeremy.core.request import Route
from jeremy.settings import Settings
from tests.kit import SKILLS, household

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def examples(page, column):
    rows = [
        line.split("|")[1:-1] for line in page.read_text().splitlines() if line.startswith("| ")
    ]
    return [said for row in rows if len(row) == 3 for said in re.findall("`(.+?)`", row[column])]


@pytest.mark.parametrize("column", [0, 1], ids=["en", "zh"])
@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/say/*.md")), ids=lambda page: page.stem)
async def test_every_example_is_understood(tmp_path, page, column):
    said = examples(page, column)
    assert said
    async with household(
        tmp_path,
        ("sensors", *SKILLS, "voice"),
        offline=True,
        models=tmp_path / "m",
        area="Living Room",
    ) as house:
        responses = [await house.ask(text) for text in said]
    assert [response.heard for response in responses if response.route is Route.NONE] == []


def test_the_settings_page_says_what_the_settings_do():
    rows = [
        f"| `{name}` | {_default(field)} | {field.description} |"
        for name, field in Settings.model_fields.items()
    ]
    page = (ROOT / "docs/settings.md").read_text().splitlines()
    assert [line for line in page if line.startswith("| `")] == rows, "\n".join(rows)


def _default(field):
    plain = isinstance(field.default, str | int | float | Path)
    return f"`{str(field.default).lower()}`" if plain else ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
