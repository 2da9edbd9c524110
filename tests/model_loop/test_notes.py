import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.errors import BadInputError
from jeremy.skills.notes.passages import MAX_CHARS, split_note
from tests.kit import household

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
    async with household(tmp_path, attach=["thinker"]) as house:
        yield house


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What do my notes say about the recycling?", "house.md says: Recycling bin, Tuesday."),
        ("search my notes for boiler pressure", "stay between one and two bar."),
        ("How do I reset the boiler?", "hold the orange button for five seconds."),
        ("read my house note", "Garden waste bin, Friday."),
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


async def test_a_note_in_another_encoding_is_named_and_the_rest_work(house, notes, caplog):
    (notes / "old.txt").write_bytes("café".encode("utf-16"))
    assert "Tuesday" in (await house.ask("search my notes for recycling")).reply
    assert "old.txt is left out: it isn't UTF-8" in caplog.text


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
    assert all(0 < len(p.text) <= MAX_CHARS for p in split_note("a.md", "".join(parts)))


async def test_a_note_can_be_dictated_when_asked_for_or_called_off(house, notes):
    for text in ("take a note", "never mind", "take a note", "call the plumber"):
        await house.ask(text)
    assert (notes / "notes.md").read_text() == "- call the plumber\n"


def test_colour_codes_and_nuls_are_left_out():
    assert [p.text for p in split_note("a.txt", "\x1b[32mAll well.\x1b[0m\x00")] == ["All well."]
