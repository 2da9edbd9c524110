"""One file of the notes folder, which is cut into passages some time after it is found."""

import threading
from collections.abc import Collection

from jeremy.core.errors import BadInputError
from jeremy.skills.notes.passages import Passage, split_note


class NoteFile:
    def __init__(self, name: str, version: object, text: str = "", problem: str = "") -> None:
        self.name = name
        self.version = version
        self.problem = problem  # Why it is left out, in a sentence that names it.
        self.passages: list[Passage] = []
        self._unread = text
        self._lock = threading.Lock()

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read(self) -> None:
        """It blocks, for seconds if the file is large."""
        with self._lock:
            try:
                if self._unread:
                    self.passages = split_note(self.name, self._unread)
            except BadInputError as error:
                self.problem = str(error)
            finally:
                self._unread = ""

    def promise(self, terms: Collection[str]) -> float:
        """Roughly the share of these terms that it has. It is quick, and needs no reading."""
        text = f"{self.name} {self._unread}".lower()
        # A stem can end in a letter that its word lacks, as "batteri" does.
        stems = [term[:-1] if len(term) > 3 else term for term in terms]
        return sum(stem in text for stem in stems) / max(len(stems), 1)
