"""Files as people type and save them: read as meant, or refused with what to do."""

import pytest

from jeremy.core.errors import BadInputError, DamagedError
from jeremy.core.files import read_yaml
from jeremy.core.state import StateFile
from jeremy.language.messages import translate
from jeremy.settings import Settings
from jeremy.skills.notes.folder import Notes
from jeremy.skills.routines.routine import Routine


@pytest.fixture(params=["", "\n# " + "long " * 1000], ids=["small", "large"])
def read(request, tmp_path):
    """A large file has another parser."""

    def read(text, shape, encoding="utf-8"):
        (tmp_path / "file.yaml").write_text(text + request.param, encoding)
        return read_yaml(tmp_path / "file.yaml", shape)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "fault", "chinese"),
    [
        ("```yaml\nname: a\n```", "line 1: delete this ```", "配对"),
        ("name:a\nsteps:b", "line 1: type a space after the colon", "冒号后"),
        ("name:a\nsteps: b", "line 1: type a space after the colon", "冒号后"),
        ("name：晚安\nsteps：关灯", "line 1: type a plain colon", "全角冒号"),
        ("name: a\nsteps: remind me: go", "line 2: put text that has a colon in", "含冒号"),
        ("name: a\nsteps:\n  - b\n - c", "line 4: line this up", "同级"),
        ('name: "a" b', "line 1: .* quotes around the whole", "整段"),
        ("name: a\nsteps:\n  -stop\n  -go", "line 3: start each item with a plain -", "每一项"),
        ("name: a\nsteps:\n  - stop\n  -go\n", "line 4: start each item with a plain -", "每一项"),
        ("name: a\nsteps:\n  • stop\n  • go", "line 3: start each item with a plain -", "每一项"),
        ("name: a\nsteps: [开灯，关窗帘]", "line 2: type a plain comma", "半角逗号"),
        ("name: a\nsteps:\n  - say：你好", "line 3: .* a space after say", "半角冒号"),
        ("name: a\nsteps: turn on lamp #2", "line 2: put text that has a # in", "注释"),
        ("- name: a\n  steps: b", "line 1: write this as keys and values", "每行"),
        ("name: a\nsteps:\n  do: b", "line 2: steps: write this as a list", "列表"),
    ],
)
def test_a_slip_is_named_in_both_languages(read, text, fault, chinese, encoding):
    with pytest.raises(BadInputError, match=fault) as raised:
        read(text, Routine, encoding)
    assert chinese in translate(str(raised.value), "zh")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“Ann’s room”", "Ann’s room"),
        ("‘Ann’s room’", "Ann’s room"),
        ("“Yes” or “no”", "“Yes” or “no”"),
        ("'“Yes”'", "“Yes”"),
        ("你好，小杰", "你好，小杰"),
        ("['你好，小杰']", ["你好，小杰"]),
        ("-token", "-token"),
        ("\n  -5", "-5"),
        ("'lamp #2'", "lamp #2"),
        ("lamp # 2 is broken", "lamp"),
        ("8765 #8080", "8765"),
    ],
)
def test_what_is_no_slip_is_read(read, typed, meant):
    assert read(f"key: {typed}", dict) == {"key": meant}


@pytest.mark.parametrize("typed", ["switch.oven，valve.*", "[“switch.oven”, “valve.*”]"])
def test_sensitive_entities_are_read_as_meant(read, typed):
    assert read(f"sensitive: {typed}", Settings).sensitive == ("switch.oven", "valve.*")


@pytest.mark.parametrize("typed", ["Oven", "switch.oven valve.gas", "switch.oven;valve.gas"])
def test_a_sensitive_entity_that_could_match_nothing_is_refused(read, typed):
    with pytest.raises(BadInputError, match=f"line 1: sensitive: {typed} isn't an entity id"):
        read(f"sensitive: {typed}", Settings)


def test_a_tab_after_a_colon_is_named_in_a_small_file_and_read_in_a_large_one(tmp_path):
    (path := tmp_path / "file.yaml").write_text("name:\ta")
    with pytest.raises(BadInputError, match="line 1: type a space in place of the tab") as raised:
        read_yaml(path, dict)
    assert "制表符" in translate(str(raised.value), "zh")
    path.write_text("name:\ta\n# " + "long " * 1000)
    assert read_yaml(path, dict) == {"name": "a"}


def test_an_edited_state_file_is_reported_with_its_line(tmp_path):
    (tmp_path / "state.json").write_text('{\n"name": "a",\n}')
    with pytest.raises(DamagedError, match=r"isn't JSON from line [23] on"):
        StateFile(tmp_path / "state.json", Routine).read()


async def test_a_note_in_another_encoding_is_not_added_to(tmp_path):
    (note := tmp_path / "笔记.md").write_text("周五交电费\n", "gbk")
    with pytest.raises(BadInputError, match="Save it as UTF-8"):
        await Notes(tmp_path).append("笔记.md", "买牛奶")
    assert note.read_text("gbk") == "周五交电费\n"
