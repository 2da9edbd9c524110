"""The user's Markdown file that sets the name, manner and house rules."""

import re
from pathlib import Path

from jeremy.core.errors import BadInputError, TooLargeError
from jeremy.models.llm import Message, estimate_tokens

MAX_TOKENS = 400
_MAX_BYTES = 20_000
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def read_persona(folder: Path) -> str:
    """The text of persona.md, without comments and empty lines; "" if there is none."""
    path = next(folder.glob("[pP][eE][rR][sS][oO][nN][aA].[mM][dD]"), None)
    if path is None:
        return ""
    too_long = TooLargeError(f"{path} is too long. Keep it under 200 words or Chinese characters.")
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise too_long
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path} isn't UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}.") from error
    lines = (" ".join(line.split()) for line in _COMMENT.sub("", text).splitlines())
    persona = "\n".join(filter(None, lines))
    if estimate_tokens([Message("system", persona)]) > MAX_TOKENS:
        raise too_long
    return persona
