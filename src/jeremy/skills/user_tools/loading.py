"""Reads the tools folder. What is broken is reported and skipped."""

import asyncio
import inspect
import sys
import threading
import traceback
import typing
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from hassil import Intents, parse_sentence
from hassil.errors import HassilError
from hassil.parser import ParseError
from pydantic import Field, create_model

from jeremy.core.errors import BadInputError
from jeremy.core.plan import Call
from jeremy.extend import tool
from jeremy.language.text import HAN, tidy

T = TypeVar("T")
LOAD_TIMEOUT_S = 10.0
MAX_TIMEOUT_S = 30


@dataclass(frozen=True)
class UserTool:
    function: Callable[..., Any]
    call: type[Call]
    options: tool
    sentences: tuple[Intents, ...]

    @property
    def name(self) -> str:
        return self.function.__name__


class ToolError(Exception):
    """The user's code raised the exception that is this one's cause."""


async def apart(work: Callable[[], T]) -> T:
    """Run the user's code on a thread of its own, where a hang or an exit harms nothing else."""
    future: Future[T] = Future()

    def run() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(work())
        except BaseException as cause:
            error = ToolError()
            error.__cause__ = cause
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def locate(error: BaseException, path: Path) -> str:
    """The file, and the line of it that raised, if one did."""
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    return f"{path}, line {line}" if line else str(path)


async def load_tools(folder: Path, taken: set[str]) -> tuple[list[UserTool], list[str]]:
    """The tools that work, and a message for each file or function that doesn't."""
    tools: list[UserTool] = []
    faults: list[str] = []
    for path in sorted(folder.glob("[!_.]*.[pP][yY]")):
        try:
            module = await asyncio.wait_for(apart(partial(_run_file, path)), LOAD_TIMEOUT_S)
        except TimeoutError:
            faults.append(f"{path} took over {LOAD_TIMEOUT_S:g} s to load.")
            continue
        except ToolError as error:
            cause = error.__cause__ or error
            faults.append(f"{locate(cause, path)}: {type(cause).__name__}: {cause}.")
            continue
        for function in _public_functions(module):
            try:
                if function.__name__ in taken | {each.name for each in tools}:
                    raise BadInputError("another tool has this name")
                tools.append(_describe(function))
            except (BadInputError, NameError, TypeError, ValueError) as error:
                line = inspect.unwrap(function).__code__.co_firstlineno
                faults.append(f"{path}, line {line}: {function.__name__}: {error}.")
    return tools, faults


def _run_file(path: Path) -> ModuleType:
    module = ModuleType(f"jeremy_user_tools.{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def _public_functions(module: ModuleType) -> list[Callable[..., Any]]:
    return [
        value
        for name, value in vars(module).items()
        if inspect.isfunction(value)
        and value.__module__ == module.__name__
        and name == value.__name__
        and not name.startswith("_")
    ]


def _describe(function: Callable[..., Any]) -> UserTool:
    options: tool = getattr(function, "jeremy_tool", tool())
    if not (description := inspect.getdoc(function)):
        raise BadInputError("it needs a docstring, or a name that starts with _")
    if not 0 < options.timeout_s <= MAX_TIMEOUT_S:
        raise BadInputError(f"timeout_s has to be over 0 and at most {MAX_TIMEOUT_S}")
    types = typing.get_type_hints(function)
    fields: dict[str, Any] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        by_name = parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
        if not by_name or not _is_simple(types.get(name)):
            raise BadInputError(f"{name} has to be typed as str, int, float, bool or a Literal")
        if name == "tool":
            raise BadInputError("no parameter may be called tool")
        default = ... if parameter.default is parameter.empty else parameter.default
        # Under an alias, since `json` and `copy` are also methods of pydantic's.
        fields[f"given_{name}"] = (types[name], Field(default, alias=name))
    call = create_model(function.__name__, __base__=Call, __doc__=description, **fields)
    sentences = [options.sentences] if isinstance(options.sentences, str) else options.sentences
    return UserTool(function, call, options, tuple(_template(each, call) for each in sentences))


def _is_simple(kind: object) -> bool:
    if typing.get_origin(kind) is typing.Literal:
        return True
    choices = set(typing.get_args(kind))
    if type(None) in choices:
        return all(map(_is_simple, choices - {type(None)}))
    return kind in (str, int, float, bool)


def _template(sentence: str, call: type[Call]) -> Intents:
    sentence = tidy(sentence)
    try:
        slots = set(parse_sentence(sentence).list_names())
    except (HassilError, ParseError, AssertionError, ValueError, KeyError) as error:
        raise BadInputError(f"the sentence {sentence!r} isn't a valid template") from error
    fields = {field.alias or "": field for field in call.model_fields.values()}
    needed = {name for name, field in fields.items() if field.is_required()}
    if odd := (slots - fields.keys()) | (needed - slots):
        raise BadInputError(f"{sentence!r} and the parameters disagree about {{{min(odd)}}}")
    chinese = bool(HAN.search(sentence))
    return Intents.from_dict(
        {
            "language": "zh" if chinese else "en",
            "settings": {"ignore_whitespace": chinese},
            "intents": {call.__name__: {"data": [{"sentences": [sentence]}]}},
            "lists": {slot: _slot(fields[slot].annotation) for slot in slots},
        }
    )


def _slot(kind: object) -> dict[str, Any]:
    if typing.get_origin(kind) is typing.Literal:
        return {"values": [{"in": tidy(str(v)), "out": v} for v in typing.get_args(kind)]}
    return {"wildcard": True}
