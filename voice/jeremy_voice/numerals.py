"""Numbers, quantities, times and dates, in words."""

import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from unicode_rbnf import FormatPurpose, RbnfEngine

from jeremy_voice.language import data, word_set

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_SIGNED = rf"(?:(?<![A-Za-z0-9%])-)?{_NUMBER}"
_DATE = re.compile(r"(?<!\d)(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?!\d)T?", re.ASCII)
_TIME = re.compile(
    r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?::[0-5]\d)?(?!\d)( ?[ap]\.?m\b)?", re.ASCII | re.I
)
_TIME_RANGE = re.compile(r"(?<=:\d\d) ?[-~] ?(?=\d\d?:\d\d)")
_ORDINAL = re.compile(r"\b(\d{1,6})(?:st|nd|rd|th)\b", re.ASCII)
_FRACTION = re.compile(r"(?<![\d/.])(\d{1,2})/(\d{1,2})(?![\d/])", re.ASCII)
_DOTTED = re.compile(r"\d+(?:\.\d+){2,}", re.ASCII)  # An address or a version.
_TELEPHONE = re.compile(r"(?<![\d-])(?:\d+-){2,}\d+|(?<![\d-])\d{3}-\d{4}(?!\d)", re.ASCII)
_LONGEST_AMOUNT = 15  # Digits.
_SHORTEST_CODE = 7


class Numerals:
    def __init__(self, language: str) -> None:
        self._language = language
        self._data = data(language)
        self._engine = RbnfEngine.for_language(language)
        self._space = "" if language == "zh" else " "
        units = "|".join(map(re.escape, sorted(self._data["units"], key=len, reverse=True)))
        self._quantity = re.compile(
            rf"(?P<money>[$€£¥])?(?P<first>{_SIGNED})(?:[-~](?P<second>{_SIGNED}))?"
            rf"(?: ?(?P<unit>{units})(?![A-Za-z]))?"
        )
        months = "|".join(["in", "since", "year", *word_set(language, "months")])
        self._year = re.compile(
            rf"(\b(?:{months})(?: \d\d?\w*,)? )((?:1[1-9]|20)[0-9]{{2}})\b(?![.,]\d)"
            r"|()([0-9]{4})(?=年)"
        )

    def spell(self, text: str) -> str:
        text = _DATE.sub(self._date, text)
        text = _TIME.sub(self._time, _TIME_RANGE.sub(self._data["range"].format("", ""), text))
        text = self._year.sub(lambda m: (m[1] or "") + self._year_words(m[2] or m[4]), text)
        text = _ORDINAL.sub(lambda m: self._whole(int(m[1]), FormatPurpose.ORDINAL), text)
        text = _TELEPHONE.sub(lambda m: ", ".join(map(self._digits, m[0].split("-"))), text)
        text = _DOTTED.sub(lambda m: m[0].replace(".", self._data["dot"]), text)
        text = _FRACTION.sub(lambda m: self._data["fraction"].format(m[1], m[2]), text)
        return self._quantity.sub(self._amount, text)

    def _whole(self, number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
        return self._engine.format_number(number, purpose).text.replace("〇", "零")

    def _digits(self, digits: str) -> str:
        return self._space.join(self._whole(int(digit)) for digit in digits)

    def _year_words(self, year: str) -> str:
        if self._language == "zh":
            return self._digits(year)
        return self._whole(int(year), FormatPurpose.YEAR)

    def _count(self, number: int) -> str:
        return str(self._data.get("two", self._whole(2))) if number == 2 else self._whole(number)

    def _date(self, found: re.Match[str]) -> str:
        month, day = int(found[2]), int(found[3])
        names = self._data.get("months", "").split()
        said: str = self._data["date"].format(
            year=self._year_words(found[1]),
            month=self._whole(month),
            month_name=names[month - 1] if names else "",
            day=self._whole(day),
            day_ordinal=self._whole(day, FormatPurpose.ORDINAL),
        )
        return said + self._space

    def _time(self, found: re.Match[str]) -> str:
        hour, minute = self._count(int(found[1])), int(found[2])
        form = "hour" if minute == 0 else "early" if minute < 10 else "other"
        said: str = self._data["time"][form].format(hour=hour, minute=self._whole(minute))
        if found[3]:
            return f"{said if minute else hour} {found[3].strip()[0].upper()}M"
        return said

    def _number(self, written: str, unit: str, counted: bool) -> str:
        whole, _, fraction = written.lstrip("-").replace(",", "").partition(".")
        is_code = not (unit or fraction or "," in written) and len(whole) >= _SHORTEST_CODE
        if len(whole) > _LONGEST_AMOUNT or (is_code and not whole.endswith("000")):
            return self._digits(whole + fraction)
        if len(whole) > 1 and whole.startswith("0") and not fraction:
            return self._digits(whole)
        value = Decimal(f"{whole}.{fraction[:10]}0")
        if len(fraction) > (2 if unit else 5):
            places = Decimal("0.1" if unit and value >= 1 else "0.001")
            value = value.quantize(places, ROUND_HALF_UP)
        whole, _, fraction = f"{value:f}".rstrip("0").partition(".")
        said = self._count(int(whole)) if counted and not fraction else self._whole(int(whole))
        if fraction:
            said = self._data["point"].format(said, self._digits(fraction))
        if written.startswith("-") and value:
            said = self._data["below_zero" if unit.startswith("°") else "minus"].format(said)
        return said

    def _amount(self, found: re.Match[str]) -> str:
        unit = found["unit"] or found["money"] or ""
        before, after = found.string[: found.start()], found.string[found.end() :]
        counters = tuple(word_set(self._language, "counters"))
        counted = unit != "%" and not before.endswith("第")
        counted = counted and (bool(unit) or after.lstrip().startswith(counters))
        said = self._number(found["first"], unit, counted)
        if found["second"]:
            said = self._data["range"].format(said, self._number(found["second"], unit, counted))
        if unit:
            is_one = not found["second"] and re.fullmatch(r"-?1(\.0+)?", found["first"])
            said = self._data["units"][unit][0 if is_one else -1].format(said)
        return self._space * before[-1:].isalpha() + said + self._space * after[:1].isalpha()


@cache
def numerals(language: str) -> Numerals:
    return Numerals(language)
