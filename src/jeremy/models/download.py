"""Downloads that resume after a restart, which those of huggingface_hub's own cache don't."""

import asyncio
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from jeremy.core.errors import StorageError, UnavailableError

_CHUNK_BYTES = 1 << 20
_SPARE_BYTES = 200_000_000  # Left free, so that a model never takes the room that memory needs.
_TIMEOUT_S = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)
_SHA256 = re.compile(r"[0-9a-f]{64}")


@dataclass(frozen=True)
class RemoteFile:
    label: str
    url: str
    size: int
    version: str  # The hub's ETag, which for a large file is its SHA-256.
    headers: dict[str, str]


@contextmanager
def _network_errors(label: str) -> Iterator[None]:
    try:
        yield
    except (HfHubHTTPError, httpx2.HTTPStatusError) as error:
        raise UnavailableError(
            f"The model hub refused {label} (HTTP {error.response.status_code}). "
            "Check the name, or set hub_url to a mirror."
        ) from error
    except (httpx2.HTTPError, httpx2.InvalidURL, OfflineModeIsEnabled) as error:
        raise UnavailableError(
            f"Can't download {label} ({type(error).__name__}). "
            "Check the network, or set hub_url to a mirror."
        ) from error


async def look_up(repo: str, file: str, mirror: str | None) -> RemoteFile:
    """Ask the hub for a file's size and version. The user's hub token never goes to a mirror."""
    label = f"{repo}/{file}"
    token = False if mirror else None
    url = huggingface_hub.hf_hub_url(repo, file, endpoint=mirror)
    with _network_errors(label):
        found = await asyncio.to_thread(
            huggingface_hub.get_hf_file_metadata, url, token=token, timeout=_TIMEOUT_S
        )
    if found.size is None:
        raise UnavailableError(f"The model hub gave no size for {label}. Check hub_url.")
    headers = build_hf_headers(token=token) | {"Accept-Encoding": "identity"}
    return RemoteFile(label, url, found.size, found.etag or "", headers)


async def list_files(repo: str, mirror: str | None) -> list[str]:
    api = huggingface_hub.HfApi(endpoint=mirror, token=False if mirror else None)
    with _network_errors(repo):
        return await asyncio.to_thread(api.list_repo_files, repo)


async def download(remote: RemoteFile, target: Path, on_size: Callable[[int], None]) -> None:
    """Make `target` appear whole or not at all. The caller holds the folder's lock."""
    stamp = hashlib.sha256(f"{remote.version} {remote.size}".encode()).hexdigest()[:12]
    part = target.with_name(f"{target.name}.{stamp}.part")
    target.parent.mkdir(parents=True, exist_ok=True)
    for stale in set(target.parent.glob(f"{target.name}.*.part")) - {part}:
        stale.unlink()
    part.touch()
    missing = remote.size - part.stat().st_size
    if missing > 0:
        require_space(target.parent, missing)
        with _network_errors(remote.label):
            await _append(remote, part, on_size)
    if part.stat().st_size < remote.size:
        raise UnavailableError(f"The download of {remote.label} was cut. It will be resumed.")
    if not await asyncio.to_thread(_is_sound, remote, part):
        part.unlink()
        raise UnavailableError(f"{remote.label} arrived damaged. It will be downloaded again.")
    part.replace(target)


def require_space(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE_BYTES:
        raise StorageError(
            f"The disk that holds {folder} is too full: a model needs "
            f"{(size + _SPARE_BYTES) // 10**6} MB and {free // 10**6} MB are free."
        )


async def _append(remote: RemoteFile, part: Path, on_size: Callable[[int], None]) -> None:
    have = part.stat().st_size
    headers = remote.headers | ({"Range": f"bytes={have}-"} if have else {})
    async with (
        huggingface_hub.get_async_session() as client,
        client.stream("GET", remote.url, headers=headers, timeout=_TIMEOUT_S) as response,
    ):
        response.raise_for_status()
        with part.open("ab" if response.status_code == 206 else "wb") as file:
            async for chunk in response.aiter_bytes(_CHUNK_BYTES):
                await asyncio.to_thread(file.write, chunk)
                on_size(file.tell())
                if file.tell() > remote.size:
                    break


def _is_sound(remote: RemoteFile, part: Path) -> bool:
    with part.open("rb") as file:
        os.fsync(file.fileno())
        if _SHA256.fullmatch(remote.version):
            return hashlib.file_digest(file, "sha256").hexdigest() == remote.version
    return part.stat().st_size == remote.size
