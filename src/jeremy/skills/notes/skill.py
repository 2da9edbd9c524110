"""Asking the notes, and adding to them. An answer is the note's own words, with its file's name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from pydantic import Field

from jeremy.core.intent import AskFor, Intent, Said, Stakes
from jeremy.core.plan import Call, Plan, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.quoting import around
from jeremy.language.text import fold, join_items, join_sentences
from jeremy.memory.words import terms
from jeremy.skills.notes.folder import SUFFIXES, Notes
from jeremy.skills.notes.passages import Passage

_BOOK = Phrasebook("notes")
_SPOKEN_CHARS = 500
_LISTED_NOTES = 10
UNASKED_SCORE = 0.7  # For a question that doesn't mention the notes.
_NEARLY_AS_GOOD = 0.98
_MAX_QUERY_CHARS = 200
_MAX_NAME_CHARS = 60
REPORTS = "reports"  # Jeremy's own, which repeat the words of errors and of other notes.


@dataclass(frozen=True)
class AskNotes(Intent):
    topic = "notes"
    query: str = ""


@dataclass(frozen=True)
class HearNote(Intent):
    topic = "notes"
    otherwise = ("Recall",)
    name: str = ""


@dataclass(frozen=True)
class AskWhichNotes(Intent):
    topic = "notes"


@dataclass(frozen=True)
class WriteNote(Intent):
    topic = "notes"
    stakes = Stakes.CHANGES
    verbatim = True
    said: Said = Said()
    text: str = ""
    name: str = ""


class SearchNotes(Call):
    """Look something up in the user's notes."""

    query: str = Field(min_length=1, max_length=_MAX_QUERY_CHARS)


class ReadNote(Call):
    """Read a note aloud."""

    name: str


class ListNotes(Call):
    """Say which notes there are."""


class AddToNote(Call):
    """Write a line in a note."""

    text: str = Field(min_length=1, max_length=2000)
    name: str = Field(default="", max_length=_MAX_NAME_CHARS)


class NotesSkill(Skill):
    intents = (AskNotes, HearNote, AskWhichNotes, WriteNote)

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("search_notes", SearchNotes, self._search, private=True),
            Tool("read_note", ReadNote, self._read, private=True),
            Tool("list_notes", ListNotes, self._list, private=True),
            Tool("add_to_note", AddToNote, self._add, Effect.WRITE, private=True),
        )

    async def plan(
        self, intent: AskNotes | HearNote | AskWhichNotes | WriteNote, turn: Turn
    ) -> Plan | AskFor:
        match intent:
            case AskNotes(query=""):
                return AskFor(_BOOK.say(turn.language, "ask_query"), intent, "query")
            case AskNotes():
                return Plan((SearchNotes(query=intent.query[:_MAX_QUERY_CHARS]),))
            case HearNote():
                has_nothing = not (intent.name or await self._notes.names())
                return Plan((ReadNote(name=intent.name),), declined=has_nothing)
            case WriteNote(text=""):
                return AskFor(_BOOK.say(turn.language, "ask_text"), intent, "text")
            case WriteNote():
                return _write(intent, turn)
        return Plan((ListNotes(),))

    async def _search(self, call: SearchNotes, turn: Turn) -> Result:
        found = await self._notes.search(call.query, exclude=REPORTS)
        if not found and self._notes.is_reading:
            return Result(_BOOK.say(turn.language, "still_reading"), ok=False)
        found = found or await self._notes.search(call.query, open_tasks=True)
        if not found:
            return Result(_BOOK.say(turn.language, "nothing"), ok=False)
        best = found[0]
        alike = [
            p for p in found if p.file == best.file and p.score >= best.score * _NEARLY_AS_GOOD
        ]
        return _quote(alike, turn)

    async def _read(self, call: ReadNote, turn: Turn) -> Result:
        name = call.name or _BOOK.say(turn.language, "default_name")
        file = _named(name, await self._notes.names(), loosely=True)
        if file and (passages := await self._notes.passages(file)):
            return _quote(passages, turn)
        if not call.name:
            return await self._list(ListNotes(), turn)
        return Result(_BOOK.say(turn.language, "no_such_note", name=name), ok=False)

    async def _list(self, call: ListNotes, turn: Turn) -> Result:
        names = [PurePath(file).stem for file in await self._notes.names()]
        if not names:
            return Result(_BOOK.say(turn.language, "no_notes"))
        said = names[:_LISTED_NOTES]
        if more := len(names) - len(said):
            said.append(_BOOK.say(turn.language, "more", count=more))
        return Result(_BOOK.say(turn.language, "notes", names=join_items(said, turn.language)))

    async def _add(self, call: AddToNote, turn: Turn) -> Result:
        name = call.name or _BOOK.say(turn.language, "default_name")
        if not name[0].isalnum() or any(mark in name for mark in "/\\:"):
            return Result(_BOOK.say(turn.language, "bad_name"), ok=False)
        file = _named(name, await self._notes.names(), loosely=False)
        file = file or (name if name.lower().endswith(SUFFIXES) else f"{name}.md")
        await self._notes.append(file, f"- {call.text}")
        return Result(_BOOK.say(turn.language, "added", file=PurePath(file).name))


def _write(intent: WriteNote, turn: Turn) -> Plan:
    text, name = (_as_said(words, intent.said) for words in (intent.text, intent.name))
    if len(name) > _MAX_NAME_CHARS:
        return Plan(reply=_BOOK.say(turn.language, "bad_name"), declined=True)
    return Plan((AddToNote(text=text, name=name),))


def _as_said(words: str, said: Said) -> str:
    """An answer to a question back isn't in the sentence, and is whole already."""
    found = around(words, said.words)
    return found.words if found else words


def _named(name: str, files: Sequence[str], *, loosely: bool) -> str | None:
    """The file of that name, whatever its case, spaces and ending; `loosely`, of part of it."""

    def key(text: str) -> str:
        return "".join(filter(str.isalnum, fold(text)))

    same = [f for f in files if key(name) in (key(PurePath(f).stem), key(PurePath(f).name))]
    if not same and loosely and (wanted := set(terms(name))):
        same = [file for file in files if wanted <= set(terms(file))]
    return min(same, key=len, default=None)


def _quote(passages: Sequence[Passage], turn: Turn) -> Result:
    said: list[str] = []
    subject = PurePath(passages[0].file).stem  # The last that was named.
    for passage in passages:
        words = passage.words if passage.subject == subject else passage.text
        subject = passage.subject
        if said and sum(map(len, said)) + len(words) > _SPOKEN_CHARS:
            said.append(_BOOK.say(turn.language, "goes_on"))
            break
        ended = words.endswith(tuple(".!?:。！？："))
        said.append(words if ended else _BOOK.say(turn.language, "line", text=words))
    file, text = PurePath(passages[0].file).name, join_sentences(said, turn.language)
    return Result(_BOOK.say(turn.language, "says", file=file, text=text))
