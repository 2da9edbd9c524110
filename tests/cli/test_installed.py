"""Jeremy as pip installs it, away from the checkout."""

import json
import site
import subprocess
import sys
import wave
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def wheel(folder):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.services
@pytest.mark.parametrize("source", [wheel, lambda _: f"git+file://{ROOT}"], ids=["wheel", "git"])
def test_it_answers_a_spoken_request(tmp_path, source):
    """The dependencies are borrowed from this environment; its link to the checkout isn't."""

    def run(*words):
        return subprocess.check_output(words, cwd=tmp_path, text=True)

    run(UV, "venv", "--quiet", "--python", sys.executable, "venv")
    run(UV, "pip", "install", "--quiet", "--python", "venv", "--no-deps", source(tmp_path))
    packages = next(tmp_path.glob("venv/lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    ask = ("venv/bin/jeremy", "ask", "--demo", "--no-llm", "--data", "data")

    run("espeak-ng", "-v", "en-us", "-s", "140", "-w", "in.wav", "Turn on the kitchen light.")
    answer = json.loads(run(*ask, "--json", "--audio", "in.wav", "--out", "reply.wav"))
    assert [action["entity_id"] for action in answer["actions"]] == ["light.kitchen_light"]
    with wave.open(str(tmp_path / "reply.wav")) as reply:
        assert reply.getnframes() > reply.getframerate() / 2
    assert (packages / "jeremy/doors/http/static/index.html").exists()
