"""Markdown as editors write it, down to the words that a reader sees."""

import codecs
import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from jeremy.core.errors import BadInputError

MAX_DEPTH = 60  # In the parser's levels, of which each list takes two.
_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\0\u200b\u2060\ufeff]")  # Terminal colours, zero widths.
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_BULLET = re.compile(r"^([ \t]*)(?:[•·◦▪●‣][ \t]*|[–—][ \t]+|(?=[☐☑☒]))", re.M)
_COMMENT_OR_CODE = re.compile(
    r"(?P<code>^[ \t]*(?P<fence>```|~~~)[^`\n]*\n.*?(?:^[ \t]*(?P=fence)|\Z)|`[^`\n]*`)"
    r"|(?<!\d)%%.*?%%|^%%.*|<!--.*?(?:-->|\Z)",
    re.M | re.S,
)
_MARKUP = re.compile(r"[*_~`\[<&\\=]")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{1,300}))?\]\]")
_FOOTNOTE = re.compile(r"\[\^\w{1,30}\]:?")
_TAG = re.compile(
    r"<(/?)(a|b|br|del|em|font|i|kbd|mark|s|small|span|strike|strong|sub|sup|u)\b(?: [^<>]*)?/?>",
    re.I,
)
_STRIKING_TAGS = ("del", "s", "strike")
_STARS_IN_A_CODE = re.compile(r"(?<=[A-Za-z0-9])\*+(?=[A-Za-z0-9])")
_WINDOWS_PATH = re.compile(r"(?<!\\)\\[^\W_]|\b[A-Za-z]:\\(?!\\)")
_IN_A_PATH = re.compile(r"\\[\\_*]*")
# CommonMark doesn't pair marks that touch punctuation on one side only, as in **电话：**555.
_UNPAIRED_STRIKE = re.compile(r"~~[^~]+~~")
_UNPAIRED = re.compile(r"(?<![A-Za-z0-9*=])(\*\*|==)([^\s*=][^*=\n]{0,300})\1(?![*=])")
_HTML_STRIKE = re.compile(r"<(del|s|strike)\b.*?(?:</\1>|\Z)", re.I | re.S)


def decode(content: bytes, name: str) -> str:
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # As from PowerShell.
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"{name}, line {line}: this isn't UTF-8. Save it as UTF-8.") from None
    if text.rstrip("\0").count("\0") * 10 > len(text):  # UTF-16 with no mark, and not a stray one.
        raise BadInputError(f"{name} isn't UTF-8 text. Save it as UTF-8.")
    return text


def tidied(text: str, *, literal: bool) -> str:
    """With plain spaces and bullets, and no comments. Every line keeps its number."""
    text = _ODD_SPACE.sub(" ", _UNSEEN.sub("", re.sub(r"\r\n?", "\n", text)))
    if not literal and ("%%" in text or "<!--" in text):
        text = _COMMENT_OR_CODE.sub(lambda m: m["code"] or "\n" * m[0].count("\n"), text)
    return _BULLET.sub(r"\1- ", text)


def blocks(text: str, *, literal: bool, front_matter: bool) -> list[Token]:
    """The file's structure. `seen` reads each block's own text."""
    return _parser(literal, front_matter).parse(text)


def seen(source: str) -> str:
    """A block's words with no marks, and without those that are struck through."""
    if not _MARKUP.search(source):
        return source
    parts: list[str] = []
    struck, address, link_start = 0, "", 0
    for token in _inline_parser().parseInline(source)[0].children or ():
        match token.type:
            case "s_open" | "s_close":
                struck = max(struck + (1 if token.type == "s_open" else -1), 0)
            case "softbreak" | "hardbreak":
                parts.append("\n")
            case _ if struck:
                pass
            case "link_open":
                address, link_start = str(token.attrs["href"]), len(parts)
            case "link_close":
                shown = "".join(parts[link_start:])
                # A link to another note has nothing to tell but its words.
                if shown and ":" in address and not address.endswith(shown):
                    parts.append(f" ({address})")
            case "code_inline":
                parts.append(token.content)
            case _:
                parts.append(_UNPAIRED.sub(r"\2", token.content))
    return _UNPAIRED_STRIKE.sub(lambda m: "\n" * m[0].count("\n"), "".join(parts))


def seen_in_html(source: str) -> str:
    return seen(re.sub(r"<[^<>]*>", " ", _HTML_STRIKE.sub(" ", source)))


@lru_cache
def _parser(literal: bool, front_matter: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 10}).enable("table")
    # People indent words that aren't code, and "[wifi]: hunter2" isn't a link.
    parser.disable(["inline", "text_join", "code", "reference"])
    if literal:
        parser.disable(["html_block", "blockquote"])
    return parser.use(front_matter_plugin) if front_matter else parser


@lru_cache
def _inline_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("strikethrough").disable("html_inline")
    parser.inline.ruler.before("escape", "as_typed", _as_typed)
    parser.inline.ruler.before("link", "editor_marks", _editor_marks)
    return parser


def _as_typed(state: StateInline, silent: bool) -> bool:
    """The stars of 12*34*56 and the backslashes of a Windows path aren't marks."""
    found = _STARS_IN_A_CODE.match(state.src, state.pos, state.posMax)
    if state.src[state.pos] == "\\" and _has_a_path(state.src):
        found = _IN_A_PATH.match(state.src, state.pos, state.posMax)
    if found:
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


@lru_cache(maxsize=1)
def _has_a_path(source: str) -> bool:
    return bool(_WINDOWS_PATH.search(source))


def _editor_marks(state: StateInline, silent: bool) -> bool:
    """Wiki links, footnote marks, and the HTML that editors use for style."""
    where, shown = (state.src, state.pos, state.posMax), ""
    if found := _WIKI_LINK.match(*where):
        page, _, section = found[2].partition("#")
        shown = "" if found[1] else found[3] or page.rpartition("/")[2] or section
    elif found := _TAG.match(*where):
        shown = " " if found[2].lower() == "br" else ""
        if found[2].lower() in _STRIKING_TAGS and not silent:
            state.push("s_close" if found[1] else "s_open", "s", 0)
    elif not (found := _FOOTNOTE.match(*where)):
        return False
    state.pending += "" if silent else shown
    state.pos = found.end()
    return True
