"""Reads words that are known to be about time: several times, a repeat's bounds, a correction."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import product

from jeremy.core.locale import Locale
from jeremy.language.patterns import fold_in_place
from jeremy.language.times.days import DATE_FIELDS
from jeremy.language.times.find import in_region, period, suggested_part
from jeremy.language.times.model import Bounds, Grain, Mention, Prefer, Timing
from jeremy.language.times.pieces import Fields, Piece, expectant_grammar, join
from jeremy.language.times.resolve import Context, is_often, resolve, without

INSTEAD = "↺"  # What follows it overrules what came before, as an answer does its question.
APART = " | "  # Stands between words from different places in a sentence.
_MOST_TIMES = 14
_MOST_CHARS = 300
_HOUR = frozenset({"hour", "minute", "second", "early", "exact"})
_HALF = frozenset({"half", "part"})
_CLOCK = _HOUR | _HALF
_PACE = frozenset({"every", "step", "interval"})
_DAY = frozenset({"day", "days", "weekday", "holiday", "weekend", "on", "first", "last", "nth"})
_WIDER = frozenset({"weeks", "months", "month", "years", "year"})
_FROM_NOW = frozenset({"offset", "sign", "window", "anchored", "now"})
_ASIDE = frozenset({"without", "lasting", "ahead", "times"})
_SECOND, _ONE_DAY = timedelta(seconds=1), timedelta(days=1)


class _Said:
    """The pieces of one go at saying a time, sorted by what each is for."""

    def __init__(self) -> None:
        self.times: list[Fields] = [{}]
        self.limits: dict[str, Fields] = defaultdict(dict)  # "start" and "end".
        self.aside: Fields = {}
        self.is_whole = True
        self._open = ""  # The limit that the next piece belongs to.
        self._listed = self._between = False

    def mark(self, mark: str) -> None:
        if mark == "onward" and not self._open and self.times[-1]:
            self.limits["start"], self.times[-1] = self.times[-1], {}
        if mark == "and" and self._between:
            mark = "end"
        self._between, self._listed = mark == "between", mark == "and"
        self._open = {"between": "start", "start": "start", "end": "end"}.get(mark, "")

    def add(self, fields: Fields, gap: str) -> None:
        self.is_whole &= "unknown" not in fields
        self.is_whole &= not self.aside.keys() & fields.keys()
        self.aside |= {name: fields[name] for name in fields.keys() & _ASIDE}
        fields = without(fields, "weak", "either", *_ASIDE)
        fields = _only(fields, ["part"]) if "unknown" in fields else fields
        if not fields:
            return
        limits = self._open and not fields.keys() & _PACE
        if limits and (limit := _joined(self.limits[self._open], fields)):
            self.limits[self._open] = limit
            return
        last, listed = self.times[-1], self._listed
        self._open, self._listed = "", False
        if not (listed and last) and (both := _joined(last, fields)):
            self.times[-1] = both
        else:
            self.is_whole &= listed or _are_listed(last, fields, gap)
            self.times.append(fields)


def read_timing(
    words: str, locale: Locale, now: datetime, *, mornings: bool = False, about: str = ""
) -> Timing:
    """The times to come that the words name. The keywords are those of `find_times`."""
    if len(words) > _MOST_CHARS:
        return Timing(is_whole=False)
    said, *later = _sorted(fold_in_place(words), locale)
    times = _filled(said.times)
    for again in later:
        kept = times if not again.aside.keys() & {"lasting"} or any(again.times) else [{}]
        times = [_overruled(*pair) for pair in product(kept, _filled(again.times))]
        again.limits = said.limits | again.limits
        again.aside = without(said.aside, *([] if said.is_whole else ["lasting"])) | again.aside
        said = again
    context = Context(now, Prefer.FUTURE, mornings, suggested_part(about, locale.language))
    timing = _resolved(times[:_MOST_TIMES], said, context)
    is_whole = timing.is_whole and said.is_whole and len(times) <= _MOST_TIMES
    aside = said.aside
    return replace(
        timing, ahead=aside.get("ahead"), times_a_day=aside.get("times", 0), is_whole=is_whole
    )


def _sorted(text: str, locale: Locale) -> list[_Said]:
    rules, goes, reach = expectant_grammar(locale.language), [_Said()], 0
    for piece in (*rules.scan(text), Piece(len(text), len(text), {})):
        gap, reach = text[reach : piece.start], piece.end
        goes[-1].is_whole &= bool(rules.idle.fullmatch(gap))
        if mark := piece.fields.get("mark", "end" if gap.strip() in ("-", "~") else ""):
            goes[-1].mark(mark)
        if mark == "instead":
            goes.append(_Said())
        elif "mark" not in piece.fields:
            goes[-1].add(in_region(piece, locale).fields, gap)
    return goes


def _joined(first: Fields, second: Fields) -> Fields | None:
    """As `join`, but that "daily" gives way to the weekdays that are named with it."""
    if {first.get("every"), second.get("every")} == {"day", "week"}:
        first, second = first | {"every": "week"}, second | {"every": "week"}
    if "half" in first and first.get("half") == second.get("half") and "hour" not in second:
        return first
    if "part" in first and "part" in second and "hour" in second:  # As "tonight at midnight".
        first = without(first, "part")
    return join(first, second, linked=True)


def _are_listed(first: Fields, second: Fields, gap: str) -> bool:
    """Speech may have no commas: "Monday Wednesday and Friday"."""
    alike = first.keys() & second.keys() & {"weekday", "hour"}
    return APART.strip() not in gap and bool(alike or set(gap) & set(",、"))


def _only(fields: Fields, names: Iterable[str]) -> Fields:
    return {name: fields[name] for name in fields.keys() & set(names)}


def _filled(times: Sequence[Fields]) -> list[Fields]:
    """Each of a list borrows what it leaves unsaid: "on the 1st and 15th of May at 7 and 8 pm"."""
    dates = [without(each, *_CLOCK) for each in times]
    clocks = [_only(each, _CLOCK) for each in times]
    for place, date in enumerate(dates):
        for other in (*reversed(dates[:place]), *dates[place + 1 :]) if date else ():
            if date.keys() & other.keys() & {"day", "weekday"}:
                date.update(_only(other, _WIDER | _PACE) | date)
    for place, clock in enumerate(clocks):
        if "hour" in clock and not clock.keys() & _HALF:
            lenders = [_only(each, ["part"]) for each in reversed(clocks[:place])]
            later = (c for c in clocks[place + 1 :] if c.get("hour", 0) % 12 > clock["hour"] % 12)
            lenders += [_only(each, _HALF) for each in later]
            clock.update(next(filter(None, lenders), {}))
    if not (all(dates) or all(clocks)):
        pairs = product(list(filter(None, dates)) or [{}], list(filter(None, clocks)) or [{}])
        return [date | clock for date, clock in pairs]
    return [
        _nearest(dates, place, step=-1) | _nearest(clocks, place, step=1)
        for place in range(len(times))
    ]


def _nearest(row: Sequence[Fields], place: int, *, step: int) -> Fields:
    return next(filter(None, (*row[place::step], *row[place::-step])), {})


def _overruled(old: Fields, new: Fields) -> Fields:
    by_clock = "offset" in old and old["offset"].by_clock
    if new.keys() & _FROM_NOW or (new and (by_clock or "now" in old)):
        return new
    if "hour" in new:
        old = without(old, *_HOUR, "half", *(["part"] if "half" in new else []))
    if new.keys() & (_DAY | _PACE):
        old = without(old, *_DAY, *_FROM_NOW, *(_WIDER if new.keys() & (_WIDER | {"days"}) else []))
    return old | new


def _resolved(times: Sequence[Fields], said: _Said, context: Context) -> Timing:
    start, end = said.limits.get("start", {}), said.limits.get("end", {})
    length = said.aside.get("lasting")
    if not any(times) and not (start or end):
        times, length = ([{"offset": length, "sign": 1}] if length else []), None
    elif (
        length and length.duration.days > 1 and not length.seconds
    ):  # As "at 8 for the next three days".
        times = [_recurring(each) for each in times]
    if not any(each.keys() & _PACE or _fills_days(each) for each in times):
        found = [_once(each, start, end, context) for each in times]
        bounds, is_whole = Bounds(), "without" not in said.aside
    else:
        repeats = [_repeating(each, start, end, context) for each in times]
        found, bounds = [mention for mention, _ in repeats], repeats[0][1]
        bounds, is_whole = replace(bounds, without=frozenset(said.aside.get("without", ()))), True
    mentions = tuple(dict.fromkeys(filter(None, found)))
    hold = length.duration if length else None
    repeat = mentions[0].repeat if mentions else None
    if hold and repeat and hold >= (repeat.step * _SECOND if repeat.unit == "second" else _ONE_DAY):
        bounds, hold = replace(bounds, length=hold), None
    is_whole = is_whole and all(found) and not any(each.is_now for each in mentions)
    return Timing(mentions, bounds, hold, is_whole=is_whole)


def _recurring(fields: Fields) -> Fields:
    if fields.keys() - _CLOCK == {"weekday"}:
        return fields | {"every": "week"}
    return fields | {"every": "day"} if fields and fields.keys() <= _CLOCK else fields


def _fills_days(fields: Fields) -> bool:
    """As "this weekend at nine", which is on both days."""
    return "hour" in fields and bool(fields.keys() & {"weekend", "window"})


def _once(fields: Fields, start: Fields, end: Fields, context: Context) -> Mention | None:
    """With no repeat, a start and an end are a period, and either alone is just a time."""
    first = _joined(fields, start) if start else fields
    if first is None:
        return None
    if end and first and (start or not _joined(first, end)):
        return period(first, end, context)
    found = resolve(first | end, context)
    return found and replace(found, edge="until" if end else "")


def _repeating(
    fields: Fields, start: Fields, end: Fields, context: Context
) -> tuple[Mention | None, Bounds]:
    fields = fields if fields.keys() & _PACE else fields | {"every": "day"}
    stretch = _only(fields, _stretch_fields(fields))
    fields = without(fields, *stretch)
    if is_often(fields):
        if start or end or "hour" in stretch:  # As "every hour tomorrow, from 9 until 5".
            start, stretch = stretch | start, {}
    elif end and end.keys() <= _CLOCK and start.keys() <= _CLOCK:  # "Every day from 7 to 9".
        return period(fields | start, end, context), Bounds()
    elif "hour" not in fields:  # The 8 of "every day until Friday at 8" is every day's.
        fields = fields | _only(end, _CLOCK) | _only(start, _CLOCK)
    first = resolve(start or stretch, context) if start or stretch else None
    from_first = replace(context, now=first.start) if first and end.keys() <= _CLOCK else context
    last = resolve(end, replace(from_first, mornings=False)) if end else stretch and first
    if bool(start or stretch) != bool(first) or (end and not last):
        return None, Bounds()
    ends = last.end - (last.grain is not Grain.MOMENT) * _SECOND if last else None
    return resolve(fields, context), Bounds(start=first.start if first else None, end=ends)


def _stretch_fields(fields: Fields) -> Iterator[str]:
    """Those that say through which days it repeats: "every morning next week"."""
    yield from ("weeks", "months", "years", "weekend", "window", "sign", "days")
    if is_often(fields):
        yield from DATE_FIELDS | _CLOCK
    elif "day" not in fields:
        yield from ("month", "year")
