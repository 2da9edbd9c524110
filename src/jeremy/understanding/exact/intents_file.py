"""The format of intents.yaml."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from hassil import Intents
from hassil.expression import Alternative, Expression, Group, TextChunk
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from jeremy.language.text import HAN, fold

FREE_TEXT = "text"
_SLOT = re.compile(r"\{\s*(\w+)\s*\}")
_RANGE = re.compile(r"(-?\d{1,6}) *\.\. *(-?\d{1,6})")
_MOST_INTENTS = 500
_MOST_NUMBERS = 1000
_MOST_PERMUTED = 4  # Every order of the parts of `(a;b;c)` is tried.


def _template(text: str) -> str:
    template = _SLOT.sub(r"{\1}", fold(text)).rstrip(".!?。 ")
    bare = _SLOT.sub("", template)
    if set(bare) & set("<>{}\\"):
        raise ValueError("write a slot as {name}, and use no < > or \\")
    if template.count(";") >= _MOST_PERMUTED:
        raise ValueError(f"at most {_MOST_PERMUTED} parts can be in any order")
    try:
        if any(bare.count(a) != bare.count(b) for a, b in ("()", "[]")):
            raise ParseError
        expression = parse_sentence(template).expression
    except (ParseError, AssertionError, IndexError):
        raise ValueError("its brackets don't pair up") from None
    if not _has_a_fixed_word(expression):
        raise ValueError("it needs a word that is always said, or it would match anything")
    return template


def _has_a_fixed_word(expression: Expression) -> bool:
    if isinstance(expression, Group):
        enough = all if isinstance(expression, Alternative) else any
        return bool(expression.items) and enough(map(_has_a_fixed_word, expression.items))
    return isinstance(expression, TextChunk) and any(map(str.isalnum, expression.text))


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _slot(given: Any) -> dict[str, Any]:
    """A slot's list, as hassil writes it."""
    if isinstance(given, str):
        if given.strip().lower() == FREE_TEXT:
            return {"wildcard": True}
        found = _RANGE.fullmatch(given.strip())
        if found and 0 <= int(found[2]) - int(found[1]) <= _MOST_NUMBERS:
            return {"range": {"from": int(found[1]), "to": int(found[2])}}
    else:
        pairs = given.items() if isinstance(given, dict) else [(word, word) for word in given]
        values = [(said, value) for value, forms in pairs for said in _listed(forms)]
        if values and all(isinstance(said, str) for said, _ in values):
            return {"values": [{"in": _template(said), "out": value} for said, value in values]}
    raise ValueError(
        f"a slot is a list of words, `{FREE_TEXT}`, or a range such as 1..60"
        f" of at most {_MOST_NUMBERS} numbers"
    )


_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
_Sentence = Annotated[_Text, AfterValidator(_template)]


class UserIntent(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[_Text, StringConstraints(max_length=60)]
    sentences: Annotated[
        list[_Sentence], BeforeValidator(_listed), Field(min_length=1, max_length=100)
    ]
    slots: dict[str, Annotated[dict[str, Any], BeforeValidator(_slot)]] = {}
    # By language. One reply for every language is filed under "".
    reply: Annotated[
        dict[str, _Text], BeforeValidator(lambda v: {"": v} if isinstance(v, str) else v)
    ] = {}
    confirm: bool = False
    guests: bool = False

    @model_validator(mode="after")
    def _slots_are_declared(self) -> Self:
        used = {name.lower() for reply in self.reply.values() for name in _SLOT.findall(reply)}
        for sentence in self.sentences:
            used.update(Group([parse_sentence(sentence).expression]).list_names())
        if missing := sorted(used - self.slots.keys()):
            raise ValueError(f"{{{missing[0]}}} isn't listed under the slots of {self.name}")
        return self

    def grammars(self) -> list[Intents]:
        """Chinese is matched with no regard to spaces, and other languages word by word."""
        return [
            Intents.from_dict(
                {
                    "language": "zh" if chinese else "en",
                    "settings": {"ignore_whitespace": chinese},
                    "intents": {self.name: {"data": [{"sentences": sentences}]}},
                    "lists": self.slots,
                }
            )
            for chinese in (False, True)
            if (sentences := [s for s in self.sentences if bool(HAN.search(s)) == chinese])
        ]

    def say(self, language: str, heard: Mapping[str, str]) -> str | None:
        """The reply, with each slot as it was said."""
        replies = {tag.partition("-")[0]: reply for tag, reply in self.reply.items()}
        reply = replies.get(language) or next(iter(replies.values()), None)
        return reply and _SLOT.sub(lambda slot: heard.get(slot[1].lower(), ""), reply)


def _once_each(intents: list[UserIntent]) -> list[UserIntent]:
    names = [intent.name.lower() for intent in intents]
    if twice := next((i.name for i in intents if names.count(i.name.lower()) > 1), None):
        raise ValueError(f"{twice} is the name of two intents")
    return intents


def _few_enough(given: Any) -> Any:
    """Before any of them is parsed."""
    if isinstance(given, list) and len(given) > _MOST_INTENTS:
        raise ValueError(f"it may have at most {_MOST_INTENTS} intents, and has {len(given)}")
    return given


IntentsFile = Annotated[list[UserIntent], BeforeValidator(_few_enough), AfterValidator(_once_each)]
