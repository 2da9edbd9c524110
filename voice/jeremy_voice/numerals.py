"""Numbers, quantities, times and dates, in words."""

import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, partial

from unicode_rbnf import FormatPurpose, RbnfEngine

from jeremy_voice.codes import Codes
from jeremy_voice.language import data, word_set

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_SIGNED = rf"(?:(?<![A-Za-z0-9%])-)?{_NUMBER}"
_DATE = re.compile(r"(?<!\d)(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?!\d)T?", re.ASCII)
_TIME = re.compile(
    r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?::[0-5]\d)?(?!\d)( ?[ap]\.?m\b)?", re.ASCII | re.I
)
_TIME_RANGE = re.compile(r"(?<=:\d\d) ?[-~] ?(?=\d\d?:\d\d)")
_ORDINAL = re.compile(r"\b(\d{1,6})(?:st|nd|rd|th)\b", re.ASCII)
_SLASHED = re.compile(r"(?<![\d/.])(?:(\d{1,3}) )?(\d{1,3})/(\d{1,3})(?![\d/]|\.\d)", re.ASCII)
_SLASHED_DATE = re.compile(
    r"(?<![\d/.])(\d\d?)/(\d\d?)/((?:19|20)?\d\d)(?![\d/])"
    r"|(?:(?<=\bon )|(?<=\bOn )|(?<=\buntil )|(?<=\bdue ))(\d\d?)/(\d\d?)(?![\d/]| of\b)",
    re.ASCII,
)
_DECADE = re.compile(
    r"\b((?:1[1-9]|20)\d0)'?s\b"
    r"|(?:\b(the|my|your|his|her|their|early|mid|late)[ -]'?|(?<!\w)')([2-9]0)'?s\b",
    re.I,
)
_YEARS = re.compile(r"(?<![\d$€£¥-])((?:19|20)\d\d)-((?:19|20)\d\d)(?=$|[.,;)](?!\d))")
_DOTTED = re.compile(r"\d+(?:\.\d+){2,}", re.ASCII)  # An address or a version.
_LARGEST_DENOMINATOR = 16
_WITH_CENTS = re.compile(r"([0-9,]{1,15})\.(?!00?$)([0-9]{1,2})")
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
            rf"(?P<money>[$€£¥])?(?P<first>{_SIGNED})(?:[-~][$€£¥]?(?P<second>{_SIGNED}))?"
            rf"(?: ?(?P<unit>{units})(?![A-Za-z]))?"
        )
        measures = "|".join(self._data["fractions"]["measures"].split())
        self._measure = re.compile(rf"(?:{measures})(?![a-z])")
        self._codes = Codes(language, self._whole, units)
        scales = "|".join(sorted(self._data["scales"], key=len, reverse=True))
        self._large_sum = re.compile(rf"([$€£¥])({_NUMBER}) ?({scales})(?![A-Za-z])")
        self._months = self._data.get("months", "").split()
        months, day = "|".join(self._months) or "(?!)", r"(?P<day>3[01]|[12]\d|0?[1-9])"
        in_year = r"(?:st|nd|rd|th)?\b(?![:.,]\d| ?[%°])"
        self._named_dates = (
            re.compile(rf"(?<![\d:.,])\b(?:the )?{day}{in_year} (?P<month>{months})\b(?! \d\d?\b)"),
            re.compile(rf"\b(?P<month>{months}) {day}{in_year}"),
        )
        leads = "|".join(["[Ii]n", "[Ss]ince", "year", *self._months])
        self._year = re.compile(
            rf"(\b(?:{leads})(?: \d\d?\w*,?)? )((?:1[1-9]|20)[0-9]{{2}})\b(?![.,]\d)"
            r"|()([0-9]{4})(?=年)"
        )

    def spell(self, text: str, *, day_first: bool = False) -> str:
        """`day_first` is whether 5/12 is in December where it will be heard."""
        text = _DATE.sub(lambda m: self._date(m[1], m[2], m[3], day_first) + self._space, text)
        text = _SLASHED_DATE.sub(lambda m: self._slashed_date(m, day_first), text)
        text = _TIME.sub(self._time, _TIME_RANGE.sub(self._data["range"].format("", ""), text))
        if self._language == "en":
            text = _DECADE.sub(self._decade, text)
            text = _YEARS.sub(self._years, text)
        text = self._year.sub(lambda m: (m[1] or "") + self._year_words(m[2] or m[4]), text)
        for pattern, is_day_first in zip(self._named_dates, (True, False), strict=True):
            text = pattern.sub(partial(self._named_date, day_first=is_day_first), text)
        text = _ORDINAL.sub(lambda m: self._whole(int(m[1]), FormatPurpose.ORDINAL), text)
        text = self._codes.spell(_SLASHED.sub(self._slashed, text))
        text = _DOTTED.sub(lambda m: m[0].replace(".", self._data["dot"]), text)
        return self._quantity.sub(self._amount, self._large_sum.sub(self._sum, text))

    def _whole(self, number: int, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
        return self._engine.format_number(number, purpose).text.replace("〇", "零")

    def _digits(self, digits: str) -> str:
        return self._space.join(self._whole(int(digit)) for digit in digits)

    def _year_words(self, year: str) -> str:
        if self._language == "zh" or year.startswith("0"):
            return self._digits(year)
        return self._whole(int(year), FormatPurpose.YEAR)

    def _count(self, number: int) -> str:
        return str(self._data.get("two", self._whole(2))) if number == 2 else self._whole(number)

    def _date(self, year: str | None, month: str, day: str, day_first: bool) -> str:
        form = self._data.get("date_day_first") if day_first else None
        said: str = (form or self._data["date"]).format(
            month=self._whole(int(month)),
            month_name=self._months[int(month) - 1] if self._months else "",
            day=self._whole(int(day)),
            day_ordinal=self._whole(int(day), FormatPurpose.ORDINAL),
        )
        if year:
            said = self._data["with_year"].format(date=said, year=self._year_words(year))
        return said

    def _named_date(self, found: re.Match[str], day_first: bool) -> str:
        month = str(self._months.index(found["month"]) + 1)
        return self._date(None, month, found["day"], day_first)

    def _slashed_date(self, found: re.Match[str], day_first: bool) -> str:
        first, second = found[1] or found[4], found[2] or found[5]
        is_swapped = int(first) > 12 or (day_first and int(second) <= 12)
        month, day = (second, first) if is_swapped else (first, second)
        is_date = 1 <= int(month) <= 12 and 1 <= int(day) <= 31
        return self._date(found[3], month, day, day_first) if is_date else found[0]

    def _years(self, found: re.Match[str]) -> str:
        return str(self._data["range"].format(*map(self._year_words, found.groups())))

    def _decade(self, found: re.Match[str]) -> str:
        said = self._year_words(found[1]) if found[1] else self._whole(int(found[3]))
        lead = f"{found[2]} " if found[2] else ""
        return lead + (f"{said[:-1]}ies" if said.endswith("y") else f"{said}s")

    def _slashed(self, found: re.Match[str]) -> str:
        """A fraction, or two numbers side by side, as in a blood pressure."""
        whole, count, parts = found[1], int(found[2]), int(found[3])
        forms = self._data["fractions"]
        if not 0 < count < parts <= _LARGEST_DENOMINATOR:
            pair = self._data["pairs"].get(f"{count}/{parts}")
            said = pair or self._data["ratio"].format(self._whole(count), self._whole(parts))
            return f"{whole} {said}" if whole else str(said)
        part = self._whole(parts)
        if "parts" in forms:
            ordinal = self._whole(parts, FormatPurpose.ORDINAL)
            part = forms["parts"].get(parts, [ordinal, f"{ordinal}s"])[count > 1]
        form = forms.get("one", forms["several"]) if count == 1 else forms["several"]
        said = form.format(count=self._whole(count), part=part)
        after = found.string[found.end() :][:20].lstrip()
        if whole:
            said = forms["mixed"].format(whole=self._whole(int(whole)), fraction=said)
        elif self._measure.match(after):
            is_half = (count, parts) == (1, 2)
            said = forms["half_of"] if is_half else forms.get("of", "{}").format(said)
            said += "n" if after.startswith(("hour", *"aeiou")) else ""
        return str(said).replace("a eigh", "an eigh").replace("a elev", "an elev") + self._space

    def _sum(self, found: re.Match[str]) -> str:
        """As $1.5 million, where the currency is said last."""
        number = self._number(found[2], "", counted=True)
        said = f"{number}{self._space}{self._data['scales'][found[3]]}"
        space = self._space * found.string[: found.start()][-1:].isalpha()
        return space + str(self._data["units"][found[1]][-1].format(said))

    def _money(self, sign: str, whole: str, cents: str) -> str:
        def counted(forms: list[str], written: str) -> str:
            count = int(written.replace(",", ""))
            return forms[0 if count == 1 else -1].format(self._whole(count)) if count else ""

        forms = self._data["cents"]
        large, small = counted(self._data["units"][sign], whole), counted(forms[sign], cents)
        return str(forms["both"].format(whole=large, part=small)) if large else small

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
        cents = None if found["second"] else _WITH_CENTS.fullmatch(found["first"])
        if cents and unit in self._data["cents"]:
            said = self._money(unit, cents[1], cents[2].ljust(2, "0"))
        elif unit:
            is_one = not found["second"] and re.fullmatch(r"-?1(\.0+)?", found["first"])
            said = self._data["units"][unit][0 if is_one else -1].format(said)
        return self._space * before[-1:].isalpha() + said + self._space * after[:1].isalpha()


@cache
def numerals(language: str) -> Numerals:
    return Numerals(language)
