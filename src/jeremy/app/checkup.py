"""Checks of the machine itself: memory, disk, power and heat."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from jeremy.core.status import Report, State
from jeremy.models.machine import free_memory_mb
from jeremy.settings import Settings

_LEAST_MEMORY_MB = 200
_LEAST_DISK_MB = 500
_HOTTEST_C = 80  # Where a Pi starts to slow itself.
# The Pi firmware's flags. Sixteen bits higher, each means "at some time since it was started".
_UNDER_VOLTAGE, _SLOWED = 0b0001, 0b1110


def check_machine(settings: Settings) -> Iterator[Report]:
    memory_mb = free_memory_mb()
    yield _verdict(
        "free memory",
        f"{memory_mb} MB free.",
        memory_mb >= _LEAST_MEMORY_MB,
        "Set no_llm, choose openai/whisper-tiny for whisper, or stop other programs.",
    )
    disk_mb = shutil.disk_usage(settings.data).free >> 20
    yield _verdict(
        "disk",
        f"{disk_mb} MB free.",
        disk_mb >= _LEAST_DISK_MB,
        "Free some space. Unused models and old backups are the usual cause.",
    )
    yield _processor(settings.sysfs)


def _processor(sysfs: Path) -> Report:
    flags = _number(sysfs, "devices/platform/soc*/*firmware/get_throttled", 16)
    degrees = _number(sysfs, "class/thermal/thermal_zone0/temp", 10) / 1000
    flags |= flags >> 16
    if flags & _UNDER_VOLTAGE:
        detail, remedy = "It has had too little power.", "Use the Pi's official power supply."
    elif flags & _SLOWED or degrees >= _HOTTEST_C:
        detail, remedy = "Heat has slowed it.", "Fit a fan or a heat sink."
    else:
        return Report("processor", State.OK, "No throttling is reported.")
    return Report("processor", State.FAILED, detail, remedy)


def _number(sysfs: Path, pattern: str, base: int) -> int:
    """Zero on a machine that doesn't tell."""
    try:
        return next((int(path.read_text(), base) for path in sysfs.glob(pattern)), 0)
    except (OSError, ValueError):
        return 0


def _verdict(part: str, detail: str, good: bool, remedy: str) -> Report:
    return Report(part, State.OK, detail) if good else Report(part, State.FAILED, detail, remedy)
