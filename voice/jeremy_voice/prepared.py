"""Keeps on disk what every start would otherwise compute again. None of it is the household's."""

import hashlib
import logging
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
_LOGGER = logging.getLogger(__name__)


def stamp(path: Path) -> tuple[int, int]:
    """What changes when a large file is replaced."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class Prepared:
    """A file that is damaged or out of date is made again. With no folder, nothing is kept."""

    folder: Path | None = None

    def get(
        self,
        name: str,
        sources: object,
        make: Callable[[Path | None], T],
        read: Callable[[Path], T],
    ) -> T:
        """`sources` is all that the result depends on. `make` also saves it, if given a path."""
        if self.folder is None:
            return make(None)
        own = self.folder / re.sub(r"\W", "-", name)  # A name may come from a voice's own file.
        path = own / hashlib.sha256(repr(sources).encode()).hexdigest()[:16]
        # Each reader has errors of its own, and ONNX Runtime's have no other common base.
        with suppress(Exception):
            return read(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            for outdated in path.parent.iterdir():
                outdated.unlink(missing_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
                try:
                    made = make(Path(draft.name))
                    os.fsync(draft.fileno())
                    Path(draft.name).replace(path)
                finally:
                    Path(draft.name).unlink(missing_ok=True)
        except Exception as error:  # If the disk wasn't the cause, `make` raises it again.
            _LOGGER.info("%s can't be kept for the next start: %s", path.parent, error)
            return make(None)
        return made

    def array(self, name: str, sources: object, compute: Callable[[], Any]) -> Any:
        def make(path: Path | None) -> Any:
            computed = compute()
            if path:
                with path.open("wb") as file:
                    np.savez(file, kept=computed)
            return computed

        def read(path: Path) -> Any:
            with path.open("rb") as file:
                return np.load(file)["kept"]  # The archive's checksum finds any damage.

        return self.get(name, sources, make, read)
