"""Keeps taught.yaml, and reads the sentences that it explains."""

import asyncio
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from jeremy.core.errors import BadInputError
from jeremy.core.files import read_yaml, version_of, write_atomically
from jeremy.core.intent import Reading
from jeremy.core.status import State, Status
from jeremy.core.turn import Turn
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.skills.custom.taught import Taught
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.trimming import wordings
from jeremy.understanding.utterance import Utterance

MOST_LESSONS = 500
_PART = "taught sentences"


def _key(text: str) -> str:
    return " ".join(word for word in words_of(text) if word not in PUNCTUATION)


def _has_words(text: str) -> str:
    if not _key(text):
        raise ValueError("it has no words")
    return " ".join(text.split())


_Sentence = Annotated[str, StringConstraints(max_length=300), AfterValidator(_has_words)]


class Lesson(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    said: _Sentence
    means: _Sentence

    @property
    def id(self) -> str:
        return sha256(_key(self.said).encode()).hexdigest()[:12]

    @property
    def is_circular(self) -> bool:
        return _key(self.said) == _key(self.means)


def _one_meaning_each(lessons: list[Lesson]) -> list[Lesson]:
    """Otherwise one would be ignored, and lost when the file is next written."""
    meanings: dict[str, str] = {}
    for lesson in lessons:
        if meanings.setdefault(lesson.id, _key(lesson.means)) != _key(lesson.means):
            raise ValueError(f"{lesson.said} has two meanings")
    return lessons


_File = Annotated[list[Lesson], Field(max_length=MOST_LESSONS), AfterValidator(_one_meaning_each)]


class Lessons:
    """The user may edit the file too. While it has a mistake, it is never written over."""

    precedence = Precedence.USERS

    def __init__(self, path: Path, status: Status) -> None:
        self._path = path
        self._status = status
        self._lock = asyncio.Lock()
        self._version: object = None
        self._fault = ""
        self._by_words: dict[str, Lesson] = {}

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        async with self._lock:
            await self._refresh()
        heard = set(words_of(utterance.text))
        if not any(heard.issuperset(words.split()) for words in self._by_words):
            return ()
        known = map(self._by_words.get, map(_key, wordings(utterance.text, utterance.language)))
        return [Reading(Taught(lesson.means)) for lesson in filter(None, known)][:1]

    async def all(self) -> list[Lesson]:
        async with self._lock:
            await self._refresh()
        return list(self._by_words.values())

    async def add(self, lesson: Lesson) -> None:
        """It replaces what the same words were taught to mean."""
        async with self._lock:
            await self._refresh()
            lessons = self._by_words | {_key(lesson.said): lesson}
            if len(lessons) > MOST_LESSONS:
                raise BadInputError(f"At most {MOST_LESSONS} sentences can be taught.")
            await self._write(lessons)

    async def remove(self, id_: str) -> bool:
        async with self._lock:
            await self._refresh()
            kept = {words: each for words, each in self._by_words.items() if each.id != id_}
            if found := len(kept) < len(self._by_words):
                await self._write(kept)
        return found

    async def _write(self, lessons: dict[str, Lesson]) -> None:
        def write() -> None:
            plain = [lesson.model_dump() for lesson in lessons.values()]
            # An empty list would be written as [], under which no item can be typed.
            text = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False) if plain else ""
            write_atomically(self._path, text.encode())

        if self._fault:
            raise BadInputError(f"{self._fault} Mend that first.")
        await asyncio.to_thread(write)
        self._by_words, self._version = lessons, version_of(self._path)

    async def _refresh(self) -> None:
        if (version := version_of(self._path)) == self._version:
            return
        try:
            lessons = await asyncio.to_thread(read_yaml, self._path, _File) if version else []
        except BadInputError as error:
            self._fault = str(error)
            self._status.report(_PART, State.FAILED, self._fault, remedy="Mend that line.")
        else:
            self._fault, self._by_words = "", {_key(each.said): each for each in lessons}
            self._status.report(_PART, State.OK)
        self._version = version
