"""Runs the command that compiles llama.cpp, and follows its progress."""

import asyncio
import os
import re
import signal
from collections import deque
from contextlib import suppress
from importlib import invalidate_caches
from importlib.util import find_spec

from jeremy.core.errors import UnavailableError
from jeremy.models.hub import Progress

_COMPILING = "Compiling llama.cpp. Everything else works meanwhile."
_STEP = re.compile(r"\[ *(\d+)(?:/(\d+)|%)\] ")  # As Ninja and Make count.
_KEPT_LINES = 3


def is_installed() -> bool:
    invalidate_caches()
    return all(find_spec(module) for module in ("llama_cpp", "llguidance"))


def installer() -> str | None:
    """`script/run` names one, so that Jeremy needn't wait for it."""
    return os.environ.get("LLAMA_INSTALLER")


async def install(command: str, progress: Progress) -> None:
    progress(_COMPILING, 0)
    child = await asyncio.create_subprocess_exec(
        *("nice", "-n", "19", command),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # So that its compilers can be stopped with it.
        limit=1 << 20,
    )
    assert child.stdout
    last: deque[str] = deque(maxlen=_KEPT_LINES)
    try:
        async for raw in child.stdout:
            line = raw.decode(errors="replace").strip()
            if step := _STEP.search(line):
                progress(_COMPILING, int(step[1]) / int(step[2] or 100))
            elif line and not line.startswith("DEBUG"):
                last.append(line)
        await child.wait()
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGTERM)
            await child.wait()
    if child.returncode:
        raise UnavailableError(f"llama.cpp didn't compile: {' '.join(last)}")
