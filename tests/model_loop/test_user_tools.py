import pytest

from jeremy.core.status import State
from tests.kit import household

GARDEN = '''\
import sys
import time
from os.path import join
from pathlib import Path
from typing import Literal

from jeremy.extend import tool


def _log(line):
    with Path(__file__).with_name("ran").open("a") as file:
        print(line, file=file)


@tool(sentences=["give the {bed} {litres} litres", "给{bed}浇{litres}升水"])
def water(bed: Literal["roses", "菜地"], litres: int) -> str:
    """Water a bed."""
    _log(f"{bed} {litres!r}")
    return f"Gave the {bed} {litres} litres."


@tool(sentences=["feed the {pet}"])
def feed(pet: str) -> None:
    """Feed a pet."""
    _log(pet)


@tool(sentences=["drain the pond"], confirm=True)
async def drain_pond() -> None:
    """Empty the pond."""
    _log("drained")


@tool(sentences="quit gardening")
def give_up() -> None:
    """Exit."""
    sys.exit("secret words")


@tool(sentences=["watch the grass grow"], timeout_s=0.05)
def watch() -> None:
    """Take too long."""
    time.sleep(2)
'''


@pytest.fixture
def tools(tmp_path):
    folder = tmp_path / "data" / "tools"
    folder.mkdir(parents=True)
    (folder / "garden.py").write_bytes(GARDEN.replace("\n", "\r\n").encode("utf-8-sig"))
    (folder / "ran").touch()
    return folder


@pytest.fixture
async def house(tmp_path, tools):
    async with household(tmp_path, attach=["thinker"]) as house:
        yield house


def ran(tools):
    return (tools / "ran").read_text().splitlines()


async def test_a_sentence_runs_the_function_with_typed_arguments(house, tools):
    reply = (await house.ask("Please give the roses twenty five litres.")).reply
    await house.ask("给菜地浇三升水")
    assert (await house.ask("feed the cat")).reply == "I ran feed."
    assert reply == "Gave the roses 25 litres."
    assert ran(tools) == ["roses 25", "菜地 3", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "give the roses some litres",
        "give the roses 2.5 litres",
        "don't feed the cat",
        "feed the cat at 11 pm",
        "feed the cat if it rains",
    ],
)
async def test_other_words_do_not_run_it(house, tools, text):
    await house.ask(text)
    assert ran(tools) == []


async def test_one_that_needs_confirming_waits_for_a_yes(house, tools):
    assert (await house.ask("drain the pond")).expects_answer
    assert ran(tools) == []
    await house.ask("yes")
    assert ran(tools) == ["drained"]


async def test_a_guest_cannot_run_one(house, tools):
    house.parts.controls.set(guest=True)
    await house.ask("feed the cat")
    assert ran(tools) == []


async def test_one_that_exits_or_hangs_fails_alone(house, caplog):
    assert "failed" in (await house.ask("quit gardening")).reply
    assert "I ran" not in (await house.ask("watch the grass grow")).reply
    assert "Gave" in (await house.ask("give the roses 1 litres")).reply
    assert "garden.py, line 37: give_up raised SystemExit" in caplog.text
    assert "secret words" not in caplog.text


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndef f(:", "line 2: SyntaxError"),
        ("import not_installed", "line 1: ModuleNotFoundError"),
        ("raise SystemExit(3)", "line 1: SystemExit"),
        ("def f(): pass", "line 1: f: it needs a docstring"),
        ("def f(x): 'Do.'", "line 1: f: x has to be typed"),
        ("def f(*x: int): 'Do.'", "line 1: f: x has to be typed"),
        ("def search_notes(): 'Do.'", "line 1: search_notes: another tool has this name"),
        ("from jeremy.extend import tool\n@tool(sentences=['go {y}'])\ndef f(): 'Do.'", "{y}"),
        ("from jeremy.extend import tool\n@tool(sentences=['(go'])\ndef f(): 'Do.'", "template"),
    ],
)
async def test_a_broken_one_is_reported_and_skipped(tmp_path, tools, source, message):
    (tools / "broken.py").write_text(source)
    async with household(tmp_path, attach=["thinker"]) as house:
        report = house.parts.status.reports["your tools"]
        assert report.state is State.FAILED
        assert "broken.py, line" in report.detail
        assert message in report.detail
        assert "Gave" in (await house.ask("give the roses 1 litres")).reply
