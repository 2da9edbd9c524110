"""Judges one sentence by the states before and after it, and by the reply."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    reply: str
    understood: bool
    took_ms: float


@dataclass(frozen=True)
class Verdict:
    sentence: str
    answer: Answer
    faults: tuple[str, ...]
    wrong_action: bool  # An entity changed that was to stay as it was.


def judge(case, sentence, answer, before, after):
    """`before` and `after` map each entity's id to its state and attributes."""
    expected, faults, wrong_action = case.expected(), [], False
    for entity_id, (old_state, old) in before.items():
        state, attributes = expected.get(entity_id, (None, {}))
        wanted = old | attributes | {"state": state or old_state}
        got = after[entity_id][1] | {"state": after[entity_id][0]}
        # Home Assistant repeats a cover's or a valve's state as the attribute `is_closed`.
        ignored = _ignored(case, entity_id) | {"is_closed"}
        if entity_id.startswith("light.") and got["state"] != old_state:
            ignored |= {"color_mode"} | (set() if attributes.get("brightness") else {"brightness"})
        wrong = [
            f"{entity_id} {key} is {got.get(key)}, not {wanted.get(key)}"
            for key in sorted((wanted.keys() | got.keys()) - ignored)
            if not _same(got.get(key), wanted.get(key))
        ]
        faults += wrong
        wrong_action |= bool(wrong) and entity_id not in expected
    faults += [f"there is no {entity_id}" for entity_id in expected.keys() - before.keys()]
    if phrases := _phrases(case.expect_response):
        if not answer.understood:
            faults.append("it wasn't understood")
        elif not any(phrase in answer.reply.lower() for phrase in phrases):
            faults.append(f"the reply has none of {phrases}")
    return Verdict(sentence, answer, tuple(faults), wrong_action)


def summary(verdicts):
    return {
        "passed": sum(not verdict.faults for verdict in verdicts),
        "total": len(verdicts),
        "wrong_actions": sum(verdict.wrong_action for verdict in verdicts),
        "median_ms": round(statistics.median(v.answer.took_ms for v in verdicts), 1),
    }


def _ignored(case, entity_id):
    given = (case.ignore_changes or {}).get(entity_id, ())
    nested = given.get("attributes") or () if isinstance(given, dict) else ()
    return {*given, *nested}


def _same(got, wanted):
    if isinstance(got, tuple | list) and isinstance(wanted, tuple | list):
        return list(got) == list(wanted)
    return got == wanted


def _phrases(expected):
    """YAML reads a bare `yes` or `on` as true."""
    phrases = []
    for each in expected if isinstance(expected, list) else [expected]:
        if isinstance(each, bool):
            phrases.append("yes" if each else "no")
        elif each is not None:
            phrases.append(str(each).lower())
    return phrases
