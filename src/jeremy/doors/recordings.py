"""The requests that the room heard, for a household that has asked to keep them."""

import logging
import shutil
from pathlib import Path

from jeremy.core.clock import Clock
from jeremy.core.errors import StorageError
from jeremy.core.files import half_written, write_atomically
from jeremy.core.request import Response
from jeremy_voice.audio import Audio

_LOGGER = logging.getLogger(__name__)
_FOLDER = "recordings"
_KEPT = 200


class Recordings:
    def __init__(self, data: Path, clock: Clock, *, wanted: bool) -> None:
        self._folder = data / _FOLDER
        self._clock = clock
        self._wanted = wanted

    def keep(self, pcm: bytes, response: Response) -> None:
        """A PIN, a private turn and talk that wasn't meant for Jeremy are never kept."""
        if not self._wanted or response.private or not response.reply:
            return
        try:
            name = f"{self._clock.now():%Y%m%d-%H%M%S-%f}.wav"
            write_atomically(self._folder / name, Audio(pcm).wav())
        except StorageError as error:
            _LOGGER.warning("%s", error)
        for old in sorted(self._folder.glob("*.wav"))[:-_KEPT]:
            old.unlink()


def erase_recordings(data: Path) -> None:
    """Audio can't be searched for what is to be forgotten, so all of it goes."""
    folder = data / _FOLDER
    try:
        # The folder itself stays, since it may be a link or a mount.
        for recording in folder.glob("*.wav"):
            recording.unlink()
        for unfinished in half_written(folder, "*.wav"):
            shutil.rmtree(unfinished)
    except OSError as error:
        raise StorageError(f"Can't erase the recordings in {folder}: {error.strerror}.") from error
