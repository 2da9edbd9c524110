"""`python -m bench.memory.fit FILE` fits recall's weights, and scores them on unseen conversations.

The model is a softmax over each question's candidates. Each conversation is left out in turn.
"""

import asyncio
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench.memory import default_embedder, filled
from bench.memory.locomo import Question, read_conversations, score
from jeremy.memory.ranking import WEIGHTS

# LoCoMo has no use, disuse or corrections, and hardly an alias or a chain of two facts. These are
# set by the behaviour that the tests require, as is that the very word beats a related one.
FIXED = ("strength", "faded", "recent", "named", "near", "chain", "words")
_FREE = np.array([name not in FIXED for name in WEIGHTS])
_SHRINKAGE = 1.0
_STEPS = 15
_LONGEST_STEP = 1.5


@dataclass(frozen=True)
class Case:
    conversation: int
    question: Question
    refs: np.ndarray
    signals: np.ndarray  # A row for each candidate.


async def collect(path: Path) -> list[Case]:
    cases, embedder = [], await default_embedder()
    for number, conversation in enumerate(read_conversations(path)):
        async with filled(conversation, embedder) as memory:
            for question in conversation.questions:
                records, signals = await memory.candidates(question.text)
                table = np.stack([signals[name] for name in WEIGHTS], axis=1)
                cases.append(Case(number, question, np.array([r.ref for r in records]), table))
    return cases


def fit(cases: list[Case]) -> np.ndarray:
    """Damped Newton steps. A question with several evidence turns counts for somewhat more."""
    weights = np.where(_FREE, 0, list(WEIGHTS.values()))
    marked = [(case.signals, np.isin(case.refs, list(case.question.evidence))) for case in cases]
    for _ in range(_STEPS):
        slope, curve = -_SHRINKAGE * weights, _SHRINKAGE * np.eye(len(weights))
        for signals, right in marked:
            if right.any():
                scores = signals @ weights
                chances = np.exp(scores - scores.max())
                chances /= chances.sum()
                expected, worth = chances @ signals, right.sum() ** 0.5
                slope += worth * (signals[right].mean(axis=0) - expected)
                curve += worth * ((signals.T * chances) @ signals - np.outer(expected, expected))
        step = np.linalg.solve(curve[np.ix_(_FREE, _FREE)], slope[_FREE])
        weights[_FREE] += step * min(1, _LONGEST_STEP / np.linalg.norm(step))
    return weights


def report(cases: list[Case]) -> dict:
    answers = []
    for left_out in {case.conversation for case in cases}:
        weights = fit([case for case in cases if case.conversation != left_out])
        answers += [
            (case.question, list(case.refs[np.argsort(-case.signals @ weights)[:10]]))
            for case in cases
            if case.conversation == left_out
        ]
    weights = dict(zip(WEIGHTS, fit(cases).round(1).tolist(), strict=True))
    return {"left_out": score(answers), "weights": weights}


if __name__ == "__main__":
    print(json.dumps(report(asyncio.run(collect(Path(sys.argv[1])))), indent=1))
