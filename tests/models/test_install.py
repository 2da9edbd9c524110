"""Jeremy answers while llama.cpp compiles."""

import psutil
import pytest

from jeremy.core.status import State
from jeremy.models.llm_local import PART
from tests.kit import eventually, household


@pytest.fixture
def compiling(tmp_path, monkeypatch):
    def start(script):
        path = tmp_path / "setup"
        path.write_text(f"#!/bin/sh\ncd {tmp_path}\n{script}\n")
        path.chmod(0o700)
        monkeypatch.setenv("LLAMA_INSTALLER", str(path))
        monkeypatch.setattr("jeremy.models.llm_install.is_installed", (tmp_path / "built").exists)
        return household(tmp_path, ("language_model",), llm=str(tmp_path / "none.gguf"))

    return start


async def test_its_progress_shows_and_it_stops_with_jeremy(compiling, tmp_path):
    script = "sleep 300 & echo $! >compiler; echo 'DEBUG [30/120] Building CXX'; wait"
    async with compiling(script) as house:
        await eventually(lambda: house.parts.status.reports[PART].progress == 0.25)
        assert house.parts.status.overall == "ok"
        assert (await house.ask("what is 2 plus 3")).reply.count("5") == 1
        compiler = psutil.Process(int((tmp_path / "compiler").read_text()))
    await eventually(lambda: not compiler.is_running() or compiler.status() == "zombie")


@pytest.mark.parametrize(
    ("script", "detail"),
    [("echo 'no C++ compiler'; exit 1", "no C++ compiler"), ("touch built", "no model file")],
)
async def test_the_model_is_fetched_only_after_a_good_compile(compiling, script, detail):
    async with compiling(script) as house:
        await eventually(lambda: house.parts.status.reports[PART].state is State.FAILED)
        assert detail in house.parts.status.reports[PART].detail
