"""How long a question takes through /api/ask, with every skill and the real models."""

import time
from pathlib import Path

import numpy as np

from bench.household.scripts import Asked, Said, read_scripts
from jeremy.memory.model import Draft
from jeremy.models.embedder import ENGLISH
from tests.kit import eventually, household

_SCRIPT = ("farm", "en")
_DOWNLOAD_S = 900


async def time_questions(folder: Path) -> dict:
    """One household's facts are told on top of the memories in `folder/data`, then asked about."""
    steps = next(steps for *name, steps in read_scripts() if tuple(name) == _SCRIPT)
    times = []
    # Named, so that the Chinese fifth of the memories doesn't bring in the multilingual models.
    async with household(folder, embedder=ENGLISH) as house:
        await eventually(lambda: house.parts.answerer.judge, _DOWNLOAD_S)
        for step in steps:
            if isinstance(step, Said):
                await house.parts.memory.encode(Draft(content=step.text, speaker=step.speaker))
            elif isinstance(step, Asked):
                body = {"text": step.said.text, "speaker": step.said.speaker}
                started = time.perf_counter()
                async with house.http.post("/api/ask", json=body, raise_for_status=True) as answer:
                    await answer.read()
                times.append((time.perf_counter() - started) * 1000)
    return {f"ask_p{share}_ms": round(float(np.percentile(times, share)), 1) for share in (50, 95)}
