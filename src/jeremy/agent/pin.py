"""The spoken PIN, and the lock-out that makes guessing it hopeless."""

import hmac
import math
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import BaseModel, SecretStr

from jeremy.agent.words import could_be_pin, digits_in
from jeremy.core.errors import StorageError
from jeremy.core.state import StateFile

_FREE_TRIES = 3
_FIRST_LOCK = timedelta(minutes=5)  # It doubles with each further wrong PIN, to about a day.
_MOST_DOUBLINGS = 8


class _Misses(BaseModel):
    count: int = 0
    last: datetime = datetime.fromtimestamp(0, UTC)


class Pin:
    """Wrong tries are counted for the whole home, and across restarts."""

    def __init__(self, secret: SecretStr, path: Path) -> None:
        self._secret = secret
        self._file = StateFile(path, _Misses)
        try:
            # Deleting the file is the way to lift a lock-out.
            self._misses = (self._file.read() if path.exists() else None) or _Misses()
        except StorageError:
            self._misses = _Misses(count=_FREE_TRIES, last=datetime.now(UTC))

    def locked_minutes(self, now: datetime) -> int:
        if self._misses.count < _FREE_TRIES:
            return 0
        if self._misses.last > now:  # A clock that is behind mustn't add days to the lock-out.
            self._misses = _Misses(count=self._misses.count, last=now.astimezone(UTC))
        lock = _FIRST_LOCK * 2 ** min(self._misses.count - _FREE_TRIES, _MOST_DOUBLINGS)
        return max(math.ceil((self._misses.last + lock - now) / timedelta(minutes=1)), 0)

    def check(self, text: str, now: datetime) -> bool:
        if self.locked_minutes(now):
            return False
        right = hmac.compare_digest(digits_in(text), self._secret.get_secret_value())
        count = 0 if right else self._misses.count + 1
        self._misses = _Misses(count=count, last=now.astimezone(UTC))
        self._file.write_when_possible(self._misses)
        return right

    def may_be_in(self, text: str) -> bool:
        """Whether these words must be kept out of every record, asked for or not."""
        return could_be_pin(text) or self._secret.get_secret_value() in digits_in(text)
