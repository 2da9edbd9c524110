"""What this machine can carry."""

import os
import platform
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import psutil

_MB = 1 << 20
_MAX_THREADS = 8  # Beyond this, memory is the limit.


class Speed(IntEnum):
    """How quickly the processor does the integer arithmetic of quantized models."""

    SLOW = 1  # A Pi 4, or an x86 without AVX2.
    MODEST = 2  # A Pi 5, or an x86 with few cores.
    FAST = 3


@dataclass(frozen=True)
class Machine:
    free_mb: int
    cores: int
    speed: Speed


def free_memory_mb(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """What can be taken without swapping, and within a container's limit."""
    free: int = psutil.virtual_memory().available
    try:
        limit = int((cgroup / "memory.max").read_text())
        usage = dict(line.split() for line in (cgroup / "memory.stat").read_text().splitlines())
        free = min(free, limit - int(usage["anon"]))
    except (OSError, ValueError, KeyError):
        pass  # No cgroup, or the limit is "max".
    return max(free, 0) // _MB


def usable_cores() -> int:
    """Physical cores that this process may run on."""
    allowed = len(os.sched_getaffinity(0))
    return min(allowed, max(psutil.cpu_count(logical=False) or allowed, 2))


def model_threads() -> int:
    """llama.cpp's threads wait for the slowest, so a core is left over where there are several."""
    cores = usable_cores()
    return min(cores - (cores > 2), _MAX_THREADS)


def this_machine() -> Machine:
    cores = usable_cores()
    flags = set(Path("/proc/cpuinfo").read_text().split())
    if not flags & {"avx2", "asimddp"}:
        speed = Speed.SLOW
    elif cores >= (6 if platform.machine() == "x86_64" else 8):
        speed = Speed.FAST
    else:
        speed = Speed.MODEST
    return Machine(free_memory_mb(), cores, speed)
