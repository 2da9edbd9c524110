"""A routine, as its file has it and as it is stored."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from jeremy.language.lexicon import PUNCTUATION, words_of

MAX_STEPS = 30
LONGEST_WORDS = 300  # Characters in a name or a step.
_Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_WORDS)
]
_OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def key_of(phrase: str) -> str:
    """What two ways of typing one phrase share, as "Good night!" and "goodnight"."""
    return "".join(word for word in words_of(phrase) if word not in PUNCTUATION)


class _Written(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)


class Step(_Written):
    do: _Words | None = None  # Anything that can be said to Jeremy.
    say: _Words | None = None
    report: Annotated[Literal["plans", "errors"], _Lower] | None = None
    condition: _Words | None = Field(default=None, alias="if")
    optional: bool = False  # Say nothing if it can't be done.

    @model_validator(mode="before")
    @classmethod
    def _bare_sentence(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        for key in ("do", "say", "report", "if"):
            if value.lower().startswith((f"{key}:", f"{key}：")):
                raise ValueError(f"type a plain colon and a space after {key}")
        return {"do": value}

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if [self.do, self.say, self.report].count(None) != 2:
            raise ValueError("a step has exactly one of do, say and report")
        return self


class Routine(_Written):
    name: _Words
    phrases: Annotated[tuple[_Words, ...], _OneOrMore] = Field(default=(), max_length=20)
    steps: Annotated[tuple[Step, ...], _OneOrMore] = Field(min_length=1, max_length=MAX_STEPS)
    condition: _Words | None = Field(default=None, alias="if")
    when: _Words | None = None
    area: _Words | None = None
    silent: bool = False  # When it runs on a schedule.

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def keys(self) -> set[str]:
        """Of everything that starts it."""
        return {self.key, *map(key_of, self.phrases)}
