"""Sums. The words become Python's operators, and only numbers and those are ever evaluated."""

import ast
import math
import operator
import re
from collections.abc import Callable

from jeremy.core.plan import Plan
from jeremy.language.numbers import to_digits
from jeremy.language.patterns import fold_in_place
from jeremy.skills.everyday.words import BOOK, rounded

_MAX_CHARS = 200
_LARGEST = 1e15  # Past this, a float no longer holds every digit.
_SYMBOLS = re.compile(r"[\d.+\-*/() ]+")
_PERCENTAGE = re.compile(r"[\s+-]*\([\d.]+ / 100\)\s*")
_LEADING_ZEROS = re.compile(r"(?<![\d.])0+(?=\d)")
_FAULTS: dict[type[Exception], str] = {ZeroDivisionError: "by_zero", OverflowError: "too_big"}
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}


def calculate(text: str, language: str) -> Plan | None:
    found = BOOK.first(text, language, "Sum") if len(text) <= _MAX_CHARS else None
    tree = _parse(found.slots["sum"], language) if found else None
    if tree is None:
        return None
    try:
        value = _value(tree)
        if abs(value) >= _LARGEST:
            raise OverflowError
    except SyntaxError:
        return None
    except (ArithmeticError, ValueError) as error:
        return Plan(reply=BOOK.say(language, _FAULTS.get(type(error), "no_answer")), declined=True)
    return Plan(reply=BOOK.say(language, "sum", value=rounded(value, language, 4)))


def _parse(words: str, language: str) -> ast.BinOp | None:
    data = BOOK.data(language)
    text = fold_in_place(words)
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
        tree = ast.parse(_LEADING_ZEROS.sub("", text).strip(), mode="eval").body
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
