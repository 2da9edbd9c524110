"""Sums. The words become Python's operators, and only numbers and those are ever evaluated."""

import ast
import math
import operator
import re
from collections.abc import Callable

from jeremy.language.numbers import to_digits
from jeremy.language.patterns import fold_in_place
from jeremy.language.phrasebook import Phrasebook

BOOK = Phrasebook("sums")
_MAX_CHARS = 200
_LARGEST = 1e15  # Past this, a float no longer holds every digit.
_SYMBOLS = re.compile(r"[\d.+\-*/()@ ]+")  # @ stands for a remainder, since % is a percentage.
_PERCENTAGE = re.compile(r"[\s+-]*\([\d.]+ / 100\)\s*")
_LEADING_ZEROS = re.compile(r"(?<![\d.])0+(?=\d)")
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.Mod: operator.mod,
}


def work_out(words: str, language: str) -> float | None:
    """None unless every word is part of a sum.

    One with no answer raises `ZeroDivisionError`, `OverflowError` or `ValueError`.
    """
    tree = _parse(words, language) if len(words) <= _MAX_CHARS else None
    try:
        value = _value(tree) if tree else None
    except SyntaxError:
        return None
    if value is not None and abs(value) >= _LARGEST:
        raise OverflowError
    return value


def is_sum(words: str, language: str) -> bool:
    return len(words) <= _MAX_CHARS and _parse(words, language) is not None


def _parse(words: str, language: str) -> ast.BinOp | None:
    data = BOOK.data(language)
    text = fold_in_place(words).replace("@", "?")
    # Before the numbers are read, so that the "minus" of "5 minus 3" isn't taken for a sign.
    for pattern, symbols in data["operators"].items():
        text = re.sub(pattern, f" {symbols} ", text)
    text = to_digits(text, language)
    for pattern, symbols in data["forms"].items():
        text = re.sub(pattern.replace("#", r"\s*(\d+(?:\.\d+)?)\s*"), symbols, text)
    # A percentage alone is the answer to some other question.
    if not _SYMBOLS.fullmatch(text) or _PERCENTAGE.fullmatch(text):
        return None
    try:
        tree = ast.parse(_LEADING_ZEROS.sub("", text).replace("@", "%").strip(), mode="eval").body
    except SyntaxError:
        return None
    return tree if isinstance(tree, ast.BinOp) else None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=ast.USub()):
            return -_value(node.operand)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            value = _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
            if not math.isfinite(value):
                raise OverflowError
            return value
    raise SyntaxError
