"""Telephone numbers and codes, which are said digit by digit."""

import re
from collections.abc import Callable

from jeremy_voice.language import data

_GROUPS = re.compile(
    r"(?<![\d$€£¥])(?<!\d[.,:/])(?:\d{3}\.\d{3}\.\d{4}"
    r"|\+?(?:\(\d{1,5}\) ?)?\d+(?:(?:[ -]| × | ?\(\d{1,5}\) ?)\d+){0,7})(?![.,:/]?\d)",
    re.ASCII,
)
# Shapes that no amount has.
_NO_AMOUNT = re.compile(
    r"[+(0].{6,}|\d+(?:[-.]\d+){2,}|(?:1 )?(?:\d{3} )?\d{3}[ -]\d{4}|\d{3,4}(?: \d{4}){2,4}"
    r"|1[3-9]\d{9}|911"
)
_COULD_BE_COUNTED = re.compile(r"[1-9]\d\d-\d\d[05]0|\d+")  # As 100-2000 W.
_SENTENCE_END = re.compile(r"[.?!]\s|[。?!]")
_CUE_WITHIN_CHARS = 50
_SHORTEST_CODE = 3


class Codes:
    """`digit` gives the word for one digit."""

    def __init__(self, language: str, digit: Callable[[int], str], units: str) -> None:
        words = data(language)["codes"]
        self._digits = {str(n): words["digits"].get(n) or digit(n) for n in range(10)}
        self._words = words
        self._cue = re.compile(words["cues"], re.I)
        self._right_before = re.compile(rf"(?:{words['right_before']})[: ]*$", re.I)
        self._right_after = re.compile(words["right_after"])
        self._unit = re.compile(rf" ?(?:{units})(?![A-Za-z])")
        self._counted = re.compile(rf" ?(?:{words['counted']})")

    def spell(self, text: str) -> str:
        return _GROUPS.sub(self._said, text)

    def _said(self, found: re.Match[str]) -> str:
        if not self._is_a_code(found):
            return found[0]
        space, pause = self._words["space"], self._words["pause"]
        groups = (
            space.join(map(self._digits.__getitem__, g)) for g in re.findall(r"\d+", found[0])
        )
        joints = [
            self._words["star"] if "×" in j else pause for j in re.findall(r"(?<=\d)\D+", found[0])
        ]
        said = "".join(group + joint for group, joint in zip(groups, [*joints, ""], strict=True))
        before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
        lead = self._words["plus"] if found[0].startswith("+") else ""
        return str(space * before.isalpha() + lead + said + space * after.isalpha())

    def _is_a_code(self, found: re.Match[str]) -> bool:
        text, written = found.string, found[0]
        has_unit = self._unit.match(text, found.end())
        is_counted = has_unit or self._counted.match(text, found.end())
        if _NO_AMOUNT.fullmatch(written) and not (
            is_counted and _COULD_BE_COUNTED.fullmatch(written)
        ):
            return True
        if has_unit or sum(map(str.isdigit, written)) < _SHORTEST_CODE:
            return False
        before = text[max(found.start() - _CUE_WITHIN_CHARS, 0) : found.start()]
        if self._right_before.search(before) or self._right_after.match(text, found.end()):
            return True
        return not is_counted and bool(self._cue.search(_SENTENCE_END.split(before)[-1]))
