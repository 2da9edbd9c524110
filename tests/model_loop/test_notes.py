import os
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.errors import BadInputError
from jeremy.skills.notes.passages import MAX_CHARS, split_note
from tests.kit import eventually, household

HOUSE = """\
# Boiler

The boiler's pressure should stay between
one and two bar.

- To reset it, hold the **orange** button for five seconds.

# Bins

| Bin | Day |
|---|---|
| Recycling bin | Tuesday |
| Garden waste bin | Friday |
"""


@pytest.fixture
def notes(tmp_path):
    folder = tmp_path / "data" / "notes"
    folder.mkdir(parents=True)
    (folder / "house.md").write_text(HOUSE)
    (folder / "菜谱.txt").write_text("红烧肉要用小火炖九十分钟。\n米饭和水的比例是一比一点二。\n")
    return folder


@pytest.fixture
async def house(tmp_path, notes):
    async with household(tmp_path, attach=["remember", "thinker"]) as house:
        yield house


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "What do my notes say about the recycling?",
            "house.md says: Bin: Recycling bin; Day: Tuesday.",
        ),
        ("search my notes for boiler pressure", "stay between one and two bar."),
        ("How do I reset the boiler?", "hold the orange button for five seconds."),
        ("read my house note", "Garden waste bin; Day: Friday."),
        ("what notes do I have?", "house and 菜谱"),
        ("what do my notes say about the dentist", "found nothing"),
        ("在笔记里查一下红烧肉", "菜谱.txt里写着：红烧肉要用小火炖九十分钟。"),
        ("红烧肉要炖多久？", "九十分钟"),
    ],
)
async def test_it_answers_from_the_notes_and_names_the_file(house, question, answer):
    assert answer in (await house.ask(question)).reply


@pytest.mark.parametrize("text", ["who invented the boiler?", "the recycling bin is full"])
async def test_a_shared_word_is_not_an_answer(house, text):
    assert "house.md" not in (await house.ask(text)).reply


async def test_a_line_is_added_and_can_be_found_at_once(house, notes):
    await house.ask("Add the plumber is Ms O'Neil, on 555-0134 to my House note")
    assert (notes / "house.md").read_text() == HOUSE + "- the plumber is Ms O'Neil, on 555-0134\n"
    assert "555-0134" in (await house.ask("look up the plumber in my notes")).reply

    await house.ask("把周五交电费写到笔记里")
    await house.ask("take a note: order compost")
    await house.ask("write a note called gifts saying a scarf for Dad")
    assert (notes / "笔记.md").read_text() == "- 周五交电费\n"
    assert (notes / "notes.md").read_text() == "- order compost\n"
    assert (notes / "gifts.md").read_text() == "- a scarf for Dad\n"


async def test_a_note_saved_on_windows_reads_the_same_and_keeps_its_line_ends(house, notes):
    clean = (await house.ask("read my house note")).reply
    (notes / "house.md").write_bytes(HOUSE.strip().replace("\n", "\r\n").encode("utf-8-sig"))
    assert (await house.ask("read my house note")).reply == clean
    await house.ask("add more to my house note")
    assert (notes / "house.md").read_bytes().endswith(b"Friday |\r\n- more\r\n")


async def test_a_note_that_cannot_be_read_is_named_in_the_status_until_it_is_mended(house, notes):
    async def status():
        await house.clock.advance(seconds=30)
        return await (await house.http.get("/api/status")).text()

    async def names(*files):
        shown = await status()
        return [file for file in ("old.txt", "huge.md") if file in shown] == list(files)

    (notes / "old.txt").write_bytes("café".encode("latin-1"))
    (notes / "huge.md").write_text("word " * 200_001)
    await eventually(lambda: names("old.txt", "huge.md"))
    assert "Tuesday" in (await house.ask("search my notes for recycling")).reply

    (notes / "old.txt").write_bytes("The café shuts at four".encode("utf-16"))
    await eventually(lambda: names("huge.md"))
    assert "shuts at four" in (await house.ask("search my notes for café")).reply


async def test_a_passage_keeps_its_subject_and_nothing_untrue_is_told(house, notes):
    (notes / "people.md").write_text(
        "## Anna\n- Phone: 555 0111\n## Tom\n- Phone: 555 0122\n- ~~Works at Brightwell~~\n"
        "%% Tom owes money %%\n## Pets\n- [ ] Cat is vaccinated\n"
    )
    for question, answer in {
        "search my notes for Anna's phone": "people.md says: Anna: Phone: 555 0111.",
        "search my notes for Brightwell": "found nothing",
        "search my notes for owes money": "found nothing",
        "search my notes for vaccinated": "Still to do: Cat is vaccinated",
    }.items():
        assert answer in (await house.ask(question)).reply
    assert "Cat is vaccinated" not in (await house.ask("is the cat vaccinated?")).reply


async def test_a_search_does_not_wait_for_notes_that_are_slow_to_read(house, notes, monkeypatch):
    go_on = threading.Event()

    def slowly(name, text):
        assert name != "almanac.md" or go_on.wait(60)
        return split_note(name, text)

    monkeypatch.setattr("jeremy.skills.notes.file.split_note", slowly)
    monkeypatch.setattr("jeremy.skills.notes.folder._WAIT_S", 0.1)
    (notes / "almanac.md").write_text("High tide is at six. Zebras graze.")
    (notes / "zoo.md").write_text("The zebra keeper is Ola.")
    try:
        assert "Ola" in (await house.ask("search my notes for zebra keeper")).reply
        assert "still reading" in (await house.ask("search my notes for high tide")).reply
    finally:
        go_on.set()
    assert "at six" in (await house.ask("search my notes for high tide")).reply


async def test_nothing_outside_the_folder_is_reached_by_links_either(house, notes, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    for name in ("diary.md", "second.md"):
        (outside / name).write_text("The zebra code is 4711.\n")
    (notes / "soft.md").symlink_to(outside / "diary.md")
    (notes / "dangling.md").symlink_to(outside / "new.md")
    (notes / "folder").symlink_to(outside)
    (notes / "hard.md").hardlink_to(outside / "second.md")
    os.mkfifo(notes / "pipe.md")

    assert "4711" not in (await house.ask("search my notes for zebra code")).reply
    for name in ("soft", "hard", "dangling", "pipe", "folder/diary", "../../outside/diary"):
        assert "4711" not in (await house.ask(f"read my {name} note")).reply
        assert "added" not in (await house.ask(f"add spam to my {name} note")).reply
        with pytest.raises(BadInputError):
            await house.parts.notes.write(f"{name}.md", "spam")
    assert [path.read_text() for path in outside.iterdir()] == ["The zebra code is 4711.\n"] * 2


async def test_a_guest_neither_reads_nor_writes_them(house, notes):
    house.parts.controls.set(guest=True)
    for text in ("how do I reset the boiler?", "read my house note", "add spam to my house note"):
        assert "orange" not in (await house.ask(text)).reply
    assert (notes / "house.md").read_text() == HOUSE


@given(
    st.lists(st.sampled_from(["word ", "x" * 200, "# ", "- ", "|", "\n", ". ", "。", "字", "---"]))
)
def test_any_text_splits_into_pieces_that_can_be_said(parts):
    assert all(0 < len(p.words) <= MAX_CHARS for p in split_note("a.md", "".join(parts)))


async def test_a_note_can_be_dictated_when_asked_for_or_called_off(house, notes):
    for text in ("take a note", "never mind", "take a note", "call the plumber"):
        await house.ask(text)
    assert (notes / "notes.md").read_text() == "- call the plumber\n"


def test_colour_codes_and_nuls_are_left_out():
    assert [p.text for p in split_note("a.txt", "\x1b[32mAll well.\x1b[0m\x00")] == ["All well."]
