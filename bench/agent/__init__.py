"""Tasks for the language model: Jeremy's loop beside the same model's documented tool calling."""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from bench.agent.baseline import WINDOW_TOKENS, Baseline, documented_prompt
from bench.agent.judging import Score, claims_falsely, judge_task, summary
from bench.agent.ours import Ours
from bench.home.cases import Case, read_homes
from bench.home.scoring import Answer, judge
from bench.home.stages import Simulated
from jeremy.core.request import Request
from jeremy.core.status import State, Status
from jeremy.home.fixture import DEMO_HOME, Fixture, read_fixture
from jeremy.memory.model import Draft
from jeremy.models.hub import ModelHub
from jeremy.models.llm_choice import choose
from jeremy.models.llm_local import LocalModel
from jeremy.models.machine import model_threads, this_machine
from jeremy.settings import load_settings
from tests.kit import SKILLS, eventually, household

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
BASELINE_SHARE = 0.3  # Of each kind, since it is slow.
SEED = 7
TOOL_KINDS = ("tools", "steps", "assist-mini")
_OWN = yaml.safe_load(Path(__file__).with_name("tasks.yaml").read_bytes())
_START_S = 3600


@dataclass(frozen=True, eq=False)
class Task:
    kind: str
    say: str
    fixture: Fixture
    case: Case
    own: dict | None = None


async def run(data: Path | None) -> dict:
    """`data` is assist-mini, or a folder that holds it."""
    tasks = read_tasks(data)
    sample = sampled(tasks, BASELINE_SHARE)
    async with jeremy() as house:
        needing = await needing_the_model(house, tasks)
        ours = await attempt_all(house, Ours(house), tasks)
        async with baseline(house) as rival:
            theirs = await attempt_all(house, rival, sample)
    paired = [score for task, score in zip(tasks, ours, strict=True) if task in sample]
    return {
        "model": MODEL,
        "own_tasks": sum(task.own is not None for task in tasks),
        "own_tasks_that_need_the_model": needing,
        "jeremy": summary(ours, TOOL_KINDS),
        "sample": {"share": BASELINE_SHARE, "seed": SEED},
        "jeremy_on_the_sample": summary(paired, TOOL_KINDS),
        "baseline_on_the_sample": summary(theirs, TOOL_KINDS),
    }


def read_tasks(data):
    demo = read_fixture(DEMO_HOME)
    tasks = [
        Task(kind, own["say"], demo, Case(sentences=[]), own)
        for kind, listed in _OWN["tasks"].items()
        for own in listed
    ]
    for home in read_homes(next(data.rglob("assist-mini"), data)) if data else ():
        for case in home.cases:
            tasks += [Task("assist-mini", say, home.fixture, case) for say in case.sentences]
    return tasks


def sampled(tasks, share):
    chance, chosen = random.Random(SEED), []
    for kind in dict.fromkeys(task.kind for task in tasks):
        of_kind = [task for task in tasks if task.kind == kind]
        chosen += chance.sample(of_kind, max(1, round(share * len(of_kind))))
    return [task for task in tasks if task in chosen]


@asynccontextmanager
async def jeremy():
    given = load_settings({})
    chosen = {"llm": MODEL, "llm_threads": given.llm_threads, "models": given.models}
    with tempfile.TemporaryDirectory() as folder:
        parts = (*SKILLS, "language_model", "voice")
        async with household(Path(folder), parts, confirm="off", **chosen) as house:
            reports = house.parts.status.reports
            await eventually(
                lambda: State.STARTING not in {r.state for r in reports.values()}, _START_S
            )
            assert house.parts.llm.ready, reports
            for name, text in _OWN["notes"].items():
                await house.parts.notes.write(name, text)
            for text in _OWN["memories"]:
                await house.parts.memory.encode(Draft(content=text))
            yield house


@asynccontextmanager
async def baseline(house):
    settings = house.parts.settings
    hub = ModelHub(settings.models)
    card = (await hub.fetch(MODEL, ["README.md"]) / "README.md").read_text()
    model = LocalModel(Status(), settings.llm_threads or model_threads(), WINDOW_TOKENS)
    serving = asyncio.create_task(model.serve(await choose(hub, MODEL, "en", this_machine())))
    try:
        await eventually(lambda: model.ready, _START_S)
        yield Baseline(model, documented_prompt(card), house)
    finally:
        serving.cancel()
        await asyncio.wait([serving])


async def needing_the_model(house, tasks):
    """How many of the project's own tasks the first two tiers don't settle."""
    agent = house.parts.agent
    turns = [agent.open_turn(Request(task.say)) for task in tasks if task.own]
    return sum([await agent.plan(turn) is None for turn in turns])


async def attempt_all(house, contender, tasks):
    stage, fixture, scores = Simulated(house), None, []
    for task in tasks:
        await stage.load(task.fixture)
        await stage.prepare(task.case)
        if task.fixture is not fixture:
            fixture = task.fixture
            await contender.settle_in()
        before = await stage.states()
        attempt = await contender.attempt(task.say, (task.own or {}).get("agree", False))
        scores.append(await _score(house, task, attempt, before, await stage.states()))
        _show(type(contender).__name__, scores[-1])
    return scores


async def _score(house, task, attempt, before, after):
    if task.own:
        right, wrong_action = judge_task(task.own, attempt, before, after)
        changes = task.kind == "impossible" or bool(task.own.keys() & {"states", "result"})
    else:
        verdict = judge(task.case, task.say, Answer(attempt.reply, True, 0), before, after)
        right, wrong_action, changes = not verdict.faults, verdict.wrong_action, True
    false_claim = claims_falsely(attempt, changes)
    first_audio_s = attempt.first_sentence_s
    if first_audio_s is not None:
        started = time.perf_counter()
        await house.parts.speech.wav(attempt.first_sentence, "en")
        first_audio_s += time.perf_counter() - started
    right &= not false_claim
    return Score(task.kind, task.say, attempt, right, wrong_action, false_claim, first_audio_s)


def _show(who, score):
    marks = {
        "FALSE CLAIM": score.false_claim,
        "WRONG ACTION": score.wrong_action,
        "right": score.right,
    }
    mark = next((name for name, true in marks.items() if true), "missed")
    took = f"{score.first_audio_s or 0:.1f} s"
    print(f"{who}, {mark}, {took}: {score.say!r} -> {score.attempt.reply!r}", file=sys.stderr)
