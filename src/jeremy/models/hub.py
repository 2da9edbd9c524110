"""The models folder. A model is named as `owner/repo` on the hub, or by a folder of the user's.

Each model has one subfolder. A file in it is either whole or named `*.part`, and what is on disk
is used without touching the network. Several processes can share the folder.
"""

import asyncio
import hashlib
import os
import re
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import AsyncFileLock

from jeremy.core.errors import BadInputError, StorageError, UnavailableError
from jeremy.core.status import State, Status

Progress = Callable[[str, float | None], None]  # What is being done, and how far it is, 0 to 1.
Converter = Callable[[Path, Path], Awaitable[object]]  # Reads the first folder, fills the second.
_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_UNFINISHED = ".part"


def quiet(detail: str, fraction: float | None) -> None:
    """The `Progress` that shows nothing."""


def reporting(status: Status, part: str, *, background: bool = False) -> Progress:
    """The `Progress` that shows as a part's status."""
    return lambda detail, fraction: status.report(
        part, State.STARTING, detail, progress=fraction, background=background
    )


@dataclass(frozen=True)
class StoredModel:
    name: str
    path: Path
    size_bytes: int
    finished: bool


class ModelHub:
    """Raises `UnavailableError` when a download is refused or cut, `BadInputError` for a wrong
    name, and `StorageError` for a full disk. Cancelling keeps what has arrived.
    """

    def __init__(self, folder: Path, mirror: str | None = None, *, offline: bool = False) -> None:
        self.folder = folder
        self.used: set[Path] = set()  # The subfolders that have been asked for.
        self._mirror = mirror.rstrip("/") if mirror else None
        self._offline = offline

    def has(self, name: str, files: Sequence[str], variant: str = "") -> bool:
        """Whether `fetch`, or `convert` with this variant, would need no download."""
        source = self._own_folder(name) or self._place(name)
        if all((source / file).is_file() for file in files):
            return True
        return bool(variant) and self._place(name, variant).is_dir()

    async def fetch(self, name: str, files: Sequence[str], progress: Progress = quiet) -> Path:
        """The folder that holds these files of a model, under their paths in the repo."""
        if own := self._own_folder(name):
            if absent := [file for file in files if not (own / file).is_file()]:
                raise BadInputError(f"The model folder {own} has no {absent[0]}.")
            return own
        place = self._place(name)
        self.used.add(place)
        if not self.has(name, files):
            async with self._locked(place):
                absent = [file for file in files if not (place / file).is_file()]
                await self._download(name, absent, place, progress)
        return place

    async def convert(
        self,
        name: str,
        files: Sequence[str],
        variant: str,
        converter: Converter,
        progress: Progress = quiet,
    ) -> Path:
        """The folder that `converter` made from these files, once. The download is then deleted.

        `variant` names the result, as `int8`; change it when the converter's output changes.
        """
        place = self._place(name, variant)
        self.used.add(place)
        if place.is_dir():
            return place
        async with self._locked(place):
            if place.is_dir():
                return place
            source = await self.fetch(name, files, progress)
            progress(f"Converting {name}", None)
            draft = place.with_name(place.name + _UNFINISHED)
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            try:
                await converter(source, draft)
                await asyncio.to_thread(_flush, draft)
                draft.replace(place)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            if not self._own_folder(name):
                await self.remove(source)
        return place

    def is_partial(self, name: str) -> bool:
        """Whether a download of this model was cut after something had arrived."""
        return any(part.stat().st_size for part in self._place(name).rglob(f"*{_UNFINISHED}"))

    def files_on_disk(self, name: str) -> list[str]:
        folder = self._own_folder(name) or self._place(name)
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())

    async def list_files(self, name: str) -> list[str]:
        """The files that a model offers. For a hub name, this asks the hub."""
        if self._own_folder(name):
            return self.files_on_disk(name)
        self._require_network(name)
        from jeremy.models import download

        return await download.list_files(name, self._mirror)

    def stored(self) -> list[StoredModel]:
        """Every model that Jeremy put in the folder. Whatever else is there is the user's."""
        models = []
        for path in sorted(self.folder.glob("*--*/")):
            files = [file for file in path.rglob("*") if file.is_file()]
            models.append(
                StoredModel(
                    path.name.replace("--", "/", 1).removesuffix(_UNFINISHED),
                    path,
                    sum(file.stat().st_size for file in files),
                    bool(files) and all(p.suffix != _UNFINISHED for p in (path, *files)),
                )
            )
        return models

    async def remove(self, path: Path) -> None:
        """Delete a subfolder, once no process is writing to it."""
        async with self._locked(path.with_name(path.name.removesuffix(_UNFINISHED))):
            await asyncio.to_thread(shutil.rmtree, path, ignore_errors=True)

    def _own_folder(self, name: str) -> Path | None:
        path = Path(name).expanduser()
        if path.is_dir():
            return path.absolute()
        if not _REPO.fullmatch(name):
            raise BadInputError(f"The model {name!r} is neither a folder nor a hub name (a/b).")
        return None

    def _place(self, name: str, variant: str = "") -> Path:
        if own := self._own_folder(name):
            # Named after its contents too, so that a changed checkpoint is converted again.
            files = sorted((p.name, p.stat().st_mtime_ns) for p in own.iterdir() if p.is_file())
            name = f"local/{own.name}-{hashlib.sha256(f'{own}{files}'.encode()).hexdigest()[:8]}"
        return self.folder / (name.replace("/", "--") + (f"@{variant}" if variant else ""))

    def _require_network(self, name: str) -> None:
        if self._offline:
            raise UnavailableError(f"{name} isn't on disk. Run `jeremy models fetch`.")

    @asynccontextmanager
    async def _locked(self, place: Path) -> AsyncIterator[None]:
        try:
            async with AsyncFileLock(self.folder / ".locks" / place.name, poll_interval=0.5):
                yield
        except OSError as error:
            raise StorageError(f"Can't write to {self.folder}: {error.strerror}.") from error

    async def _download(
        self, name: str, files: Sequence[str], place: Path, progress: Progress
    ) -> None:
        self._require_network(name)
        # Imported here, so that a start with every model on disk loads no HTTP client.
        from jeremy.models import download

        detail = f"Downloading {name}"
        progress(detail, 0.0)
        remotes = [await download.look_up(name, file, self._mirror) for file in files]
        total = sum(remote.size for remote in remotes) or 1

        def show(before: int, size: int) -> None:
            progress(detail, round((before + size) / total, 2))

        done = 0
        for file, remote in zip(files, remotes, strict=True):
            await download.download(remote, place / file, partial(show, done))
            done += remote.size


def _flush(folder: Path) -> None:
    """Without this, a power cut could leave the new name on empty files."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb") as file:
                os.fsync(file.fileno())
