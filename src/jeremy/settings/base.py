"""What the sections of the settings share."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_settings import NoDecode


def _split(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


AnyCase = BeforeValidator(lambda value: str(value).lower())
UserPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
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
