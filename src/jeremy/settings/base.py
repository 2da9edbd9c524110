"""What the sections of the settings share."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    SecretStr,
    model_validator,
)
from pydantic_settings import NoDecode


def _split(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in re.split("[,，、]", value) if item.strip()]
    return value


def _absolute(path: Path) -> Path:
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"there is no home folder {path.parts[0]}; yours is ~/") from None


def one_line_secret(secret: SecretStr) -> SecretStr:
    """One that was pasted, or read from a file, often ends in a space or a line break."""
    text = secret.get_secret_value().strip()
    if not (text and text.isprintable()):
        raise ValueError("write it on one line, with no hidden characters")
    return SecretStr(text)


AnyCase = BeforeValidator(lambda value: str(value).lower())
UserPath = Annotated[Path, AfterValidator(_absolute)]
Token = Annotated[SecretStr, AfterValidator(one_line_secret)]
Words = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]  # A list, or "a, b".


class Section(BaseModel):
    """A field's docstring is its help text and its line in the manual."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, values: Any) -> Any:
        """Take `wyoming-port` for `wyoming_port`, and an empty value for none."""
        if not isinstance(values, dict):
            return values
        return {key.replace("-", "_"): value for key, value in values.items() if value != ""}
