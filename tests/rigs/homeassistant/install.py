"""Installs Home Assistant Core, once, in a Python environment of its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

VERSION = "2026.12.2"
FOLDER = Path(__file__).parents[3] / ".cache" / "homeassistant"
PYTHON = FOLDER / "venv" / "bin" / "python"
INTEGRATIONS = (
    *("assist_pipeline", "assist_satellite", "history", "recorder"),
    *("esphome", "mqtt", "wyoming"),
)

# Core's own list of what it always loads, read without importing what isn't installed yet.
_ALWAYS_LOADED = "from homeassistant.bootstrap import DEFAULT_INTEGRATIONS as d; print(*d)"


def install() -> Path:
    """The Python that runs Core."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    stamp, wanted = FOLDER / "installed", " ".join((VERSION, *INTEGRATIONS))
    with FileLock(FOLDER / "lock"):
        if not (stamp.exists() and stamp.read_text() == wanted and PYTHON.exists()):
            print(f"Installing Home Assistant {VERSION} in {FOLDER}", file=sys.stderr)
            _install()
            stamp.write_text(wanted)
    return PYTHON


def _install() -> None:
    if not PYTHON.exists():
        _run(_python(), "-m", "venv", "--clear", PYTHON.parents[1])
    _run(PYTHON, "-m", "pip", "install", "--quiet", "uv")
    pip = (PYTHON.with_name("uv"), "pip", "install", "--quiet", "--python", PYTHON)
    _run(*pip, f"homeassistant=={VERSION}")
    core = next(PYTHON.parents[1].glob("lib/python3.*/site-packages/homeassistant"))
    pip += ("--constraint", core / "package_constraints.txt")
    # `bootstrap` imports these, and the voice stack needs the Supervisor's client.
    _run(*pip, *_requirements(core, {*INTEGRATIONS, "backup", "config", "frontend", "hassio"}))
    _run(*pip, *_requirements(core, set(_run(PYTHON, "-c", _ALWAYS_LOADED).split())))


def _python() -> Path:
    found = shutil.which("python3.14")
    if found and subprocess.run([found, "-V"], capture_output=True, check=False).returncode == 0:
        return Path(found)
    if not shutil.which("micromamba"):
        raise RuntimeError(
            "Home Assistant needs Python 3.14. Put python3.14 or micromamba on PATH."
        )
    prefix = FOLDER / "python"
    _run(
        "micromamba", "create", "--yes", "--quiet", "--prefix", prefix,
        "--override-channels", "--channel", "conda-forge", "python>=3.14.2,<3.15",
    )  # fmt: skip
    return prefix / "bin" / "python3.14"


def _requirements(core: Path, domains: set[str]) -> set[str]:
    """What these integrations need, with those that they depend on."""
    requirements, seen, waiting = set(), set(), list(domains)
    while waiting:
        if (domain := waiting.pop()) not in seen:
            seen.add(domain)
            manifest = json.loads((core / "components" / domain / "manifest.json").read_text())
            requirements.update(manifest.get("requirements", ()))
            waiting += manifest.get("dependencies", ())
    return requirements


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"Couldn't install Home Assistant:\n{done.stderr[-3000:]}")
    return done.stdout
