"""Finds times and lengths of time in a sentence."""

from collections import deque
from dataclasses import replace
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.language.patterns import Span, fold_in_place
from jeremy.language.regions import writes_day_first
from jeremy.language.times.days import DATE_FIELDS
from jeremy.language.times.model import Grain, Length, Mention, Prefer
from jeremy.language.times.pieces import Fields, Grammar, Piece, grammar
from jeremy.language.times.resolve import Context, resolve

_LOOK_BACK = 60  # Characters in which a preposition is looked for.
_EDGES = " .,!?。"
_OF_A_DAY = {"hour", "on"}


def find_times(
    text: str,
    locale: Locale,
    now: datetime,
    prefer: Prefer = Prefer.NEAREST,
    *,
    mornings: bool = False,
    about: str = "",
) -> list[Mention]:
    """Every day, moment, period and repeat that can be worked out, in order and in `now`'s zone.

    Weeks start on Monday, and "next Friday" is next week's. With `mornings`, "at six" is 6 AM.
    `about` names what happens then: "half seven" is 7:30 PM if it is about a dinner.
    """
    rules, folded = grammar(locale.language), fold_in_place(text)
    context = Context(now, prefer, mornings, suggested_part(about, locale.language))
    pieces = deque(in_region(piece, locale) for piece in rules.pieces(folded))
    mentions: list[Mention] = []
    while pieces:
        piece = pieces.popleft()
        if pieces and _is_range(rules, folded, piece, pieces[0]):
            last = pieces.popleft()
            found, span = period(piece.fields, last.fields, context), (piece.start, last.end)
        elif "weak" in piece.fields:
            continue
        else:
            found, span = resolve(piece.fields, context), (piece.start, piece.end)
        if found:
            floor = mentions[-1].phrase[1] if mentions else 0
            mentions.append(_with_preposition(rules, folded, found, span, floor))
    return mentions


def read_time(
    text: str,
    locale: Locale,
    now: datetime,
    prefer: Prefer = Prefer.NEAREST,
    *,
    mornings: bool = False,
    about: str = "",
) -> Mention | None:
    """The time that the whole text is. Since one is expected, "seven thirty" is enough."""
    rules, folded = grammar(locale.language), fold_in_place(text).rstrip(_EDGES)
    pieces = [in_region(piece, locale) for piece in rules.pieces(folded)]
    if len(pieces) != 1:
        return None
    part = suggested_part(about, locale.language)
    found = resolve(pieces[0].fields, Context(now, prefer, mornings, part))
    if not found:
        return None
    found = _with_preposition(rules, folded, found, (pieces[0].start, pieces[0].end), 0)
    start, end = found.phrase
    return None if (folded[:start] + folded[end:]).strip(_EDGES) else found


def find_lengths(text: str, language: str) -> list[Length]:
    """Every length of time, including those inside a time such as "in ten minutes"."""
    rules, folded = grammar(language), fold_in_place(text)
    lengths = []
    for found in rules.length.finditer(folded):
        start, end = found.span()
        lead = rules.length_lead.search(folded, max(0, start - _LOOK_BACK), start)
        duration = rules.measure(folded, start, end).duration
        lengths.append(Length((start, end), (lead.start() if lead else start, end), duration))
    return lengths


def read_length(text: str, language: str) -> timedelta | None:
    """The length of time that the whole text is."""
    text = text.strip(_EDGES)
    whole = (found for found in find_lengths(text, language) if found.phrase == (0, len(text)))
    return next((found.duration for found in whole), None)


def suggested_part(about: str, language: str) -> str:
    """The part of the day in which a thing of this name happens, if it has one."""
    rules = grammar(language)
    found = rules.suggestion.search(fold_in_place(about))
    return str(rules.patterns.captures(found)["part"]) if found else ""


def in_region(piece: Piece, locale: Locale) -> Piece:
    """5/12 is read as the region writes it, and 25/12 in the only way that it can be.

    A holiday may have another rule in some region, or be known `only_in` one.
    """
    fields = piece.fields
    if (holiday := fields.get("holiday")) and locale.region:
        if holiday.get("only_in", locale.region) != locale.region:
            return replace(piece, fields=fields | {"unknown": True})
        return replace(piece, fields=fields | {"holiday": holiday.get(locale.region, holiday)})
    if "either" not in fields:
        return piece
    first, second = fields["month"], fields["day"]
    if first > 12 or (second <= 12 and writes_day_first(locale)):
        return replace(piece, fields=fields | {"month": second, "day": first})
    return piece


def _with_preposition(rules: Grammar, text: str, found: Mention, span: Span, floor: int) -> Mention:
    start, end = span
    lead = rules.lead.search(text, max(floor, start - _LOOK_BACK), start)
    trail = rules.trail.match(text, end)
    edges = [rules.patterns.captures(each).get("edge") for each in (lead, trail) if each]
    phrase = (lead.start() if lead else start, trail.end() if trail else end)
    return replace(found, span=span, phrase=phrase, edge=next(filter(None, edges), ""))


def _is_range(rules: Grammar, text: str, first: Piece, last: Piece) -> bool:
    if "weak" in first.fields and "weak" in last.fields:
        return False
    if first.fields.keys() & {"every", "interval"} and not first.fields.keys() & _OF_A_DAY:
        return False  # In "every day until Friday", Friday ends the repeat.
    if ("hour" in first.fields) != ("hour" in last.fields) and "now" not in first.fields:
        return False
    if rules.range.fullmatch(text, first.end, last.start):
        return True
    between = rules.between.search(text, max(0, first.start - _LOOK_BACK), last.start)
    return bool(between and last.start - first.end < 10)


def period(first: Fields, last: Fields, context: Context) -> Mention | None:
    """From one time to another. The first borrows from the last: "3 to 5 pm on Friday"."""
    fields = first
    if "day" in fields or not fields.keys() & (DATE_FIELDS | {"now"}):
        lent = DATE_FIELDS - {"day", "weekday"} if "day" in fields else DATE_FIELDS
        fields = {name: last[name] for name in last.keys() & lent} | fields
    ascending = fields.get("hour", 0) % 12 <= last.get("hour", 0) % 12
    if ascending and not fields.keys() & {"half", "part", "now"}:
        fields = {name: last[name] for name in last.keys() & {"half", "part"}} | fields
    start = resolve(fields, context)
    if not start:
        return None
    from_today = last.keys() & {"days", "weeks", "months", "years", "offset", "now"}
    end = resolve(last, context if from_today else Context(start.start, Prefer.FUTURE))
    if not end or end.repeat or end.end <= start.start:
        return None
    return replace(start, end=end.end, grain=Grain.PERIOD, delay=None, is_now=False)
