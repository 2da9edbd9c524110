"""Every error, status detail and remedy that the panel can show has its Chinese."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.home.local.readings import WIRING
from jeremy.language.messages import sentences, translate
from jeremy.language.phrasebook import Phrasebook

ROOT = Path(__file__).parents[2]
BOOK = Phrasebook("messages").data("zh")
# Their words go to a terminal, a model or another program, and never to the panel.
UNSEEN = re.compile(
    r"/(cli|settings|wyoming)/|/(mcp|mqtt/commands|instance|fixture|moves|desk|llm_engine)\.py"
)
NOT_SHOWN = re.compile(r"_LOGGER\.\w+|print|Field|re\.\w+|(Type|Runtime|Lookup|Key|Assertion)Error")
SHOWN = re.compile(r".*(Error|Report|[sS]tatus\.report|progress|web\.HTTP\w+)")


def literals(node, shown=False):
    """Each string with `{}` for its values, and whether it is given to an error or a report."""
    match node:
        case ast.Expr(value=ast.Constant()):  # A docstring.
            return
        case ast.Constant(value=str(text)):
            yield text, shown
            return
        case ast.JoinedStr(values=parts):
            text = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
            yield text.replace("{}{}", "{}"), shown
            return
        case ast.Call(func=called):
            if NOT_SHOWN.fullmatch(name := ast.unparse(called)):
                return
            shown = bool(SHOWN.fullmatch(name))
            if name.endswith(("Report", "report")) and shown:
                node.args = node.args[1:]  # The part's name.
        case ast.Dict() | ast.Subscript() | ast.Compare():
            shown = False
    for child in ast.iter_child_nodes(node):
        yield from literals(child, shown)


@cache
def written():
    """Every sentence in the source, and whether it is a message."""
    found = {}
    for folder in ("src", "voice", "sensors"):
        for path in (ROOT / folder).rglob("*.py"):
            if UNSEEN.search(f"/{path.relative_to(ROOT).as_posix()}"):
                continue
            for text, shown in literals(ast.parse(path.read_text())):
                is_message = shown or bool(re.fullmatch(r"[A-Z{].*[a-z})`][.?]", text))
                for sentence in sentences(re.sub(r"^\{\} (?=[A-Z][a-z])", "", text)):
                    key, has_words = sentence.removesuffix("."), re.search("[a-z]{2}", sentence)
                    found[key] = found.get(key) or bool(is_message and has_words)
    return found


def test_the_catalogue_has_every_message_and_no_other():
    missing = [key for key, is_message in written().items() if is_message]
    missing = [key for key in missing if key not in BOOK["sentences"]]
    unused = [key for key in BOOK["sentences"] if key not in written()]
    lines = [*(f"add: {key}" for key in missing), *(f"delete: {key}" for key in unused)]
    assert not lines, "In language/zh/messages.yaml:\n" + "\n".join(lines)


def test_each_translation_is_reached_and_keeps_its_values():
    for key, chinese in (BOOK["sentences"] | BOOK["borrowed"]).items():
        values = [f"<{n}>" for n in range(key.count("{}"))]
        first, *rest = key.split("{}")
        english = first + "".join(value + words for value, words in zip(values, rest, strict=True))
        assert translate(english, "zh") == chinese.format(*values), key
        assert all(value in chinese.format(*values) for value in values), key


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (
            "Can't read /a/b: Permission denied. Mend that first.",
            "无法读取 /a/b：没有权限。请先修好它。",
        ),
        ("Dr. Who.md is over the limit of 5 MB for notes.", "Who.md 超过了笔记 5 MB 的上限。"),
        ("There is no model file Dr. Who {0}.", "Who {0}"),
        ("content: it is empty; speeker: no such key", "content：内容为空；speeker：没有这个键"),
        ("Something new. Restart Jeremy.", "Something new. 请重启 Jeremy。"),
    ],
)
def test_messages_made_of_others(english, chinese):
    assert chinese in translate(english, "zh")
    assert translate(english, "en") == english


def test_the_wiring_has_the_same_pins_and_lines():
    facts = re.compile(r"dt\w+=\S+|\d+\)")
    assert facts.findall(BOOK["wiring"]) == facts.findall(WIRING)


@given(st.lists(st.sampled_from(["{}", "{0}", ": ", "; ", ". ", ", line ", "Can't read ", "x"])))
def test_no_value_is_lost(pieces):
    assert translate("".join(pieces), "zh").count("x") == pieces.count("x")
