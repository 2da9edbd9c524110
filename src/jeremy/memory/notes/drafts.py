"""Notes as memories to import, and how one is known again after it has been forgotten."""

from datetime import date, datetime, time

from jeremy.core.errors import TooLargeError
from jeremy.memory.model import MAX_CONTENT_CHARS, MAX_LABEL_CHARS, Draft, Source
from jeremy.memory.notes.outline import Note, read_notes, with_subject
from jeremy.memory.words import digest, spelling

_DIARY_TIME = time(12)  # What tells a stored note of a diary from any other.


class NoteDraft(Draft):
    words: str  # The content without its subject.
    under: tuple[str, ...]

    def forms(self) -> list[Draft]:
        """The ways in which it may be stored: format 1 has the subject in `event` alone."""
        events = [title[:MAX_LABEL_CHARS] for title in self.under[-2:]]
        bare = ({"content": self.words, "event": event} for event in (*events, None))
        return [self, *(self.model_copy(update=update) for update in bare)]


def read_drafts(text: str, name: str, speaker: str | None = None) -> list[NoteDraft]:
    """Each note once, but for tasks that aren't done."""
    drafts: dict[str, NoteDraft] = {}
    for note in read_notes(text, name):
        if note.is_open_task:
            continue
        content = with_subject(note.subject, note.words)
        if len(content) > MAX_CONTENT_CHARS:
            raise TooLargeError(f"{name}, line {note.line}: over {MAX_CONTENT_CHARS} characters.")
        draft = NoteDraft(
            content=content,
            words=note.words,
            under=note.under,
            event=note.under[-1][:MAX_LABEL_CHARS] if note.under else None,
            speaker=speaker,
            said_at=_said_at(note),
            ref=f"{name}:{note.line}",
            kept=True,
            source=Source.IMPORT,
        )
        drafts.setdefault(note_id(draft), draft)
    return list(drafts.values())


def note_id(note: Draft) -> str:
    """The id of a second tombstone, which a note's file meets whatever its name and layout.

    The same words under another date of a diary are another note.
    """
    return digest("note", spelling(note), str(diary_day(note)))


def diary_day(note: Draft) -> date | None:
    said_at = note.said_at
    return said_at.date() if said_at and said_at.time() == _DIARY_TIME else None


def _said_at(note: Note) -> datetime | None:
    if note.day:
        return datetime.combine(note.day, _DIARY_TIME)
    return datetime.combine(note.written, time()) if note.written else None
