"""How far the words about a time reach in a sentence, and whether some words are only a length."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.language.numbers import find_numbers
from jeremy.language.patterns import Span, fold_in_place
from jeremy.language.times.find import find_lengths, find_times
from jeremy.language.times.pieces import Piece, expectant_grammar

_QUALIFYING = frozenset({"without", "times", "ahead", "occasion"})
_NEAR = 5  # Characters, as many as " and " has.
_UNTIL_REACH = 12  # Characters between the two halves of 到…为止.


def speaks_of_time(words: str, language: str) -> bool:
    pieces = expectant_grammar(language).scan(fold_in_place(words))
    return any("mark" not in piece.fields for piece in pieces)


def read_span(words: str, language: str) -> timedelta | None:
    """The length of words that name one and no other time. "An hour 15" is an hour and 15."""
    lengths = find_lengths(words, language)
    if len(lengths) != 1:
        return None
    (start, end), duration = lengths[0].span, lengths[0].duration
    numbers = [each for each in find_numbers(words, language) if not start <= each.span[0] < end]
    pieces = expectant_grammar(language).scan(fold_in_place(words))
    pieces = [each for each in pieces if "now" not in each.fields]
    if any(each.start >= end and each.fields.keys() & {"half", "part"} for each in pieces):
        return None
    if numbers:
        seconds, number = duration.total_seconds(), numbers[0]
        gap = fold_in_place(words[end : number.span[0]])
        joined = not gap.strip() or any(p.start >= end and "mark" in p.fields for p in pieces)
        is_near = joined and 0 <= number.span[0] - end <= _NEAR
        if not (is_near and 0 < number.value < 60) or seconds % 60:
            return None
        duration += timedelta(seconds=number.value * (1 if seconds % 3600 else 60))
        end = number.span[1]
    beside = (each for each in pieces if each.start >= end or each.end <= start)
    is_alone = all("mark" in each.fields for each in beside) and len(numbers) < 2
    return duration if is_alone and not any("interval" in p.fields for p in pieces) else None


def find_timing(text: str, locale: Locale, now: datetime) -> list[Span]:
    """Where a sentence speaks of when: its times, with those listed after them and their bounds."""
    spans = [each.phrase for each in find_times(text, locale, now) if not each.is_now]
    return with_links(spans, text, locale.language)


def with_links(
    times: Sequence[Span], text: str, language: str, taken: Sequence[Span] = ()
) -> list[Span]:
    """These times, with the words that would change their meaning, as "until" and "and 15th".

    No word is drawn from the spans that are `taken`.
    """
    rules, folded = expectant_grammar(language), fold_in_place(text)
    pieces = [each for each in rules.scan(folded) if not _within(each, taken)] if times else []
    spans = [*times, *((p.start, p.end) for p in pieces if p.fields.keys() & _QUALIFYING)]
    ends = {end for _, end in spans}
    starts = {start for start, _ in spans}

    def adjoin(first: Piece, second: Piece) -> bool:
        return bool(rules.glue.fullmatch(folded, first.end, second.start))

    for at, link in enumerate(pieces):
        mark, before, after = link.fields.get("mark"), pieces[at - 1 : at], pieces[at + 1 : at + 2]
        follows = bool(mark and before and before[0].end in ends and adjoin(before[0], link))
        leads = bool(mark and after and _is_time(after[0]) and adjoin(link, after[0]))
        if follows and (leads or mark == "onward"):
            last = link if mark == "onward" else after[0]
            spans.append((before[0].end, last.end))
            ends.add(last.end)
        elif leads and "bound" in link.fields and after[0].start in starts:
            spans.append((link.start, after[0].end))
        elif mark == "over":
            near = (p for p in pieces[max(0, at - 4) : at] if link.start - p.start < _UNTIL_REACH)
            spans += [(p.start, link.end) for p in near if p.fields.get("mark") == "end"][-1:]
    return _merged(spans)


def _is_time(piece: Piece) -> bool:
    return not piece.fields.keys() & {"mark", "lasting", "unknown"}


def _within(piece: Piece, spans: Iterable[Span]) -> bool:
    return any(start < piece.end and piece.start < end for start, end in spans)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
