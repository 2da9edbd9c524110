"""Puts back a small file that is deleted while Jeremy still holds what was in it."""

from collections.abc import Callable
from pathlib import Path

from jeremy.app.parts import Parts
from jeremy.core.errors import StorageError
from jeremy.core.status import State

_LOOK_EVERY_S = 30


def keep_mended(parts: Parts, part: str, path: Path, mend: Callable[[], bool]) -> None:
    """`mend` tells whether it wrote the file. It is called now and then, and when Jeremy stops."""

    def look() -> None:
        try:
            if mend():
                detail = f"{path} was missing or out of date, and has been written again."
                parts.status.report(part, State.OK, detail)
        except StorageError as error:
            parts.status.report(part, State.FAILED, str(error))

    async def keep_looking() -> None:
        while True:
            await parts.clock.sleep(_LOOK_EVERY_S)
            look()

    parts.stack.callback(look)
    parts.spawn(part, keep_looking())
