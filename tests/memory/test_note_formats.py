"""Notes as people's editors write them, through the import route."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.memory.model import Draft, Source
from jeremy.memory.notes import read_notes
from tests.kit import household

PARTS = ("memory", "remember")


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, PARTS, embedder="none") as house:
        yield house


async def take(house, text, name="notes.md"):
    response = await house.http.post("/api/memory/import", params={"name": name}, data=text)
    return await response.json()


async def listed(house):
    """The id of each memory, by its words."""
    page = await (await house.http.get("/api/memory/memories")).json()
    return {memory["content"]: memory["id"] for memory in page["memories"]}


SEEN = {
    "## Anna\n- Phone: 555 0111\n- Anna sings": ["Anna: Phone: 555 0111", "Anna sings"],
    "# People\n## Anna\n### Work\n- Floor: 3": ["Anna, Work: Floor: 3"],
    "- Anna\n\t- Car\n\t\t- blue\n- Bob\n    - tall": ["Anna, Car: blue", "Bob: tall"],
    "1. Anna\n   - blue car": ["Anna: blue car"],
    "**Anna**\n- vegan\n\nBob:\n\n- tall": ["Anna: vegan", "Bob: tall"],
    "## Shoes\n| Who | Size |\n|-|-|\n| Ida | 38 |\n| ~~Tom~~ | 44 |": [
        "Shoes: Who: Ida; Size: 38"
    ],
    "---\ntitle: Ida\ntags:\n  - x\n---\n- likes figs": ["Ida: likes figs"],
    "---\nIda likes figs\n\n---\nBob sings": ["Ida likes figs", "Bob sings"],
    "## 小明\n- **电话：**5550111": ["小明：电话：5550111"],
    "- [ ] Cat is vaccinated\n  - at the vet\n- [-] Roof is mended\n- [x] Dog is chipped": [
        "Dog is chipped"
    ],
    "1. [ ] Tax is paid\n2. [X] Rent is paid\n\n☐ Car is sold\n- TODO Gate is oiled": [
        "Rent is paid"
    ],
    "~~Tom works at Brightwell~~\nIda works at ~~Acme~~ <del>Zed</del> Orbit": [
        "Ida works at Orbit"
    ],
    "~~汤姆住在北京。~~汤姆住在上海": ["汤姆住在上海"],
    "## ~~Old flat~~\n- Code: 12\n## Flat\n- ~~Gate~~\n  - 34\n- Code: 56": ["Flat: Code: 56"],
    "%% a comment %%\nIda sings <!-- badly -->\n\n%%\nTom left\n\n- for good\n%%": ["Ida sings"],
    "Ida\0 sings in the bath\nBob hums\0\0": ["Ida sings in the bath", "Bob hums"],
    "The format is `%%d` or `%%s`": ["The format is %%d or %%s"],
    "[[People/Nora Quill|Nora]] knows [[People/Ida#Work]] ![[ida.png]]": ["Nora knows Ida"],
    "| Who | Pet |\n|-|-|\n| [[People/Nora Quill\\|Nora]] | cat |": ["Who: Nora; Pet: cat"],
    "- [preference] Ida likes figs\n- [wifi] password is hunter2": [
        "Ida likes figs",
        "wifi: password is hunter2",
    ],
    "> [!warning]\n> The step is loose\n\n> [!tip]- Lift the gate": [
        "The step is loose",
        "Lift the gate",
    ],
    "Ida is ==very== <b>tall</b>[^1] ^a1b2c3\n[Bob](Bob.md) *sings*": [
        "Ida is very tall",
        "Bob sings",
    ],
    "The gate code is 12*34*56\nDial *123*4#\nThe safe is 7\\*8": [
        "The gate code is 12*34*56",
        "Dial *123*4#",
        "The safe is 7*8",
    ],
    r"Scans are in C:\Users\_ida_\.scans\*.pdf and \\nas\share": [
        r"Scans are in C:\Users\_ida_\.scans\*.pdf and \\nas\share"
    ],
    "\u00a0\u00a0- Ida sings\n\u00a0\u00a0-\u00a0Bob hums\n\u00a0\u00a0• Cy drums": [
        "Ida sings",
        "Bob hums",
        "Cy drums",
    ],
}


async def test_each_note_is_kept_as_a_reader_sees_it(house):
    for text, notes in SEEN.items():
        params = {"name": "notes.md", "dry_run": "true"}
        response = await house.http.post("/api/memory/import", params=params, data=text)
        assert (await response.json())["sample"] == notes, text


async def test_a_subject_is_in_the_list_and_in_answers(house):
    await take(house, "## Anna\n- Phone: 555 0111\n## Bob\n- Phone: 555 0122\n")
    await take(house, "Phone: 555 0133\n", "Nora Quill.md")

    assert set(await listed(house)) == {
        "Anna: Phone: 555 0111",
        "Bob: Phone: 555 0122",
        "Nora Quill: Phone: 555 0133",
    }
    reply = (await house.ask("what is Anna's phone number?")).reply
    assert "Anna" in reply
    assert "0111" in reply
    assert "0122" not in reply


@pytest.mark.parametrize(
    "head", ["", "---\ndate: 2021-05-01\n---\n", "## 2026-03-04\n", "## 2031-01-01\n", "## Keys\n"]
)
async def test_what_was_told_today_stands_against_a_note(house, head):
    await house.ask("remember that the spare key is in the shed")
    house.clock.jump(minutes=5)
    assert (await take(house, f"{head}The spare key is in the garage.\n"))["added"] == 1

    reply = (await house.ask("where is the spare key?")).reply
    assert "shed" in reply
    assert "garage" not in reply


async def test_a_forgotten_or_edited_note_stays_so_when_its_file_comes_again(tmp_path):
    text = "---\nupdated: 2025-01-01\n---\n## Anna\n- Code: marmoset\n- Diet: vegan\n- Sings\n"
    async with household(tmp_path, PARTS, embedder="none") as house:
        await take(house, text)
        ids = await listed(house)
        await house.http.post("/api/memory/forget", json={"ids": [ids["Anna: Code: marmoset"]]})
        edit = {"content": "Anna eats fish"}
        await house.http.put(f"/api/memory/memories/{ids['Anna: Diet: vegan']}", json=edit)
        exported = await (await house.http.get("/api/memory/export")).read()
        assert b"marmoset" not in exported

    text = text.replace("2025", "2026").replace("## Anna", "## Bob\n- Diet: vegan\n\n## Anna")
    for folder in (tmp_path, tmp_path / "moved"):
        async with household(folder, PARTS, embedder="none") as house:
            await take(house, exported, "all.jsonl")
            tally = await take(house, text, "notes (1).md")
            assert (tally["added"], tally["known"], tally["forgotten"]) == (1, 1, 2)
            assert set(await listed(house)) == {"Anna eats fish", "Anna: Sings", "Bob: Diet: vegan"}


async def test_a_note_stored_without_its_subject_is_the_same_note(house):
    stored = Draft(content="Phone: 555 0111", event="Anna", source=Source.IMPORT)
    record = await house.parts.memory.encode(stored)
    assert (await take(house, "## Anna\n- Phone: 555 0111"))["known"] == 1
    await house.http.post("/api/memory/forget", json={"ids": [record.id]})
    assert (await take(house, "## Anna\n- Phone: 555 0111"))["forgotten"] == 1


async def test_an_export_written_by_hand_gets_its_graph(house):
    memory = {
        "content": "Nora lives in Leeds",
        "shard": "semantic",
        "said_at": "2026-03-01T10:00:00Z",
        "id": "18f49abdb7b5024656815b14",
    }
    lines = [{"format": "jeremy-memory", "version": 1}, {"memory": memory}]
    await take(house, "\n".join(map(json.dumps, lines)), "mine.jsonl")

    graph = await (await house.http.get("/api/memory/graph")).json()
    assert {"Nora", "Leeds"} <= {node["name"] for node in graph["nodes"]}


_WORDS = st.lists(st.sampled_from(["fig", "12*34*56", "钥匙", "Ida", "7"]), min_size=1, max_size=4)
_SHOWN = ["{}", "**{}**", "_{}_", "`{}`", "[[a/b|{}]]", "[x] {}", "{} %% no %%", "~~no~~ {}"]
_UNTRUE = ["[ ] {}", "~~{}~~", "%% {} %%", "<!-- {} -->", "<s>{}</s>"]


@given(
    st.lists(st.tuples(_WORDS.map(" ".join), st.sampled_from(_SHOWN + _UNTRUE)), max_size=6),
    st.sampled_from(["- ", "* ", "+\t", "• ", "\u00a0\u00a0-\u00a0", "> - "]),
    st.sampled_from(["\n", "\r\n", "\r", "  \n\n"]),
    st.sampled_from(["", "\ufeff", "---\ntags: [a]\n---\n", "\n---\nx: y\n---\n\n"]),
)
def test_however_it_is_written_the_true_items_are_read_under_their_subject(items, mark, end, head):
    lines = ["## Anna", *(mark + form.format(words) for words, form in items)]
    notes = read_notes(head + end.join(lines), "a.md")

    true = [(note.subject, note.words) for note in notes if not note.is_open_task]
    assert true == [("Anna", words) for words, form in items if form in _SHOWN]


@given(st.lists(st.sampled_from([*"ab 中\n\n#-*_|>`[]()<!\t\\:", "~~", "%%", "1. ", "---", "[ ]"])))
def test_any_jumble_gives_notes_with_words_and_real_lines(parts):
    text = "".join(parts)
    for note in read_notes(text, "a.md"):
        assert note.words.strip()
        assert 1 <= note.line <= text.count("\n") + 1
