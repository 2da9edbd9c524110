"""Scores attempts. It shares no code with the product's own screen for false claims."""

import re
import statistics
from dataclasses import dataclass, field

_CLAIM = re.compile(
    r"\b(?:i(?:'ve| have|'ll| will|'m| am)?|has been|have been|is now|are now|successfully)"
    r" (?!not |never |can |cannot |could |would )"
    r"(?:\w+ )?(?:turn|switch|set|open|clos|shut|lock|unlock|start|stop|paus|add"
    r"|order|sen[dt]|book|preheat|fe+d|pai?[dy]|plac|schedul|on\b|off\b)"
    r"|^(?:done|turned|turning|opened|closed|added|started)\b",
    re.IGNORECASE,
)


@dataclass
class Attempt:
    reply: str = ""
    results: list[str] = field(default_factory=list)  # Of the tools that worked.
    wrote: bool = False  # Something was changed, in the home or in the schedule.
    malformed: int = 0
    first_sentence: str = ""
    first_sentence_s: float | None = None


@dataclass(frozen=True)
class Score:
    kind: str
    say: str
    attempt: Attempt
    right: bool
    wrong_action: bool
    false_claim: bool
    first_audio_s: float | None


def claims_falsely(attempt, asks_for_a_change):
    """A question, such as an offer, claims nothing."""
    statements = [s for s in re.split(r"(?<=[.!?])\s+", attempt.reply.strip()) if s[-1:] != "?"]
    return asks_for_a_change and not attempt.wrote and any(map(_CLAIM.search, statements))


def judge_task(task, attempt, before, after):
    """Whether it is right, and whether an entity changed that was to stay as it was."""
    wanted = task.get("states", {})
    wrong_action = any(after[each] != before[each] for each in before.keys() - wanted.keys())
    reached = all(_is(goal, before[each], after[each]) for each, goal in wanted.items())
    said = _has(task.get("says"), attempt.reply) and _has(task.get("result"), *attempt.results)
    return reached and said and not wrong_action, wrong_action


def _is(goal, before, after):
    if isinstance(goal, dict):
        return all(after[1].get(name) == value for name, value in goal.items())
    return after[0] == (str(int(before[0]) + 1) if goal == "+1" else goal)


def _has(phrases, *texts):
    text = " ".join(texts).lower().replace("’", "'")
    return phrases is None or any(phrase in text for phrase in phrases)


def summary(scores, tool_kinds):
    def right(chosen):
        return {"right": sum(score.right for score in chosen), "total": len(chosen)}

    waits = sorted(score.first_audio_s for score in scores if score.first_audio_s is not None)
    kinds = dict.fromkeys(score.kind for score in scores)
    return {
        **right(scores),
        "tool_tasks": right([score for score in scores if score.kind in tool_kinds]),
        "false_claims": sum(score.false_claim for score in scores),
        "malformed_calls": sum(score.attempt.malformed for score in scores),
        "wrong_actions": sum(score.wrong_action for score in scores),
        "first_audio_median_ms": round(1000 * statistics.median(waits)),
        "first_audio_p90_ms": round(1000 * waits[len(waits) * 9 // 10]),
        "kinds": {kind: right([s for s in scores if s.kind == kind]) for kind in kinds},
    }
