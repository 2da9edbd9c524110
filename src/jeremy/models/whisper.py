"""Chooses and gets the speech-to-text model."""

import asyncio
import logging
import sys
from pathlib import Path

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.models.machine import Machine, Speed, this_machine
from jeremy.settings import Settings

_LOGGER = logging.getLogger(__name__)
_READY = ("config.json", "model.bin", "tokenizer.json", "vocabulary.txt")
_CHECKPOINT = (
    *("config.json", "generation_config.json", "preprocessor_config.json"),
    *("tokenizer.json", "model.safetensors"),
)
_VARIANT = "int8"
_TIGHT_MB = 800  # What a 2 GB Pi has left beside a busy Home Assistant.
_ROOMY_MB = 2500


def ranked(language: str, machine: Machine) -> list[str]:
    """Best first. `base` is enough for English, and other languages gain much from `small`."""
    sizes = ["base", "tiny"]
    if machine.free_mb < _TIGHT_MB:
        sizes.reverse()
    elif language != "en" and machine.free_mb >= _ROOMY_MB and machine.speed > Speed.SLOW:
        sizes.insert(0, "small")
    return [f"{maker}-{s}" for s in sizes for maker in ("Systran/faster-whisper", "openai/whisper")]


async def fetch_whisper(
    hub: ModelHub, settings: Settings, progress: Progress = quiet, machine: Machine | None = None
) -> Path:
    """A folder that faster-whisper can load."""
    if settings.whisper.lower() != "auto":
        return await _fetch(hub, settings.whisper, progress)
    names = ranked(settings.language[:2].lower(), machine or this_machine())
    # The best one that is on disk comes first, so that a start needs no network.
    names.sort(key=lambda name: not _on_disk(hub, name))
    refusals = []
    for name in names:
        try:
            return await _fetch(hub, name, progress, _is_checkpoint(name))
        except UnavailableError as error:
            _LOGGER.info("%s Trying the next Whisper model.", error)
            refusals.append(error)
    raise refusals[0]


def _is_checkpoint(name: str) -> bool:
    return name.startswith("openai/")


def _on_disk(hub: ModelHub, name: str) -> bool:
    return hub.has(name, _CHECKPOINT, _VARIANT) or hub.has(name, _READY[:-1])


async def _fetch(
    hub: ModelHub, name: str, progress: Progress, checkpoint: bool | None = None
) -> Path:
    if hub.has(name, _READY[:-1]) and checkpoint is None:
        return await hub.fetch(name, _READY[:-1], progress)
    files: tuple[str, ...] = _READY
    if checkpoint is None and not hub.has(name, _CHECKPOINT, _VARIANT):
        offered = await hub.list_files(name)
        if "model.bin" in offered:
            # Without these two, whose names vary, a model with more mel bands wouldn't load.
            extras = [file for file in offered if file.startswith(("vocabulary.", "preprocessor"))]
            files, checkpoint = (*extras, *_READY[:-1]), False
    if checkpoint is False:
        return await hub.fetch(name, files, progress)
    return await hub.convert(name, _CHECKPOINT, _VARIANT, _convert, progress)


async def _convert(source: Path, target: Path) -> None:
    """In a process of its own, which gives back the memory that converting takes."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "jeremy.models.whisper_convert", source, target),
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, complaint = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise BadInputError(f"{source} can't be converted as Whisper: {cause or 'out of memory'}.")
