"""Cuts a file into notes: one for each line, list item or table row, with what it stands under."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import PurePath

from markdown_it.token import Token

from jeremy.core.errors import TooLargeError
from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.language.text import HAN, fold
from jeremy.memory.notes import markup
from jeremy.memory.words import terms

_BOOK = Phrasebook("recall")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n\s*(?:#.*\n\s*)?[\w -]+:")
_PROPERTY = re.compile(r"""^([\w-]+):[ \t]*["']?(.*?)["' \t]{0,9}$""", re.M)
_DATE_PROPERTIES = ("date", "updated", "modified", "created")
_DATE = re.compile(r"(?<!\d)([12]\d{3})[-/._年](\d\d?)[-/._月](\d\d?)(?!\d)日?")
# Editors have a box for done, and others for open, begun, put off and cancelled.
_TASK = re.compile(r"(?P<done>\[[xX✓✔]\](?!\()|[☑☒]|DONE )|\[[ /<>?~-]?\](?!\()|☐|TODO\b:?")
_CATEGORY = re.compile(r"\[([^\W\d][\w -]{1,30})\] +(?=\S)")
_HIDDEN = re.compile(r"^\[![\w-]+\][+-]?|^(?:id|collapsed|tags)::.*|(?<= )\^[a-z0-9]{6}$")
_LABELLED = re.compile(r"[^:：.!?。]{1,30}(?:: |：)")
_COPY = re.compile(r"(?: ?\(\d+\)|(?: -)? (?:copy|副本))$", re.I)  # At the end of a file's name.
_SENTENCE_ENDS = tuple(".!?。！？")
_COLONS = ":："
_WRAPPED_FROM_CHARS = 60
_NARROW_WRAP_CHARS = 30
_NOTE_FROM_WORDS = 3
_MOST_SUBJECTS = 3
_MAX_SUBJECT_CHARS = 200


@dataclass(frozen=True)
class Note:
    line: int
    words: str
    under: tuple[str, ...] = ()  # The headings and list items above it, outermost first.
    day: date | None = None  # Of a diary: from a heading above it, or the file's name.
    written: date | None = None  # From the front matter, where an editor may change it.
    is_open_task: bool = False  # So its words aren't true yet.

    @property
    def subject(self) -> str:
        """What it is about, where its own words don't say: the "Anna" over "Phone: 555 0111"."""
        titles = [title for title in dict.fromkeys(self.under) if not _only_files(title)]
        own = set(terms(self.words)) if titles else set()
        unsaid = [title for title in titles if not (_terms(title) and _terms(title) <= own)]
        return ", ".join(title[:_MAX_SUBJECT_CHARS] for title in unsaid[-_MOST_SUBJECTS:])


@dataclass
class _Block:
    kind: str
    token: Token
    children: list["_Block"] = field(default_factory=list)

    @property
    def source(self) -> str:
        return self.children[0].token.content if self.children else self.token.content


def with_subject(subject: str, words: str) -> str:
    if not subject:
        return words
    return f"{subject}：{words}" if HAN.match(subject[-1]) else f"{subject}: {words}"


def read_notes(text: str, name: str) -> list[Note]:
    """`name` is the file's. One that ends in .txt is read with no marks but headings and lists."""
    path = PurePath(name)
    literal = path.suffix.lower() == ".txt"
    text = markup.tidied(text, literal=literal)
    body = text.lstrip("\n ") if (has_properties := bool(_FRONT_MATTER.match(text))) else text
    reader = _Reader(name, literal, 1 + text.count("\n", 0, len(text) - len(body)))
    blocks = reader.tree(markup.blocks(body, literal=literal, front_matter=has_properties))
    properties = {}
    if blocks and blocks[0].kind == "front_matter":
        properties = {key.lower(): value for key, value in _PROPERTY.findall(blocks.pop(0).source)}
    written = _date([properties.get(key, "") for key in _DATE_PROPERTIES])
    title = _undated(properties.get("title", ""))
    stem = _undated(_COPY.sub("", path.stem))
    has_title = bool(blocks) and blocks[0].token.tag == "h1"
    notes = []
    for note in reader.sections(blocks, Note(0, "", day=_date([path.name]), written=written)):
        # Where each person or thing has a file, its name is the only heading.
        about = title or (stem if _LABELLED.match(note.words) else "")
        if about and not _only_files(about) and not has_title and (title or not note.under):
            note = replace(note, under=(about, *note.under))
        if any(character.isalnum() for character in note.words):
            notes.append(note)
    return notes


class _Reader:
    def __init__(self, name: str, literal: bool, first_line: int) -> None:
        self._name = name
        self._literal = literal  # In plain text, * and _ are part of the words.
        self._first_line = first_line

    def tree(self, tokens: Sequence[Token]) -> list[_Block]:
        """The library's own tree takes longer to build than the file does to parse."""
        open_lists: list[list[_Block]] = [[]]
        for token in tokens:
            if token.nesting < 0:
                open_lists.pop()
                continue
            block = _Block(token.type.removesuffix("_open"), token)
            if token.level > markup.MAX_DEPTH:
                raise TooLargeError(f"{self._name}, line {self._line(block)}: nested too deep.")
            open_lists[-1].append(block)
            if token.nesting > 0:
                open_lists.append(block.children)
        return open_lists[0]

    def sections(self, blocks: Sequence[_Block], file: Note) -> Iterator[Note]:
        headings: dict[str, str | None] = {}  # By tag: h1, h2 and so on. None if struck through.
        body: list[_Block] = []

        def section() -> Iterator[Note]:
            above = [words for words in headings.values() if words is not None]
            if len(above) == len(headings):
                under = tuple(filter(None, map(_undated, above)))
                day = _date(above[::-1]) or file.day
                yield from self._all(body, replace(file, under=under, day=day))
            body.clear()

        for block, below in zip_longest(blocks, blocks[1:]):
            if block.kind != "heading" or "\n" in block.source:
                body.append(block)
                continue
            yield from section()
            tag, words = block.token.tag, self._one_line(block.source)
            headings = {outer: each for outer, each in headings.items() if outer < tag}
            is_bare = below is None or (below.kind == "heading" and below.token.tag <= tag)
            if is_bare and _length(_undated(words)) >= _NOTE_FROM_WORDS:
                body.append(block)  # It is a sentence, and not the title of an empty section.
                yield from section()
            else:
                headings[tag] = None if _is_struck(block.source, words) else words
        yield from section()

    def _all(self, blocks: Sequence[_Block], place: Note) -> Iterator[Note]:
        """The notes in these blocks. `place` has all that they take from above."""
        led: Note | None = place
        for block, below in zip_longest(blocks, blocks[1:]):
            notes = list(self._one(block, led)) if led else []
            led = place
            if block.kind == "paragraph" and below and below.kind.endswith(("list", "table")):
                last = block.source.rpartition("\n")[2].strip()
                words = self._one_line(last)
                if _is_struck(last, words):
                    led = None if ":" in last or "：" in last else place
                elif notes and _leads_in(last, words):
                    led = replace(place, under=(*place.under, words.rstrip(_COLONS)))
                    if notes[-1].words == words and _length(words) <= _NOTE_FROM_WORDS:
                        notes.pop()
            yield from notes

    def _one(self, block: _Block, place: Note) -> Iterator[Note]:
        line = self._line(block)
        match block.kind:
            case "paragraph" | "heading":  # Lines with a rule under them parse as a heading.
                for at, words in _unwrapped(self._seen(block.source)):
                    yield self._note(words, line + at, place)
            case "ordered_list" if all(map(_is_a_step, block.children)):
                steps = ((item.token.info, item.children[0].source) for item in block.children)
                said = ((number, self._one_line(source)) for number, source in steps)
                # Steps make sense only together.
                words = " ".join(f"{number}. {words}" for number, words in said if words)
                yield replace(place, line=line, words=words)
            case "list_item" if block.children and block.children[0].kind == "paragraph":
                yield from self._item(block, place)
            case "table":
                yield from self._rows(block, place)
            case "fence":
                yield replace(place, line=line, words=block.source.strip())
            case "html_block":
                words = " ".join(markup.seen_in_html(block.source).split())
                yield replace(place, line=line, words=words)
            case _:
                yield from self._all(block.children, place)

    def _item(self, item: _Block, place: Note) -> Iterator[Note]:
        first, *rest = item.children
        note = self._note(self._one_line(first.source), self._line(item), place)
        if _is_struck(first.source, note.words):
            return
        if not rest or note.is_open_task or _length(note.words) > _NOTE_FROM_WORDS:
            yield note
        if rest:
            title = note.words.rstrip(_COLONS)
            day = _date([title]) if _DATE.fullmatch(title) else None
            under = note.under if day or not title else (*note.under, title)
            inner = list(self._all(rest, replace(note, under=under, day=day or note.day)))
            is_unsaid = not note.is_open_task and _length(note.words) <= _NOTE_FROM_WORDS
            yield from inner or ([note] if is_unsaid else [])

    def _rows(self, table: _Block, place: Note) -> Iterator[Note]:
        head, *rows = (row for part in table.children for row in part.children)
        labels = [self._one_line(cell.source) for cell in head.children]
        for row in rows:
            cells = [self._one_line(cell.source) for cell in row.children]
            if not _is_struck(row.children[0].source, cells[0]):
                pairs = (pair for pair in zip(labels, cells, strict=False) if pair[1])
                words = "; ".join(": ".join(filter(None, pair)) for pair in pairs)
                yield replace(place, line=self._line(row), words=words)

    def _note(self, words: str, line: int, place: Note) -> Note:
        under, is_open_task = place.under, place.is_open_task
        if task := _TASK.match(words):
            words, is_open_task = words[task.end() :].strip(), not task["done"]
        if not self._literal and (category := _CATEGORY.match(words)):
            words = words[category.end() :]
            under += () if _only_files(category[1]) else (category[1],)
        return Note(line, words, under, place.day, place.written, is_open_task)

    def _seen(self, source: str) -> str:
        if self._literal:
            return source
        lines = markup.seen(source).split("\n")
        return "\n".join(_HIDDEN.sub("", line.strip()).replace(":: ", ": ") for line in lines)

    def _one_line(self, source: str) -> str:
        return " ".join(self._seen(source).split())

    def _line(self, block: _Block) -> int:
        return self._first_line + (block.token.map[0] if block.token.map else 0)


def _is_a_step(item: _Block) -> bool:
    kinds = [block.kind for block in item.children]
    return kinds == ["paragraph"] and not _TASK.match(item.children[0].source)


def _is_struck(source: str, words: str) -> bool:
    """Whether all of it is, which takes whatever stands under it along."""
    return not words.strip(_COLONS) and bool(re.search(r"~~|<(del|s|strike)>", source))


def _leads_in(source: str, words: str) -> bool:
    """Whether a line over a list is its title: "Anna:", or a name alone or in bold."""
    is_a_name = (source.startswith("**") and source.endswith("**")) or _length(words) <= 2
    return words.endswith(tuple(_COLONS)) or (is_a_name and words[-1:].isalnum())


def _length(words: str) -> float:
    return len(words.split()) + len(HAN.findall(words)) / 2


@lru_cache(maxsize=64)
def _terms(title: str) -> frozenset[str]:
    return frozenset(terms(title))


@lru_cache(maxsize=64)
def _only_files(title: str) -> bool:
    """As "Notes" and "People", which tell nothing of what is under them."""
    return fold(title).removeprefix("my ") in _filing_words()


@cache
def _filing_words() -> frozenset[str]:
    return frozenset(word for each in LANGUAGES for word in _BOOK.data(each)["filing"].split())


def _undated(heading: str) -> str:
    return _DATE.sub("", heading).strip(" -–—:：,()") if _DATE.search(heading) else heading


def _date(labels: Sequence[str]) -> date | None:
    for found in filter(None, map(_DATE.search, labels)):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def _unwrapped(paragraph: str) -> list[tuple[int, str]]:
    """Its lines, where one that an editor wrapped in mid-sentence is joined to the next."""
    lines = [" ".join(line.split()) for line in paragraph.split("\n")]
    is_prose = lines[-1].endswith(_SENTENCE_ENDS)
    notes: list[tuple[int, list[str]]] = []
    for at, line in enumerate(lines):
        if at and _runs_on(lines[at - 1], line, is_prose):
            notes[-1][1].append(line if HAN.match(line) else f" {line}")
        else:
            notes.append((at, [line]))
    return [(at, "".join(parts).strip()) for at, parts in notes]


def _runs_on(line: str, below: str, is_prose: bool) -> bool:
    if line.endswith(_SENTENCE_ENDS) or _LABELLED.match(below) or _TASK.match(below):
        return False
    width, in_lower_case = len(line) + len(HAN.findall(line)), below[:1].islower()
    if width >= _WRAPPED_FROM_CHARS:
        return is_prose or in_lower_case
    return width >= _NARROW_WRAP_CHARS and is_prose and in_lower_case
