"""wyoming-faster-whisper and wyoming-piper, in a Python environment of their own."""

import asyncio
import socket
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock

from tests.kit import eventually

PACKAGES = ("wyoming-faster-whisper==3.8.1", "wyoming-piper==2.5.2")
FOLDER = Path(__file__).parents[2] / ".cache" / "stock-voice"
_PYTHON = FOLDER / "venv" / "bin" / "python"


def install():
    FOLDER.mkdir(parents=True, exist_ok=True)
    stamp = FOLDER / "installed"
    with FileLock(FOLDER / "lock"):
        if not (stamp.exists() and stamp.read_text() == " ".join(PACKAGES) and _PYTHON.exists()):
            print(f"Installing the stock voice servers in {FOLDER}", file=sys.stderr)
            subprocess.run([sys.executable, "-m", "venv", "--clear", FOLDER / "venv"], check=True)
            subprocess.run([_PYTHON, "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
            stamp.write_text(" ".join(PACKAGES))


@asynccontextmanager
async def _server(module, *flags):
    await asyncio.to_thread(install)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (FOLDER / f"{module}.log").open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            *(_PYTHON, "-m", module, "--uri", f"tcp://127.0.0.1:{port}"),
            *("--data-dir", FOLDER, "--local-files-only", *flags),
            stdout=log,
            stderr=log,
        )

    def listening():
        assert process.returncode is None, (FOLDER / f"{module}.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        await eventually(listening, 120)
        yield port
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


def whisper_server(model, threads, names):
    """Its port, while it runs."""
    return _server(
        "wyoming_faster_whisper",
        *("--model", model, "--stt-library", "faster-whisper", "--compute-type", "int8"),
        *("--language", "en", "--beam-size", "1", "--cpu-threads", str(threads)),
        *("--initial-prompt", ", ".join(names)),
    )


def piper_server(model):
    return _server("wyoming_piper", "--voice", model.stem, "--data-dir", model.parent)
