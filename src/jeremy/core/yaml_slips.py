"""The slips that people make in typing YAML, each put as what to do about it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

_BULLET = r"-[^\W\d]|[•·–—－]"
_START_WITH_A_HYPHEN = "start each item with a plain - and a space"
_LOOK_ALIKES = {
    r" *\t": "indent with spaces, not tabs",
    r"[ -]*(\w+:)?[\u00a0\u3000]": "type an ordinary space in place of the special one",
    r"[ -]*[a-zA-Z_]+：": "type a plain colon and a space in place of ：",
    r"[ -]*[a-zA-Z_]+:[^\s/]": "type a space after the colon",
    rf" *({_BULLET})": _START_WITH_A_HYPHEN,
    r" *```": "delete this ``` and the one that closes it",
}
_LINE_UP = "line this up with the other keys or items of its level"
_PROBLEMS = {
    "undefined alias": "put text that starts with * in quotes",  # Its own may quote a password.
    "another document": "delete this ---, which starts a second document",
    r"character '\t'": "type a space in place of the tab",
    "mapping values are not": "put text that has a colon in quotes, or line this key up",
    "expected <block end>": f"{_LINE_UP}, and put any quotes around the whole of its text",
    "expected '<document start>'": _LINE_UP,
}
_AS_KEYS = "write this as keys and values, one to a line"
_AS_A_LIST = "write this as a list, with - before each item"
_SHAPES = {
    "extra_forbidden": "no such key",
    **dict.fromkeys(("model_type", "dict_type"), _AS_KEYS),
    **dict.fromkeys(("list_type", "tuple_type"), _AS_A_LIST),
}


def syntax_slip(error: yaml.MarkedYAMLError) -> tuple[int, str]:
    """A line and its cause. A look-alike is often found only a line later, and isn't named."""
    mark = error.problem_mark
    lines = _lines(mark)[: mark.line + 1] if mark else [""]
    for number, line in enumerate(lines, 1):
        if cause := _look_alike(line):
            return number, cause
    problem = str(error.problem)
    return len(lines), next((c for words, c in _PROBLEMS.items() if words in problem), problem)


def shape_slip(fault: Mapping[str, Any]) -> str:
    """Why a model refused a value. A mistyped colon makes text of what was meant as keys."""
    cause = _SHAPES.get(fault["type"], fault["msg"].removeprefix("Value error, ").rstrip("."))
    if cause in (_AS_KEYS, _AS_A_LIST) and isinstance(fault["input"], str):
        return _look_alike(fault["input"]) or cause
    return cause


def source_lines(content: bytes) -> list[str]:
    """As YAML decodes them. libyaml's marks give a place, but not the text there."""
    return _lines(yaml.reader.Reader(content).get_mark())


def silent_slip(text: yaml.ScalarNode, lines: Sequence[str], *, in_brackets: bool) -> str | None:
    """Why text with no quotes is valid YAML, and yet may not be read as it was meant."""
    if not text.value:
        return None
    start, end = text.start_mark, text.end_mark
    before, after = lines[start.line][: start.column], lines[end.line][end.column : end.column + 3]
    if not before.strip() and re.match(_BULLET, text.value):
        return _START_WITH_A_HYPHEN
    if in_brackets and re.search("[，、]", text.value):
        return "type a plain comma between items, or put the text in quotes"
    if text.value[-1:].isalpha() and re.match(r" #\d", after):
        return "put text that has a # in quotes, or type a space after a comment's #"
    return None


def _look_alike(line: str) -> str | None:
    return next((cause for start, cause in _LOOK_ALIKES.items() if re.match(start, line)), None)


def _lines(mark: yaml.Mark) -> list[str]:
    return (mark.buffer or "\0").removeprefix("\ufeff").splitlines()
