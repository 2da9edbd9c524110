"""Reads LoCoMo's conversations (Maharana et al. 2024) and scores recall on them."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean

from jeremy.core.errors import BadInputError
from jeremy.memory.model import Draft, Source

CATEGORIES = {1: "multi_hop", 2: "temporal", 3: "open", 4: "single_hop"}


@dataclass(frozen=True)
class Question:
    text: str
    category: str
    evidence: frozenset[str]


@dataclass(frozen=True)
class Conversation:
    turns: list[Draft]
    questions: list[Question]


class FixedClock:
    def __init__(self, moment: datetime) -> None:
        self.zone = UTC
        self.region: str | None = None
        self._moment = moment

    def now(self) -> datetime:
        return self._moment


def read_conversations(path: Path | None) -> list[Conversation]:
    if path is None or not path.is_file():
        raise BadInputError("Give a LoCoMo file, such as locomo10.json, with --data.")
    try:
        return [_conversation(sample) for sample in json.loads(path.read_bytes())]
    except (ValueError, KeyError, TypeError) as error:
        raise BadInputError(f"{path} isn't in LoCoMo's format: {error!r}.") from error


def _conversation(sample: dict) -> Conversation:
    chats, turns = sample["conversation"], []
    names = [name for name in chats if re.fullmatch(r"session_\d+", name)]
    for name in sorted(names, key=lambda name: int(name.partition("_")[2])):
        said_at = datetime.strptime(f"{chats[f'{name}_date_time']} Z", "%I:%M %p on %d %B, %Y %z")
        turns += [
            Draft(
                content=f"{turn['text']} {turn.get('blip_caption') or ''}".strip() or "…",
                speaker=turn["speaker"],
                said_at=said_at,
                conversation_id=name,
                ref=turn["dia_id"],
                source=Source.API,
            )
            for turn in chats[name]
        ]
    refs, questions = {turn.ref for turn in turns}, []
    for case in sample["qa"]:
        # `D:11:26` is repaired; an id that is malformed in another way is dropped.
        ids = {re.sub(r"^D:", "D", each.strip()) for each in case.get("evidence", ())} & refs
        if ids and case["category"] in CATEGORIES:
            questions.append(
                Question(case["question"], CATEGORIES[case["category"]], frozenset(ids))
            )
    return Conversation(turns, questions)


def score(answers: list[tuple[Question, list[str]]]) -> dict:
    """The share of each question's evidence among the first k refs, averaged, as a percentage."""

    def recall(k: int, category: str | None = None) -> float | None:
        shares = [
            len(question.evidence & set(refs[:k])) / len(question.evidence)
            for question, refs in answers
            if category in (None, question.category)
        ]
        return round(100 * fmean(shares), 1) if shares else None

    by_category = {f"{name}_at_10": recall(10, name) for name in CATEGORIES.values()}
    return {"recall_at_5": recall(5), "recall_at_10": recall(10), **by_category}
