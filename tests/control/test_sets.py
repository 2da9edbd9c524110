"""The home benchmark: its own sets, and that its scorer can fail them."""

import pytest
import yaml

from bench.home import SETS, stages
from bench.home.cases import Case, read_homes
from bench.home.scoring import Answer, judge


@pytest.mark.parametrize(
    ("name", "least", "parts"),
    [
        ("unchanged", 150, ["control"]),
        ("chinese", 100, ["control"]),
        ("english", 300, ["control"]),
        ("mixed", 500, stages.SKILLS),
    ],
)
async def test_every_sentence_of_a_set_ends_as_expected(name, least, parts):
    async with stages.simulated(parts) as stage:
        homes = read_homes(SETS / name)
        verdicts = [verdict for home in homes for verdict in await stages.run_home(stage, home)]
    assert len(verdicts) >= least
    missed = [verdict for verdict in verdicts if verdict.faults]
    hard = hard_sentences(SETS / name)
    faults = [(v.sentence, v.faults) for v in missed if v.wrong_action or v.sentence not in hard]
    assert faults == []


def hard_sentences(folder):
    """They may be missed, but never lead to a wrong action."""
    files = (yaml.safe_load(path.read_bytes()) for path in folder.glob("*/hard.yaml"))
    return {sentence for file in files for case in file["tests"] for sentence in case["sentences"]}


BEFORE = {"light.a": ("off", {"brightness": None}), "light.b": ("off", {})}
HALF = {"light.a": {"state": "on", "attributes": {"brightness": 128}}}


@pytest.mark.parametrize(
    ("expected", "after", "passes", "wrong_action"),
    [
        ({"light.a": {"state": True}}, {"light.a": ("on", {"brightness": 255})}, True, False),
        (HALF, {"light.a": ("on", {"brightness": 128})}, True, False),
        (HALF, {"light.a": ("on", {"brightness": 255})}, False, False),
        (HALF, {}, False, False),
        ({}, {"light.b": ("on", {})}, False, True),
    ],
)
def test_states_are_scored(expected, after, passes, wrong_action):
    case = Case(sentences=[], expect_changes=expected)
    verdict = judge(case, "", Answer("", True, 0), BEFORE, BEFORE | after)
    assert (not verdict.faults, verdict.wrong_action) == (passes, wrong_action)


def test_a_declined_question_fails_whatever_its_words():
    case = Case(sentences=[], expect_response=["no"])
    assert judge(case, "", Answer("I don't know", False, 0), BEFORE, BEFORE).faults
    assert not judge(case, "", Answer("No, it's off.", True, 0), BEFORE, BEFORE).faults
