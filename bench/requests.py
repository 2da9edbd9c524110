"""Requests that real people wrote: whether what Jeremy sets or changes has the values they said.

Only requests to set or change something count, since only those have values to get wrong.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from jeremy.core.errors import BadInputError
from jeremy.core.locale import Locale
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.times import Grain, Prefer, find_lengths, find_times, read_time
from jeremy.skills.schedule.entries import Kind
from tests.kit import household
from training.public import Row, read_rows

# What each label may lead to: kinds of entry in the schedule, and domains of the home.
_ALLOWED = {
    "alarm_set CREATE_ALARM CREATE_TIMER CREATE_REMINDER": "alarm timer reminder",
    "calendar_set": "alarm reminder calendar",
    "lists_createoradd lists_remove": "todo",
    "iot_hue_lightoff iot_hue_lighton iot_hue_lightup iot_hue_lightdim": "light command",
    "iot_hue_lightchange": "light command",
    "iot_cleaning": "vacuum command",
    "audio_volume_up audio_volume_down audio_volume_mute": "media_player command",
}
ALLOWED = {label: set(made.split()) for some, made in _ALLOWED.items() for label in some.split()}
_TIMES = {"date", "time", "timeofday", "general_frequency", "DATE_TIME", "DATE_TIME_RECURRING"}
_TIMES |= {"RECURRING_DATE_TIME"}
_ITEMS = {"event_name", "TODO", "TIMER_NAME"}
_VERDICTS = ("right", "asked", "missed", "wrong")


async def run(data: Path | None) -> dict:
    if data is None or not (paths := sorted(data.glob("*-dev.jsonl"))):
        raise BadInputError("Pass --data with the folder that holds the *-dev.jsonl files.")
    return {path.stem: await _score(path) for path in paths}


async def _score(path: Path) -> dict:
    language, tally = path.stem.split("-")[1], Counter()
    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), area="Living Room", language=language) as house:
            for row in read_rows(path):
                if row.label in ALLOWED:
                    tally[await _verdict(house, row, language)] += 1
    done = tally["right"] + tally["wrong"]
    shares = {f"{each}_percent": round(100 * tally[each] / tally.total(), 1) for each in _VERDICTS}
    wrong = round(100 * tally["wrong"] / max(done, 1), 1)
    return {"requests": tally.total(), **shares, "wrong_of_carried_out_percent": wrong}


async def _verdict(house, row: Row, language: str) -> str:
    agenda = house.parts.agenda
    before = set(agenda.entries)
    response = await house.ask(row.text, conversation_id=None)
    entries = [entry for key, entry in agenda.entries.items() if key not in before]
    for entry in entries:
        agenda.remove(entry.id)
    if not entries and not response.actions:
        return "asked" if response.expects_answer else "missed"
    wrong = list(faults(row, entries, response.actions, house, Locale(language, None)))
    if wrong:
        print(f"wrong {', '.join(wrong)}: {row.text} -> {response.reply}", file=sys.stderr)
    return "wrong" if wrong else "right"


def faults(row: Row, entries, actions, house, locale: Locale) -> Iterator[str]:
    def said(slots) -> list[str]:
        return [row.text[start:end] for slot, (start, end) in row.slots or () if slot in slots]

    made = {entry.kind for entry in entries} | {each.service.split(".")[0] for each in actions}
    if made - ALLOWED[row.label]:
        yield "kind"
    if entries and not _is_due_then(entries, " ".join(said(_TIMES)), locale, house.clock.now()):
        yield "length" if entries[0].kind is Kind.TIMER else "time"
    # A timer or an alarm is of use without its name, and a reminder isn't.
    kept = [each.label for each in entries if each.label or each.kind is Kind.REMINDER]
    kept += [each.data["summary"] for each in actions if "summary" in each.data]
    if kept and not all(_holds(" ".join(kept), item) for item in said(_ITEMS)):
        yield "item"
    places = list(filter(None, map(house.parts.names.place, said({"house_place"}))))
    rooms = {house.parts.home.entities[each.entity_id].area_id for each in actions}
    if places and rooms - {area for place in places for area in place.area_ids}:
        yield "device"
    turned_off = {each.service == "light.turn_off" for each in actions if "light" in made}
    if turned_off - {row.label == "iot_hue_lightoff"} and row.label != "iot_hue_lightdim":
        yield "direction"


def _is_due_then(entries, words: str, locale: Locale, now) -> bool:
    """The set's own span of the time is read by Jeremy's time reader, which `times` measures.

    Either half of the day passes where the words leave it open. Words that hold no time fail.
    """
    if not words:
        return True
    lengths = {each.duration.total_seconds() for each in find_lengths(words, locale.language)}
    times = [
        time
        for mornings in (False, True)
        for time in [
            read_time(words, locale, now, Prefer.FUTURE, mornings=mornings),
            *find_times(words, locale, now, Prefer.FUTURE, mornings=mornings),
        ]
        if time
    ]
    exact = [time for time in times if time.grain is Grain.MOMENT]

    def fits(entry, time) -> bool:
        due = entry.due.astimezone(now.tzinfo)
        if time.grain is not Grain.MOMENT:
            return bool(time.repeat and entry.repeat) or time.start <= due <= time.end
        hours = 12 if time.half_guessed else 24
        same_clock = (due.hour % hours, due.minute) == (time.start.hour % hours, time.start.minute)
        same_day = due.date() == time.start.date() or not time.dated or time.repeat
        return bool(same_clock and same_day and (entry.repeat or not time.repeat))

    return any(
        entry.length_s in lengths or any(entry.due and fits(entry, time) for time in exact or times)
        for entry in entries
    )


def _holds(text: str, item: str) -> bool:
    """Whether it has most of the item's words."""
    wanted = set(words_of(item)) - PUNCTUATION
    return len(wanted & set(words_of(text))) >= 0.7 * len(wanted)
