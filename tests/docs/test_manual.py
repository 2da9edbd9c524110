import re
from pathlib import Path

import pytest

from jeremy.language.phrasebook import LANGUAGES
from jeremy.settings import Settings
from tests.docs import transcripts
from tests.docs.transcripts import NEED_MODELS, ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
PAGES_OF_EXAMPLES = [
    pytest.param(page, marks=[pytest.mark.services] if page in NEED_MODELS else [])
    for page in transcripts.PAGES
]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", PAGES_OF_EXAMPLES)
async def test_every_example_has_its_outcome(tmp_path, page, language):
    responses = await transcripts.converse(tmp_path, page, language)
    assert responses
    assert transcripts.not_understood(responses) == []
    assert transcripts.transcript(responses) == transcripts.outcome_file(page, language).read_text()


def test_the_settings_page_says_what_the_settings_do():
    rows = [
        f"| `{name}` | {_default(field)} | {field.description} |"
        for name, field in Settings.model_fields.items()
    ]
    page = (ROOT / "docs/settings.md").read_text().partition("| Setting |")[2].splitlines()
    assert [line for line in page if line.startswith("| `")] == rows, "\n".join(rows)


def _default(field):
    plain = isinstance(field.default, str | int | float | Path)
    return f"`{str(field.default).lower()}`" if plain else ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
