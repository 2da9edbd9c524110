"""Reads Markdown or plain text into memories: one for each line, list item or table row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import PurePath

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from jeremy.core.errors import TooLargeError
from jeremy.language.text import HAN
from jeremy.memory.model import MAX_CONTENT_CHARS, MAX_LABEL_CHARS, Draft, Source

_HIDING = ("code", "html_inline", "reference")  # "[wifi]: hunter2" would be taken for a link.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(_HIDING)
_PLAIN = MarkdownIt("commonmark").enable("table").disable((*_HIDING, "html_block", "blockquote"))
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n)*?---[ \t]*$", re.MULTILINE)
_DATE = re.compile(r"\b[12]\d{3}-\d\d-\d\d\b")
_MARK = re.compile(r"^(?:\[[ xX]\]|[•·])\s*")
_MAX_DEPTH = 20
_WRAPPED_FROM_CHARS = 60
_NOTE_FROM_WORDS = 3
_SENTENCE_ENDS = tuple(".!?。！？")


def read_notes(text: str, name: str, speaker: str | None = None) -> list[Draft]:
    """A note's title is the heading or list item above it. A date there or in `name` dates it."""
    text = re.sub(r"\r\n?", "\n", text)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    literal = PurePath(name).suffix.lower() == ".txt"
    reader = _Blocks(literal=literal)
    drafts = []
    headings: dict[str, str] = {}  # By tag: h1, h2 and so on.
    blocks = SyntaxTreeNode(_parse(_PLAIN if literal else _MARKDOWN, text, name)).children
    for block, below in zip_longest(blocks, blocks[1:]):
        if block.type == "heading" and "\n" not in (words := reader.words(block)):
            headings = {tag: words for tag, words in headings.items() if tag < block.tag}
            is_bare = below is None or (below.type == "heading" and below.tag <= block.tag)
            if not (is_bare and _could_be_a_note(_undated(words))):
                headings[block.tag] = words
                continue
        above = [*reversed(headings.values())]
        title = next(filter(None, map(_undated, above)), "")
        for line, own_title, content in reader.notes(block, title):
            if len(content) > MAX_CONTENT_CHARS:
                raise TooLargeError(f"{name}, line {line}: over {MAX_CONTENT_CHARS} characters.")
            if any(character.isalnum() for character in content):
                draft = Draft(
                    content=content,
                    event=own_title[:MAX_LABEL_CHARS] or None,
                    speaker=speaker,
                    said_at=_date([*above, name]),
                    ref=f"{name}:{line}",
                    kept=True,
                    source=Source.IMPORT,
                )
                drafts.append(draft)
    return drafts


def _could_be_a_note(heading: str) -> bool:
    """A sentence could, and the title of an empty section couldn't."""
    return len(heading.split()) + len(HAN.findall(heading)) / 2 >= _NOTE_FROM_WORDS


def _undated(heading: str) -> str:
    return _DATE.sub("", heading).strip(" -–—:：,()") if _DATE.search(heading) else heading


def _parse(parser: MarkdownIt, text: str, name: str) -> list[Token]:
    tokens = parser.parse(text)
    for token in tokens:
        if any(inner.level > _MAX_DEPTH for inner in token.children or ()):
            line = token.map[0] + 1 if token.map else 1
            raise TooLargeError(f"{name}, line {line}: marks are nested over {_MAX_DEPTH} deep.")
    return tokens


def _date(labels: list[str]) -> datetime | None:
    for found in filter(None, map(_DATE.search, labels)):
        with suppress(ValueError):
            return datetime.fromisoformat(f"{found[0]}T12:00")
    return None


class _Blocks:
    def __init__(self, *, literal: bool) -> None:
        self._literal = literal  # In plain text, * and _ are part of the words.

    def notes(self, block: SyntaxTreeNode, title: str) -> Iterator[tuple[int, str, str]]:
        """Each note's line, title and words."""
        line = block.map[0] + 1 if block.map else 1
        match block.type:
            case "paragraph" | "heading":  # Lines with a rule under them parse as a heading.
                yield from ((line + at, title, note) for at, note in _unwrapped(self.words(block)))
            case "ordered_list":  # Steps make sense only together.
                steps = (f"{item.info}. {self._one_line(item)}" for item in block.children)
                yield line, title, " ".join(steps)
            case "list_item" if block.children and block.children[0].type == "paragraph":
                first, *rest = block.children
                words = _MARK.sub("", self._one_line(first))
                if not rest or len(words.split()) > 3:
                    yield line, title, words
                for inner in rest:
                    yield from self.notes(inner, words.rstrip(":："))
            case "table":
                head, *rows = (row for part in block.children for row in part.children)
                for at, row in enumerate(rows, 2):
                    cells = zip(
                        map(self.words, head.children), map(self.words, row.children), strict=False
                    )
                    yield (
                        line + at,
                        title,
                        "; ".join(": ".join(filter(None, pair)) for pair in cells if pair[1]),
                    )
            case "fence":
                yield line, title, block.content.strip()
            case "html_block":
                yield (
                    line,
                    title,
                    " ".join(re.sub(r"(?s)<!--.*?(?:-->|$)|<[^<>]*>", " ", block.content).split()),
                )
            case _:
                for inner in block.children:
                    yield from self.notes(inner, title)

    def words(self, node: SyntaxTreeNode) -> str:
        if node.type in ("softbreak", "hardbreak"):
            return "\n"
        if not node.children or (node.type == "inline" and self._literal):
            return node.content if node.token else ""
        joint = "" if node.type in ("inline", "em", "strong", "link", "image") else " "
        words = joint.join(map(self.words, node.children))
        address = node.attrs.get("href") if node.type == "link" else None
        return f"{words} ({address})" if address and address != words else words

    def _one_line(self, node: SyntaxTreeNode) -> str:
        return " ".join(self.words(node).split())


def _unwrapped(paragraph: str) -> list[tuple[int, str]]:
    """Its lines, where a long one that stops in mid-sentence is joined to the next."""
    notes: list[tuple[int, str]] = []
    runs_on = False
    for at, line in enumerate(map(str.strip, paragraph.split("\n"))):
        if runs_on:
            notes[-1] = (notes[-1][0], f"{notes[-1][1]} {line}")
        else:
            notes.append((at, _MARK.sub("", line)))
        runs_on = len(line) >= _WRAPPED_FROM_CHARS and not line.endswith(_SENTENCE_ENDS)
    return notes
