import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.errors import BadInputError, TooLargeError
from jeremy.memory.archive import read_archive
from jeremy.memory.importing import import_items, read_file
from jeremy.memory.notes.drafts import read_drafts

NOTES = """---
title: Memory
---
# Memory

<!-- kept by hand -->
## People
- **Ann** likes tea
- [x] Bob
  - plays chess

The boiler is in the cupboard under the stairs, behind the coats and
the mop.
Bins go out on [Monday](https://example.org/bins).

## Descaling
1. Empty it.
2. Add vinegar.

## 2025-06-01
| Who | Size |
|---|---|
| 小明 | 38 |
"""
HEADER = '{"format": "jeremy-memory", "version": 1}\n'


@pytest.mark.parametrize(
    "saved", [NOTES, "\ufeff" + NOTES.replace("\n", "\r\n"), NOTES.replace("\n", "\r")]
)
async def test_notes_however_they_are_saved(saved):
    notes = await read_file(saved.encode(), "MEMORY.md")

    assert [(note.event, note.content) for note in notes] == [
        ("People", "Ann likes tea"),
        ("Bob", "Bob: plays chess"),
        (
            "People",
            "The boiler is in the cupboard under the stairs, behind the coats and the mop.",
        ),
        ("People", "Bins go out on Monday (https://example.org/bins)."),
        ("Descaling", "Descaling: 1. Empty it. 2. Add vinegar."),
        ("Memory", "Who: 小明; Size: 38"),
    ]
    assert (notes[0].ref, notes[0].said_at) == ("MEMORY.md:8", None)
    assert str(notes[-1].said_at.date()) == "2025-06-01"


def test_plain_text_is_taken_literally():
    notes = read_drafts(
        "the code is a*b*c\n\n\n  <b> is bold\n• the cat eats at seven\n\n<code>\n\n> 5 guests",
        "n.TXT",
    )

    assert [n.content for n in notes] == [
        "the code is a*b*c",
        "<b> is bold",
        "the cat eats at seven",
        "<code>",
        "> 5 guests",
    ]


async def test_a_dry_run_adds_nothing_and_nor_does_a_second_import(jeremy):
    async def counts(text, **options):
        items = await read_file(text.encode(), "notes.md")
        tally = [tally async for tally in import_items(jeremy.memory, items, **options)][-1]
        return tally.added, tally.known, await jeremy.memory.count()

    assert await counts(NOTES, dry_run=True) == (6, 0, 0)
    assert await counts(NOTES) == (6, 0, 6)
    jeremy.clock.jump(days=3)
    assert await counts(NOTES.replace("## People", "## People\n- Cleo sings\n- Cleo sings")) == (
        1,
        6,
        7,
    )
    assert await counts("") == (0, 0, 7)


@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("[wifi]: hunter2", [(None, "[wifi]: hunter2")]),
        ("1998. We moved\n2003. Ann came", [(None, "1998. We moved 2003. Ann came")]),
        ("Ann likes tea\nBob sings\n---", [(None, "Ann likes tea"), (None, "Bob sings")]),
        ("# Home\n## The code is 12\n## People", [("Home", "The code is 12")]),
        ("## 钥匙在鞋柜里\n## 家人", [(None, "钥匙在鞋柜里")]),
        ("## 2025-06-01: Paris trip\nWe swam", [("Paris trip", "Paris trip: We swam")]),
        ("| | Size |\n|-|-|\n| Ann | 38 |", [(None, "Ann; Size: 38")]),
    ],
)
def test_no_words_are_dropped(name, text, notes):
    assert [(note.event, note.content) for note in read_drafts(text, name)] == notes


async def test_utf16_with_its_mark_is_read():
    (note,) = await read_file("钥匙在鞋柜里\r\n".encode("utf-16"), "notes.txt")
    assert note.content == "钥匙在鞋柜里"


async def test_a_diary_keeps_the_same_words_for_each_day_once(jeremy):
    diary = "".join(f"## 2025-06-{day:02}\n- went for a run\n" for day in range(1, 31))
    for added in (30, 0):
        items = await read_file(diary.encode(), "diary.md")
        assert [tally async for tally in import_items(jeremy.memory, items)][-1].added == added


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"memory": {}}', "line 1: an export starts with"),
        (HEADER.replace("1", "3").encode(), "newer Jeremy"),
        (f'{HEADER}\n{{"memory": {{"content": "x"}}}}'.encode(), "line 3: .*id: Field required"),
        (f'{HEADER}{{"memory": {{"cont'.encode(), "line 2: Invalid JSON"),
        (f"{HEADER}{{}}".encode(), "line 2: a line has one of"),
        (f"{HEADER}{'[' * 100_000}".encode(), "line 2"),
        (f"{HEADER}钥匙".encode("gbk"), "line 2: this isn't UTF-8"),
        (HEADER.encode("utf-16-le"), "isn't UTF-8"),
    ],
    ids=range(8),
)
async def test_a_bad_file_is_refused_with_its_line(content, message):
    with pytest.raises(BadInputError, match=f"all.jsonl.*{message}"):
        await read_file(content, "all.jsonl")


async def test_limits():
    for content, message in (
        (b"a\n\n" + b"b" * 20_001, "line 3"),
        (b"a\n" * 3_000_000, "5 MB"),
        (b">" * 3000 + b"a", "nested"),
    ):
        with pytest.raises(TooLargeError, match=message):
            await read_file(content, "notes.md")


@given(st.text("ab 中\n#-*1.|>`[]()<!\t", max_size=80))
def test_any_markdown_is_read(text):
    assert all(note.content.strip() for note in read_drafts(text, "notes.md"))


@given(
    st.lists(st.text("abc中文", min_size=1, max_size=20), max_size=8, unique=True),
    st.sampled_from(["", "- ", "* "]),
)
def test_each_short_line_is_one_note(lines, mark):
    text = "\n".join(mark + line for line in lines)
    assert [note.content for note in read_drafts(text, "notes.md")] == lines


@given(st.text('{}":,memoryid0 \n', min_size=1, max_size=40).filter(str.strip))
def test_a_garbled_export_gets_a_message(text):
    with pytest.raises(BadInputError, match="line"):
        read_archive(HEADER + text, "all.jsonl")
