"""Writing Jeremy's own files, and reading those that users write."""

import gc
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from jeremy.core.errors import BadInputError, StorageError, TooLargeError
from jeremy.core.yaml_slips import shape_slip, silent_slip, source_lines, syntax_slip

T = TypeVar("T")
MAX_FILE_BYTES = 2_000_000
_WRITING = ".writing-"
_MAX_DEPTH = 20
_MAX_NODES = 200_000  # Counted with aliases expanded.
_LARGE_BYTES = 4000
_DEPTH_STEPS: dict[type, int] = {
    **dict.fromkeys((yaml.SequenceStartEvent, yaml.MappingStartEvent), 1),
    **dict.fromkeys((yaml.SequenceEndEvent, yaml.MappingEndEvent), -1),
}
_NULLS = {"", "~", "null", "Null", "NULL"}
_IN_CURLY_QUOTES = re.compile(r"“[^“”]*”|‘[^‘]*’")
_Place = tuple[str | int, ...]


class _Source(NamedTuple):
    path: Path
    lines: list[str]


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all. Only its owner can read it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=_WRITING) as folder:
            part = Path(folder, path.name)
            part.touch(mode=0o600)
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise StorageError(f"Can't write {path}: {error.strerror}.") from error


def version_of(path: Path) -> tuple[int, int] | None:
    """What changes when a file is edited. None if there is no such file."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size


def half_written(folder: Path, names: str) -> list[Path]:
    """The folders in which a crash left `write_atomically`'s files that match this pattern."""
    return [part.parent for part in folder.glob(f"{_WRITING}*/{names}")]


def _sync_folder(folder: Path) -> None:
    """Until then, a power cut can undo a rename. Some network file systems can't do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _uncollected() -> Iterator[None]:
    """A pass of the collector over a large file's nodes would hold every thread for 200 ms."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_uncollected()
def read_yaml(path: Path, shape: type[T]) -> T:
    """Read a user's YAML or JSON file into a pydantic model, or a list or dict of them.

    Every scalar arrives as text, for the model to convert, so that `on`, `no`, `7:00` and `0123`
    mean what was typed. Keys are folded to lower case, and a key with no value is left out.
    """
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise TooLargeError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
        content = path.read_bytes()
        root = _compose(content)
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line, cause = syntax_slip(error)
        raise BadInputError(f"{path}, line {line}: {cause}.") from error
    except yaml.reader.ReaderError as error:
        if error.encoding == "unicode" and error.character:
            line = content.partition(chr(error.character).encode())[0].count(b"\n") + 1
            raise BadInputError(f"{path}, line {line}: delete the control character.") from error
        raise BadInputError(f"{path} isn't UTF-8 text. Save it as UTF-8.") from error
    except RecursionError as error:
        raise TooLargeError(f"{path} is nested more than {_MAX_DEPTH} deep.") from error

    lines: dict[_Place, int] = {(): 1}
    value = _plain(root, (), lines, _Source(path, source_lines(content))) if root else None
    del root  # Or an error's traceback would keep the nodes.
    adapter = TypeAdapter(shape)
    if value is None:
        value = [] if adapter.json_schema().get("type") == "array" else {}
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        fault = error.errors()[0]
        place = fault["loc"]
        while place not in lines:
            place = place[:-1]
        key = next((f"{part}: " for part in reversed(fault["loc"]) if isinstance(part, str)), "")
        raise BadInputError(f"{path}, line {lines[place]}: {key}{shape_slip(fault)}.") from None


def _compose(content: bytes) -> yaml.Node | None:
    """libyaml is ten times quicker, but its messages say less, and deep nesting crashes it."""
    root: yaml.Node | None
    if len(content) > _LARGE_BYTES:
        with suppress(yaml.YAMLError):
            events = yaml.parse(content, yaml.CBaseLoader)
            steps = (_DEPTH_STEPS.get(type(event), 0) for event in events)
            if all(depth <= _MAX_DEPTH for depth in accumulate(steps)):
                root = yaml.compose(content, yaml.CBaseLoader)
                return root
    root = yaml.compose(content, yaml.BaseLoader)
    return root


def _unquoted(text: str) -> str | None:
    """Phones and word processors curl the quotes that are typed around a value."""
    if _IN_CURLY_QUOTES.fullmatch(text):
        return text[1:-1]
    return None if text in _NULLS else text


def _plain(
    node: yaml.Node,
    place: _Place,
    lines: dict[_Place, int],
    source: _Source,
    *,
    in_brackets: bool = False,
) -> Any:
    path = source.path
    lines.setdefault(place, node.start_mark.line + 1)
    if len(place) > _MAX_DEPTH or len(lines) > _MAX_NODES:
        raise TooLargeError(f"{path} has over {_MAX_DEPTH} levels or {_MAX_NODES} values.")
    if node.tag.startswith("!"):
        raise BadInputError(
            f"{path}, line {lines[place]}: !secret and !include aren't read here. "
            "Write the value itself, in quotes if it starts with !."
        )
    if isinstance(node, yaml.ScalarNode):
        if not node.style and (slip := silent_slip(node, source.lines, in_brackets=in_brackets)):
            raise BadInputError(f"{path}, line {node.start_mark.line + 1}: {slip}.")
        return node.value if node.style else _unquoted(node.value)
    if isinstance(node, yaml.SequenceNode):
        items: list[Any] = []
        for child in node.value:
            item = _plain(
                child, (*place, len(items)), lines, source, in_brackets=bool(node.flow_style)
            )
            if item is not None:
                items.append(item)
        return items
    mapping: dict[str, Any] = {}
    for key_node, child in node.value:
        line = key_node.start_mark.line + 1
        if not isinstance(key_node, yaml.ScalarNode):
            raise BadInputError(f"{path}, line {line}: put text that starts with {{ in quotes.")
        key = key_node.value.strip().lower()
        if key in mapping:
            raise BadInputError(f"{path}, line {line}: {key} is given twice.")
        lines[*place, key] = line
        mapping[key] = _plain(child, (*place, key), lines, source)
    return {key: value for key, value in mapping.items() if value is not None}
