"""Reads stories: what a household says, and which of it answers each question.

`households/` is for the answerer's heads, and `contrasts/` for the judge.

An empty line starts another household. A line is a statement, then parts that start with a mark:

    ?  a question that the statement before it answers
    =  the same, though the statement's change leaves the answer as it was
    ^  a question that takes that statement and the line's first
    *  a question that all of the line's statements answer
    !  a question that nothing answers
    +  another statement, which changes nothing
    >  a later change of the statement before it
    ~  another statement in the very next turn, so that it may start with a pronoun; also as >~
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bench.household.scripts import Said

_TRAINING = Path(__file__).parent
_PART = re.compile(r"(?:([?=^*!+~]|>~?) )?(.+)")


@dataclass(eq=False)
class Telling:
    said: Said
    follows: bool = False  # It is the turn after the telling before it.
    changes: "Telling | None" = None


@dataclass(frozen=True)
class Asking:
    mark: str
    said: Said
    answers: tuple[Telling, ...]


@dataclass
class Story:
    tellings: list[Telling] = field(default_factory=list)
    askings: list[Asking] = field(default_factory=list)


def read_households(name: str) -> Iterator[list[Story]]:
    return _read(_TRAINING / "households" / f"{name}.txt")


def read_contrasts(language: str) -> Iterator[list[Story]]:
    for path in sorted(_TRAINING.glob(f"contrasts/{language}_*.txt")):
        yield from _read(path)


def _read(path: Path) -> Iterator[list[Story]]:
    for block in path.read_text("utf-8").split("\n\n"):
        if lines := [line for line in block.splitlines() if line and not line.startswith("#")]:
            yield [_story(line) for line in lines]


def _story(line: str) -> Story:
    story, facts = Story(), []
    for part in line.split(" | "):
        mark, words = _PART.fullmatch(part.strip()).groups("")
        said = Said.read(words)
        if mark and mark in "?=^*!":
            answers = {"!": [], "*": facts, "^": facts[:1] + facts[-1:]}.get(mark, facts[-1:])
            story.askings.append(Asking(mark, said, tuple(answers)))
        elif mark.startswith(">"):
            earlier = [each for each in story.tellings if each.changes is facts[-1]]
            story.tellings.append(Telling(said, "~" in mark, (facts + earlier)[-1]))
        else:
            facts.append(Telling(said, follows=mark == "~"))
            story.tellings.append(facts[-1])
    return story
