"""Finds the pieces of a time ("next week", "Tuesday", "at 7") and joins those that go together.

A piece is a set of fields, captured by its pattern or written beside it in `times.yaml`:

- `year`, `month`, `day`, `weekday`, `holiday`, `weekend`; `either` if day and month may be swapped.
  `lunar` if month and day are of the Chinese calendar, and `leap` in its leap month.
- `years`, `months`, `weeks`, `days`: so many from this one. `toward`: 1 for next, -1 for last.
- `hour`, `minute`, `second`, `early` (minutes to the hour), `half` (am or pm), `part` (of the day).
- `offset` from now, or from the other pieces if `anchored`; `window` up to or from now; `sign`.
- `every` (a unit), `step`, `interval`; the weekdays `on`, or from `first` to `last`;
  `nth`: which such `weekday` of each month.
- `now`; `weak` if it is a time only beside another piece; `unknown` if it can't be worked out.

Words that are known to be about time are also read by the file's `expected` pieces, which add:

- `mark`: a word between times, as `and`, `start`, `end`, `onward`, `over`, `between` or `instead`.
  It is a `bound` if it belongs to the time after it, wherever that stands.
- The lengths `lasting` and `ahead`, the weekdays `without`, and so many `times` a day.
- `occasion`: a time that no clock tells, as "after lunch".
"""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from jeremy.language import numbers
from jeremy.language.patterns import Patterns
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.times.model import Amount

BOOK = Phrasebook("times")
Fields = dict[str, Any]
_NUMERIC = ("month", "day", "hour", "minute", "second", "early", "count")
_LENGTHS = ("offset", "window", "interval", "lasting", "ahead")
_MARKS = {"weak", "either", "unknown"}
_UNIT_S = {"second": 1, "minute": 60, "quarter": 900, "hour": 3600}
_UNIT_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_UNIT_MONTHS = {"month": 1, "year": 12}
_MAX_COUNT = 100_000
# Two pieces that each give one of a set's fields are two times, not one.
_RIVALS = (
    {"days", "weeks", "months", "years", "now", "window"},
    {"weeks", "months", "years", "year", "now", "window"},
    {"days", "holiday", "weekend", "now", "window", "on", "first"},
    {"every", "interval", "now", "window", "offset"},
    {"hour", "now", "window"},
    {"weekday", "window", "now"},
    {"day", "window", "now", "holiday"},
)


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    fields: Fields


class Grammar:
    """One language's `times.yaml`, compiled. Every text that it is given is already folded."""

    def __init__(self, language: str) -> None:
        data = BOOK.data(language)
        self._language = language
        self.patterns = patterns = Patterns(numbers.BOOK.data(language), data)
        self._rules = [(patterns.compile(rule), given) for rule, given in data["pieces"].items()]
        self._length_part = patterns.compile("<length-part>", bounded=False)
        self._weekdays = patterns.compile("<on=weekdays>", bounded=False)
        self.glue = patterns.compile(data["glue"], bounded=False)
        self.idle = patterns.compile(data["idle"], bounded=False)
        self.suggestion = patterns.compile("<part=suggests>")
        self.length = patterns.compile("<length>")
        self.lead = patterns.compile(data["lead"])
        self.length_lead = patterns.compile(data["length-lead"])
        self.trail = patterns.compile(data.get("trail", "(?!)"), bounded=False)
        self.range = patterns.compile(data["range"], bounded=False)
        self.between = patterns.compile(data.get("between", "(?!)"))

    def preceded_by(self, rules: Mapping[str, Any]) -> Self:
        """With more rules. It shares the rest, since compiling them is much of a start."""
        wider = copy(self)
        own = [(self.patterns.compile(rule), given) for rule, given in rules.items()]
        wider._rules = own + self._rules
        return wider

    def pieces(self, text: str) -> list[Piece]:
        """Every run of pieces that could be one time, in order."""
        runs: list[Piece] = []
        for piece in self.scan(text):
            if runs and (glue := self.glue.fullmatch(text, runs[-1].end, piece.start)):
                last = runs[-1]
                if fields := join(last.fields, piece.fields, linked=bool(glue[0].strip(" ,"))):
                    runs[-1] = Piece(last.start, piece.end, fields)
                    continue
            runs.append(piece)
        return runs

    def measure(self, text: str, start: int, end: int) -> Amount:
        """The value of the `<length>` at this place."""
        total = Amount()
        for found in self._length_part.finditer(text, start, end):
            fields = self._read(found)
            count = fields.get("count", 0 if "extra" in fields else 1) + fields.get("extra", 0)
            total += _amount(count, fields["unit"])
        return total

    def scan(self, text: str) -> list[Piece]:
        """From left to right, the longest piece at each place."""
        ahead = [(rule.search(text), given) for rule, given in self._rules]
        pieces = []
        while waiting := [(found, given) for found, given in ahead if found]:
            best, given = min(waiting, key=lambda w: (w[0].start(), -w[0].end(), "weak" in w[1]))
            pieces.append(Piece(*best.span(), _lunar_as_holiday(self._read(best) | given)))
            ahead = [
                (found if found.start() >= best.end() else found.re.search(text, best.end()), given)
                for found, given in waiting
            ]
        return pieces

    def _read(self, found: re.Match[str]) -> Fields:
        fields = self.patterns.captures(found)
        if isinstance(hour := fields.get("hour"), str) and hour.startswith("0"):
            fields["exact"] = True  # As 07:30, which is on the 24-hour clock.
        for name in _NUMERIC:
            if isinstance(words := fields.get(name), str):
                value = numbers.parse_number(words, self._language)
                fields[name] = numbers.add_up(words, self._language) if value is None else value
                if name != "count":
                    fields[name] = int(fields[name])
        if "year" in fields:
            fields["year"] = self._year(fields["year"])
        for name in _LENGTHS:
            if name in fields:
                fields[name] = self.measure(fields[name], 0, len(fields[name]))
                for part in ("count", "extra", "unit"):
                    fields.pop(part, None)
        if "windowunit" in fields:
            fields["window"] = _amount(1, fields.pop("windowunit"))
        if "aheadunit" in fields:
            fields["ahead"] = _amount(1, fields.pop("aheadunit"))
        for name in fields.keys() & {"on", "without"}:
            days = (self.patterns.captures(day) for day in self._weekdays.finditer(fields[name]))
            fields[name] = sorted({number for day in days for number in day["on"]})
        return fields

    def _year(self, words: str) -> int:
        if words.isdecimal():
            year = int(words)
            return year if year > 99 else year + (2000 if year < 40 else 1900)
        value = numbers.parse_number(words, self._language)
        if value is None:  # As "nineteen eighty six".
            century, rest = words.split(maxsplit=1)
            rest = rest.removeprefix("hundred")
            value = 100 * numbers.add_up(century, "en") + numbers.add_up(rest, "en")
        return int(value)


@cache
def grammar(language: str) -> Grammar:
    return Grammar(language)


@cache
def expectant_grammar(language: str) -> Grammar:
    """For words that are known to be about time, where "930" and "and" mean something."""
    return grammar(language).preceded_by(BOOK.data(language)["expected"])


def _lunar_as_holiday(fields: Fields) -> Fields:
    """Like a holiday, a lunar date is a rule that gives a day in each year."""
    if fields.pop("lunar", False):
        date = [fields.pop("month"), fields.pop("day")]
        fields["holiday"] = {"lunar": date, "leap": bool(fields.pop("leap", False))}
    return fields


def _amount(count: float, unit: str) -> Amount:
    count = min(count, _MAX_COUNT)  # Beyond any calendar, and short of an overflow.
    if unit in _UNIT_S:
        return Amount(seconds=round(count * _UNIT_S[unit]))
    if unit in _UNIT_DAYS:
        days, part = divmod(count * _UNIT_DAYS[unit], 1)
        return Amount(days=int(days), seconds=round(part * 86400))
    months, part = divmod(count * _UNIT_MONTHS[unit], 1)
    return Amount(months=int(months), days=round(part * 30))


def join(first: Fields, second: Fields, *, linked: bool) -> Fields | None:
    """The fields of both, if they can be one time. `linked` is by a word such as "on"."""
    for number, beside in ((first, second), (second, first)):
        bare = number.keys() == {"hour", "weak"}
        if bare and not linked and not beside.keys() & {"part", "days"}:
            return None  # As "that one Tuesday".
    shared = (first.keys() & second.keys()) - _MARKS
    if any(name not in ("part", "every") or first[name] != second[name] for name in shared):
        return None
    own, other = first.keys() - shared, second.keys() - shared
    if any(rivals & own and rivals & other for rivals in _RIVALS):
        return None
    fields = first | second
    if ("anchored" in second and first.keys() & {"weekday", "day", "days"}) or (
        "anchored" in first and "weak" not in first and "weekday" in second
    ):
        fields["unknown"] = True  # As "the Sunday three weeks after Easter".
    if "weak" in second and "year" in second and not first.keys() & {"month", "holiday"}:
        return None
    # Two weak pieces make a time only as "Tue 13th", "Sat 5/12" or "Sun evening".
    both_weak = "weak" in first and "weak" in second
    if not both_weak or ("weekday" in first and second.keys() & {"day", "part"}):
        fields.pop("weak", None)
    return fields
