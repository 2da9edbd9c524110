"""Which local language model to use, and getting its GGUF file."""

import asyncio
import fnmatch
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jeremy.core.errors import BadInputError, StorageError, UnavailableError
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.models.machine import Machine, Speed

_RESERVED_MB = 700  # For speech, memory and Home Assistant's growth.
_VARIANT = "gguf"
_CONVERTED = "model.gguf"
_QUANTIZATIONS = ("*q4_0.gguf", "*q4_k_m.gguf", "*q8_0.gguf", "*.gguf")  # Quickest on Arm first.
_CHECKPOINT = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_CHECKPOINT_PATTERNS = (
    "config.json",
    "model*.safetensors",
    "tokenizer*",
    "added_tokens.json",
    "chat_template.jinja",
)
_ENGLISH = frozenset({"en"})


@dataclass(frozen=True)
class Candidate:
    name: str
    files: tuple[str, ...]  # One GGUF file, or a checkpoint.
    memory_mb: int  # Loaded, with its window and its cached prefixes.
    speed: Speed  # The slowest machine on which it answers in a few seconds.
    languages: frozenset[str] | None = None  # None is all that Jeremy speaks.


RANKED = (
    Candidate(
        "unsloth/Qwen3-4B-Instruct-2507-GGUF",
        ("Qwen3-4B-Instruct-2507-Q4_0.gguf",),
        3400,
        Speed.FAST,
    ),
    Candidate("unsloth/Qwen3-1.7B-GGUF", ("Qwen3-1.7B-Q4_0.gguf",), 1900, Speed.MODEST),
    Candidate("HuggingFaceTB/SmolLM2-1.7B-Instruct", _CHECKPOINT, 2000, Speed.MODEST, _ENGLISH),
    Candidate("unsloth/Qwen3-0.6B-GGUF", ("Qwen3-0.6B-Q4_0.gguf",), 1100, Speed.SLOW),
    Candidate("HuggingFaceTB/SmolLM2-360M-Instruct", _CHECKPOINT, 800, Speed.SLOW, _ENGLISH),
)


class NoRoomError(UnavailableError):
    """No model suits this machine, so trying again won't help."""


@dataclass(frozen=True)
class ChosenModel:
    name: str
    path: Path
    languages: frozenset[str] | None = None
    passed_over: tuple[str, ...] = ()  # Better ones, which couldn't be downloaded.


def suitable(language: str, machine: Machine) -> list[Candidate]:
    """The candidates that know the language and fit the machine, best first."""
    return [
        candidate
        for candidate in RANKED
        if (candidate.languages is None or language in candidate.languages)
        and candidate.memory_mb + _RESERVED_MB <= machine.free_mb
        and candidate.speed <= machine.speed
    ]


async def choose(
    hub: ModelHub, name: str, language: str, machine: Machine, progress: Progress = quiet
) -> ChosenModel:
    """Get the model that the `llm` setting names."""
    if name.lower() != "auto":
        languages = _ENGLISH if "smollm2" in name.lower() else None
        return ChosenModel(name, await _get_named(hub, name, progress), languages)
    candidates = suitable(language, machine)
    if not candidates:
        raise NoRoomError(f"Only {machine.free_mb} MB of memory is free, too little for one.")
    # One that is on disk wins, so that a start never needs the network.
    on_disk = [c for c in candidates if hub.has(c.name, c.files, _VARIANT)]
    refused: list[str] = []
    for candidate in on_disk[:1] or candidates:
        try:
            path = await _get(hub, candidate.name, candidate.files, progress)
        except (UnavailableError, StorageError) as error:
            # A download that was cut is resumed later, not swapped for a worse model.
            if candidate is candidates[-1] or on_disk or hub.is_partial(candidate.name):
                raise error from None
            refused.append(candidate.name)
        else:
            break
    return ChosenModel(candidate.name, path, candidate.languages, tuple(refused))


async def _get_named(hub: ModelHub, name: str, progress: Progress) -> Path:
    if (path := Path(name).expanduser()).is_file():
        return path
    if name.lower().endswith(".gguf"):
        owner, repo, file = [*name.split("/", 2), "", ""][:3]
        if not (owner and file) or owner[0] in "~." or ".." in file:
            raise BadInputError(f"There is no model file {name}.")
        return await _get(hub, f"{owner}/{repo}", [file], progress)
    if hub.has(name, _CHECKPOINT, _VARIANT):
        return await _get(hub, name, _CHECKPOINT, progress)
    files = _pick_gguf(hub.files_on_disk(name))
    if not files:
        offered = await hub.list_files(name)
        files = _pick_gguf(offered) or [
            file for pattern in _CHECKPOINT_PATTERNS for file in fnmatch.filter(offered, pattern)
        ]
    if not any(file.endswith((".gguf", ".safetensors")) for file in files):
        raise BadInputError(f"The model {name} has neither a GGUF file nor safetensors weights.")
    return await _get(hub, name, files, progress)


def _pick_gguf(files: Sequence[str]) -> list[str]:
    whole = [file for file in files if "mmproj" not in file and "-of-" not in file]
    return [f for kind in _QUANTIZATIONS for f in whole if fnmatch.fnmatch(f.lower(), kind)][:1]


async def _get(hub: ModelHub, name: str, files: Sequence[str], progress: Progress) -> Path:
    if files[0].lower().endswith(".gguf"):
        return await hub.fetch(name, files, progress) / files[0]
    return await hub.convert(name, files, _VARIANT, _convert, progress) / _CONVERTED


async def _convert(source: Path, folder: Path) -> None:
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "jeremy.models.llama_conversion"),
        *(source, folder / _CONVERTED),
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, complaint = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise BadInputError(f"Can't convert {source}: {cause or 'it ran out of memory'}.")
