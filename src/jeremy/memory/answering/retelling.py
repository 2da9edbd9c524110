"""Says a memory back: "I" becomes "you" or a name, and "next week" becomes its real dates."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from jeremy.core.locale import Locale
from jeremy.language.text import detect
from jeremy.language.times import Grain, Mention, say_date, say_day, say_time
from jeremy.language.verbatim import verbatim
from jeremy.memory.answering.pronouns import BOOK, Edits, edited, find, has, swaps, with_antecedent
from jeremy.memory.model import Record, Shard
from jeremy.memory.tagging import dates
from jeremy.memory.words import person_key

_REGULAR_PAST = re.compile(r"[a-z]{2,}[^e]ed")
_HALF_A_YEAR = timedelta(days=183)
_PAUSES = " ,，、.。!！;；:："


def retell(
    record: Record,
    now: datetime,
    locale: Locale,
    listener: str | None,
    *,
    third_person: bool = False,
) -> str:
    """A whole sentence. With `third_person` nobody is "you", as in a prompt."""
    text = echo(record, now, locale, listener, third_person=third_person)
    return sentence(text, locale.language)


def echo(
    record: Record,
    now: datetime,
    locale: Locale,
    listener: str | None,
    *,
    third_person: bool = False,
    outdated: bool = False,
) -> str:
    """With no capital or full stop of its own, to go inside another sentence."""
    language = detect(record.content, locale.language)
    locale = Locale(language, locale.region)
    text = _without_opener(" ".join(record.content.split()), language)
    text = with_antecedent(text, language, record.antecedent)
    edits = _in_the_past(text, language) if outdated or is_over(record, now) else {}
    for when, said in real_dates(text, record, now, locale):
        edits |= _date_edit(text, when, said, language)
    text = edited(text, edits)
    if not (third_person or is_anothers(record, listener)):
        return _lowered(edited(text, swaps("to_speaker", text, language)), language)
    name = record.speaker or BOOK.say(language, "unnamed")
    turned = edited(
        text, swaps("to_others", text, language, name) | _agreeing(text, name, language)
    )
    if any(find("bare_i", turned, language)):  # Its verb would have to change too.
        return BOOK.say(language, "said", name=name, text=text)
    return _lowered(turned, language)


def sentence(text: str, language: str) -> str:
    first = text.partition(" ")[0]
    text = text[:1].upper() + text[1:] if first.islower() else text
    ended = text.endswith(tuple(".?!。？！"))
    return text if ended else BOOK.say(detect(text, language), "sentence", text=text)


def is_anothers(record: Record, listener: str | None) -> bool:
    return person_key(record.speaker) not in ("", person_key(listener))


def is_over(record: Record, now: datetime) -> bool:
    """Whether it told of something to come, whose day has since gone by."""
    period = record.extraction.period
    if not (period and record.shard is Shard.EPISODIC and record.said_at < period.start):
        return False
    text, language = record.content, detect(record.content, "en")
    # "Swimming has moved to Friday" may be every Friday.
    weekly = has("weekdays", text, language) and has("tells_change", text, language)
    return period.end <= now and not (weekly or has("yearly", text, language))


def real_dates(
    text: str, record: Record, now: datetime, locale: Locale
) -> Iterator[tuple[Mention, str]]:
    """Each time in the text that depends on the day it was said, with how to say it today."""
    language = locale.language
    said_at = record.said_at.astimezone(now.tzinfo)
    titled = verbatim(list(text), language)
    for when in dates(text, said_at, locale.region):
        words = text[slice(*when.span)]
        if not (when.relative and when.dated) or titled[when.span[0]]:
            continue
        if has("counted", words, language) or when.delay:
            if not (when.grain is Grain.YEAR and when.start.year == said_at.year == now.year):
                yield when, _say(when, now, locale)
        elif when.grain in (Grain.DAY, Grain.MOMENT) and not has("yearly", text, language):
            if abs(when.start - said_at) > _HALF_A_YEAR:
                continue  # Only the tense chose that year over the nearer one.
            if not has("weekdays", words, language):
                yield when, _say(when, now, locale)
            elif record.shard is Shard.EPISODIC and not has("tells_change", text, language):
                # The weekday stays, as it may be every week's.
                date = say_date(when.start, now, locale)
                if date not in words:
                    yield when, BOOK.say(language, "near_day", word=words, date=date)


def _date_edit(text: str, when: Mention, said: str, language: str) -> Edits:
    """`said` may bring an "on" or "in", which gives way to a "since" and replaces another "on"."""
    before = text[when.phrase[0] : when.span[0]].strip().lower()
    plain = BOOK.data(language)["plain_prepositions"]
    first, _, rest = said.partition(" ")
    if said.startswith(text[slice(*when.span)]):
        return {when.span: said}
    if before in plain:
        return {(when.phrase[0], when.span[1]): said}
    follows_one = before or has(
        "other_prepositions", " ".join(text[: when.span[0]].split()[-1:]), language
    )
    return {when.span: rest if follows_one and first in plain else said}


def _say(when: Mention, now: datetime, locale: Locale) -> str:
    language, first, last = locale.language, when.start, when.end - timedelta(seconds=1)
    if when.grain is Grain.YEAR:
        return BOOK.say(language, "in_year", year=first.year)
    if when.grain is Grain.MONTH:
        month = BOOK.data(language)["months"].split()[first.month - 1]
        return BOOK.say(language, "in_month", month=month, year=first.year)
    date = say_date(first, now, locale)
    if when.grain in (Grain.WEEK, Grain.PERIOD) and last.date() > first.date():
        return BOOK.say(language, "stretch", first=date, last=say_date(last, now, locale))
    word = say_day(first, now, locale)
    day = word if date in word else BOOK.say(language, "near_day", word=word, date=date)
    if when.grain is Grain.MOMENT and not (when.delay and abs(when.delay) >= timedelta(days=1)):
        time = say_time(first, language, with_half=not when.half_guessed)
        return BOOK.say(language, "day_at", day=day, time=time)
    return day


def _in_the_past(text: str, language: str) -> Edits:
    """Only the first auxiliary is changed, which is safe whatever the verb."""
    edits = swaps("to_past", text, language)
    return dict([min(edits.items())]) if edits else {}


def _agreeing(text: str, name: str, language: str) -> Edits:
    """An "I" before a verb whose form after a name is known."""
    data, edits = BOOK.data(language), {}
    for found in find("bare_i", text, language):
        verb = text[found.end() + 1 :].partition(" ")[0]
        if verb in data["present_verbs"]:
            edits[found.start(), found.end() + 1 + len(verb)] = f"{name} {verb}s"
        elif verb in data["past_verbs"] or _REGULAR_PAST.fullmatch(verb):
            edits[found.span()] = name
    return edits


def _without_opener(text: str, language: str) -> str:
    for found in find("openers", text, language):
        if found.start() == 0 and (rest := text[found.end() :].lstrip(_PAUSES)):
            text = rest
        break
    return text.rstrip(_PAUSES) or text


def _lowered(text: str, language: str) -> str:
    """A first word that is surely no name loses its capital."""
    first = text.partition(" ")[0]
    is_common = first.istitle() and first.lower() in BOOK.data(language)["common_openings"]
    return text[0].lower() + text[1:] if is_common else text
