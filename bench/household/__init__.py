"""A household tells Jeremy things over some weeks, then asks about them, through /api/ask."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.household import kept
from bench.household.scripts import FOLDER, LANGUAGES, Said, Step, read_scripts, summary
from tests.kit import eventually, household

_NO_ANSWER = ("declined", "none")  # The routes of a turn that claims to know nothing.
_DOWNLOAD_S = 900


@dataclass
class Outcome:
    verdicts: list[tuple[str, str]] = field(default_factory=list)  # Each after its question's kind.
    kept: list[bool] = field(default_factory=list)  # Of each statement.

    def summary(self) -> dict:
        return summary(self.verdicts) | {"told": len(self.kept), "kept": sum(self.kept)}


async def play(steps: Sequence[Step], language: str, **settings: object) -> Outcome:
    outcome = Outcome()
    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), language=language, **settings) as house:
            if settings.get("embedder") != "off":
                await eventually(lambda: house.parts.answerer.judge, _DOWNLOAD_S)

            async def ask(said: Said) -> dict:
                body = {"text": said.text, "speaker": said.speaker, "conversation_id": "bench"}
                house.clock.jump(seconds=20)
                async with house.http.post("/api/ask", json=body, raise_for_status=True) as answer:
                    return await answer.json()

            for step in steps:
                if isinstance(step, int):
                    house.clock.jump(days=step)
                elif isinstance(step, Said):
                    before = await house.parts.memory.count()
                    reply = (await ask(step))["reply"]
                    outcome.kept.append(await house.parts.memory.count() > before)
                    if not outcome.kept[-1]:
                        print(f"not kept: {step.text} -> {reply}", file=sys.stderr)
                else:
                    response = await ask(step.said)
                    reply, answered = response["reply"], response["route"] not in _NO_ANSWER
                    verdict = step.verdict(reply, answered=answered)
                    outcome.verdicts.append((step.kind, verdict))
                    if verdict != "right":
                        print(f"{verdict}: {step.said.text} -> {reply}", file=sys.stderr)
    return outcome


async def run(data: Path | None) -> dict:
    """`data` is a folder of other scripts. `all` sums them up for each language."""
    results: dict[str, dict] = defaultdict(dict)
    totals: dict[str, Outcome] = defaultdict(Outcome)
    for name, language, steps in list(read_scripts(data or FOLDER)):
        outcome = await play(steps, language)
        results[name][language] = outcome.summary()
        totals[language].verdicts += outcome.verdicts
        totals[language].kept += outcome.kept
    results["all"] = {language: each.summary() for language, each in totals.items()}
    return {**results, "kept": await kept.run(data or FOLDER, LANGUAGES)}
