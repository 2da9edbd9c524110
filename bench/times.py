"""How many of Recognizers-Text's date and time cases are read rightly, declined or misread."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from jeremy.core.errors import BadInputError
from jeremy.core.locale import Locale
from jeremy.language.times import Grain, Mention, find_lengths, find_times

_FOLDERS = {"en": "English", "zh": "Chinese"}
_SINGLE = ("date", "time", "datetime")
_FORMATS = {"date": "%Y-%m-%d", "time": "%H:%M:%S", "datetime": "%Y-%m-%d %H:%M:%S"}
_ANY_DAY = "2016-11-07T00:00:00"  # For a case that gives no reference time.
Case = dict[str, Any]


def run(data: Path | None) -> dict[str, Any]:
    if data is None:
        raise BadInputError("Pass --data with the folder that holds English/ and Chinese/.")
    tallies: dict[str, Counter[str]] = {}
    sentences, started = 0, time.process_time()
    for language, folder in _FOLDERS.items():
        path = data / folder / "DateTimeModel.json"
        if not path.is_file():
            raise BadInputError(f"There is no {path}.")
        for case in json.loads(path.read_bytes()):
            sentences += 1
            for kind, verdict in judge(case, language):
                groups = ["no_time"] if kind == "none" else ["all"]
                if kind in _SINGLE:
                    groups += ["one_day_or_moment", f"one_day_or_moment_{language}"]
                elif kind != "none":
                    groups.append("period" if kind.endswith("range") else kind)
                for group in groups:
                    tallies.setdefault(group, Counter())[verdict] += 1
    cpu_ms = (time.process_time() - started) * 1000 / max(sentences, 1)
    shares = {group: _shares(tally) for group, tally in sorted(tallies.items())}
    return shares | {"cpu_ms_per_sentence": round(cpu_ms, 2)}


def judge(case: Case, language: str) -> Iterator[tuple[str, str]]:
    """The kind of each expected time of a sentence, and `right`, `declined` or `wrong`."""
    reference = case.get("Context", {}).get("ReferenceDateTime", _ANY_DAY)
    now = datetime.fromisoformat(reference[:19]).replace(tzinfo=UTC)
    text = case["Input"]
    mentions = find_times(text, Locale(language, None), now)
    if not case["Results"]:
        yield "none", "wrong" if mentions else "right"
    for expected in case["Results"]:
        kind = expected.get("TypeName", "").rpartition(".")[2]
        values = (expected.get("Resolution") or {}).get("values", [])
        if kind == "duration":
            found = [each for each in find_lengths(text, language) if _meets(each.span, expected)]
            seconds = {str(int(each.duration.total_seconds())) for each in found}
            verdicts = [any(value.get("value") == each for value in values) for each in seconds]
        elif kind:
            near = [each for each in mentions if _meets(each.span, expected)]
            verdicts = [
                any(_agrees(each, kind, value, case["Results"]) for value in values)
                for each in near
            ]
        else:
            continue
        yield kind, "declined" if not verdicts else "right" if all(verdicts) else "wrong"


def _meets(span: tuple[int, int], expected: Case) -> bool:
    return bool(span[0] <= expected["End"] and expected["Start"] < span[1])


def _agrees(found: Mention, kind: str, value: Case, results: list[Case]) -> bool:
    if kind == "set" or found.repeat:
        return kind == "set" and found.repeat is not None
    if kind in _SINGLE:
        # The cases sometimes list a day and its time as two results.
        joined = sum(_meets(found.span, each) for each in results) > 1
        grains = {Grain.DAY} if kind == "date" else {Grain.MOMENT}
        fits = found.grain in grains or (joined and found.grain is Grain.MOMENT)
        return fits and found.start.strftime(_FORMATS[kind]) == value.get("value")
    form = _FORMATS.get(kind.removesuffix("range"), "")
    # The cases end a period sometimes on its last day and sometimes on the day after.
    ends = {each.strftime(form) for each in (found.end, found.end - timedelta(seconds=1))}
    start = found.start.strftime(form)
    if found.edge and ("start" in value) != ("end" in value):
        return (value.get("start") or value.get("end")) in {start, *ends}
    return start == value.get("start") and value.get("end") in ends


def _shares(tally: Counter[str]) -> dict[str, float]:
    total = tally.total()
    verdicts = ("right", "declined", "wrong")
    return {"cases": total} | {f"{v}_percent": round(100 * tally[v] / total, 1) for v in verdicts}
