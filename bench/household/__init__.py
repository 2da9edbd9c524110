"""A household tells Jeremy things over some weeks, then asks about them, through /api/ask."""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from bench.household import kept
from tests.kit import eventually, household

SETS = (
    *("first", "second", "third", "blind"),
    *("baby", "teens", "single", "shop"),
    *("farm", "flat", "elders"),
)
LANGUAGES = ("en", "zh")
UNANSWERABLE = "unanswerable"
_NO_ANSWER = ("declined", "none")  # The routes of a turn that claims to know nothing.


def verdict(kind: str, expected: str, forbidden: str, response: dict) -> str:
    """`right`; `missed` if it gave no answer; `invented` if it gave any other answer."""
    reply, answered = response["reply"], response["route"] not in _NO_ANSWER
    if kind == UNANSWERABLE:
        return "invented" if answered else "right"
    if not answered:
        return "missed"
    has_all = all(re.search(part, reply, re.IGNORECASE) for part in expected.split(" & "))
    clean = not (forbidden and re.search(forbidden, reply, re.IGNORECASE))
    return "right" if has_all and clean else "invented"


async def play(script: list, language: str, **settings: object) -> list[tuple[str, str]]:
    """Each question's kind and verdict. A step is words to say, days to wait, or a question."""
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), language=language, **settings) as house:
            if settings.get("embedder") != "off":
                await eventually(lambda: house.parts.memory.embedder, 900)

            async def ask(text: str) -> dict:
                speaker, _, words = text.rpartition(": ")
                body = {"text": words, "speaker": speaker or None, "conversation_id": "bench"}
                house.clock.jump(seconds=20)
                async with house.http.post("/api/ask", json=body, raise_for_status=True) as answer:
                    return await answer.json()

            for step in script:
                if isinstance(step, int):
                    house.clock.jump(days=step)
                elif isinstance(step, str):
                    response = await ask(step)
                    if response["route"] in _NO_ANSWER:
                        print(f"not kept: {step} -> {response['reply']}", file=sys.stderr)
                else:
                    kind, question, expected, forbidden = [*map(str, step), "", ""][:4]
                    response = await ask(question)
                    verdicts.append((kind, verdict(kind, expected, forbidden, response)))
                    if verdicts[-1][1] != "right":
                        print(
                            f"{verdicts[-1][1]}: {question} -> {response['reply']}", file=sys.stderr
                        )
    return verdicts


def summary(verdicts: list[tuple[str, str]]) -> dict:
    counts, asked = Counter(v for _, v in verdicts), Counter(kind for kind, _ in verdicts)
    right = Counter(kind for kind, v in verdicts if v == "right")
    return {
        "questions": len(verdicts),
        "right_percent": round(100 * counts["right"] / len(verdicts), 1),
        "missed": counts["missed"],
        "invented": counts["invented"],
        "by_kind": {kind: f"{right[kind]}/{count}" for kind, count in sorted(asked.items())},
    }


def read_script(name: str, language: str, folder: Path | None = None) -> list:
    path = (folder or Path(__file__).parent) / f"{name}_{language}.yaml"
    return yaml.safe_load(path.read_bytes())


async def run(data: Path | None) -> dict:
    """`data` is a folder of other scripts with the same names."""
    folder = data or Path(__file__).parent
    return {
        name: {
            language: summary(await play(read_script(name, language, data), language))
            for language in LANGUAGES
        }
        for name in SETS
        if (folder / f"{name}_{LANGUAGES[0]}.yaml").exists()
    } | {"kept": await kept.run(folder, LANGUAGES)}
