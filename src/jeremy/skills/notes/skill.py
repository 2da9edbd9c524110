"""Asking the notes, and adding to them. An answer is the note's own words, with its file's name."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from hassil import RecognizeResult, recognize_all
from pydantic import Field

from jeremy.core.plan import Call, Plan, Question, Result
from jeremy.core.skill import Effect, Rank, Skill, Specialist, Tool
from jeremy.core.turn import Turn
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import HAN, fold, join_items, join_sentences, tidy
from jeremy.memory.words import terms
from jeremy.skills.notes.folder import SUFFIXES, Notes
from jeremy.skills.notes.passages import Passage

_BOOK = Phrasebook("notes")
_SPOKEN_CHARS = 500
_LISTED_NOTES = 10
UNASKED_SCORE = 0.7  # For a question that doesn't mention the notes.
_NEARLY_AS_GOOD = 0.98
_NOT_A_NAME = re.compile(r"[/\\:]|^\W")
REPORTS = "reports"  # Jeremy's own, which repeat the words of errors and of other notes.


class SearchNotes(Call):
    """Look something up in the user's notes."""

    query: str = Field(min_length=1, max_length=200)


class ReadNote(Call):
    """Read a note aloud."""

    name: str


class ListNotes(Call):
    """Say which notes there are."""


class AddToNote(Call):
    """Write a line in a note."""

    text: str = Field(min_length=1, max_length=2000)
    name: str = Field(default="", max_length=60)


class NotesSkill(Skill):
    """Sentences that speak of the notes."""

    rank = Rank.NOTES

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def tools(self) -> Sequence[Tool[Any]]:
        known = Specialist.KNOWLEDGE
        return (
            Tool("search_notes", SearchNotes, self._search, private=True, specialist=known),
            Tool("read_note", ReadNote, self._read, private=True),
            Tool("list_notes", ListNotes, self._list, private=True),
            Tool("add_to_note", AddToNote, self._add, Effect.WRITE, private=True, specialist=known),
        )

    async def match(self, turn: Turn) -> Plan | None:
        if not any(word in fold(turn.text) for word in _BOOK.data(turn.language)["mentions"]):
            return None
        readings = recognize_all(tidy(turn.text), _BOOK.intents(turn.language))
        # The reading that leaves least to its wildcards has understood most.
        found = min(readings, key=_wildcard_chars, default=None)
        if found is None:
            return None
        if found.intent.name == "AskNote":
            return Plan(question=Question(_BOOK.say(turn.language, "ask_text"), _dictated))
        slots = {name: str(slot.value).strip(" ,:，：") for name, slot in found.entities.items()}
        name = slots.get("name", "")
        if not all(slots.values()) or len(name) > 60:
            return None
        call: Call = ListNotes()
        if "text" in slots:
            call = AddToNote(text=_as_said(slots["text"], turn.text), name=name)
        elif "query" in slots:
            call = SearchNotes(query=slots["query"][:200])
        elif found.intent.name == "ReadNote":
            call = ReadNote(name=name)
        return Plan((call,))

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
        if _NOT_A_NAME.search(name):
            return Result(_BOOK.say(turn.language, "bad_name"), ok=False)
        file = _named(name, await self._notes.names(), loosely=False)
        file = file or (name if name.lower().endswith(SUFFIXES) else f"{name}.md")
        await self._notes.append(file, f"- {call.text}")
        return Result(_BOOK.say(turn.language, "added", file=PurePath(file).name))


class NoteAnswers(Skill):
    """A question that doesn't mention the notes, but that one of them plainly answers."""

    rank = Rank.EVERYDAY

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    async def guess(self, turn: Turn) -> Plan | None:
        text, marks = fold(turn.text), _BOOK.data(turn.language)["question_marks"]
        asks = any(mark in text if HAN.match(mark) else text.startswith(mark) for mark in marks)
        if turn.guest or not asks or len(set(terms(text))) < 2:
            return None
        query = turn.text[:200]
        found = await self._notes.search(query, 1, exclude=REPORTS, least=UNASKED_SCORE)
        return Plan((SearchNotes(query=query),)) if found else None


async def _dictated(turn: Turn) -> Plan | None:
    words = fold(turn.text).strip(" .!。")
    if not words or words in _BOOK.data(turn.language)["never_mind"]:
        return None
    return Plan((AddToNote(text=turn.text.strip()[:2000]),))


def _wildcard_chars(found: RecognizeResult) -> int:
    return sum(len(str(slot.value)) for slot in found.entities.values())


def _as_said(words: str, sentence: str) -> str:
    """A wildcard's words, with the punctuation that matching took out of them."""
    found = re.search(r"\W*".join(re.findall(r"\w", words)), tidy(sentence))
    return found[0] if found and len(found[0]) > len(words) else words


def _named(name: str, files: Sequence[str], *, loosely: bool) -> str | None:
    """The file of that name, whatever its case, spaces and ending; `loosely`, of part of it."""

    def key(text: str) -> str:
        return re.sub(r"[\W_]", "", fold(text))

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
