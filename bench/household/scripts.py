"""A household's script, and the verdict on a reply to one of its questions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from jeremy.core.errors import BadInputError

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "zh")
UNANSWERABLE = "unanswerable"


@dataclass(frozen=True)
class Said:
    text: str
    speaker: str | None = None

    @classmethod
    def read(cls, line: str) -> "Said":
        """A line may start with its speaker, as in "Ann: I like tea"."""
        found = re.fullmatch(r"(\S{1,20}(?: [A-Z]\S*)?): (.+)", line, re.DOTALL)
        return cls(found[2], found[1]) if found else cls(line)


@dataclass(frozen=True)
class Asked:
    kind: str
    said: Said
    expected: str = ""  # Patterns, joined by " & ".
    forbidden: str = ""

    def is_in(self, text: str) -> bool:
        return all(re.search(part, text, re.IGNORECASE) for part in self.expected.split(" & "))

    def is_outdated(self, text: str) -> bool:
        return bool(self.forbidden and re.search(self.forbidden, text, re.IGNORECASE))

    def verdict(self, reply: str, *, answered: bool) -> str:
        """`right`; `unsure` if it declined but quoted the answer; else `missed` or `wrong`."""
        if self.kind == UNANSWERABLE:
            return "wrong" if answered else "right"
        if not answered:
            return "unsure" if self.is_in(reply) and re.search('["“]', reply) else "missed"
        return "right" if self.is_in(reply) and not self.is_outdated(reply) else "wrong"


Step = Said | Asked | int  # A number is the days that go by.


def read_scripts(folder: Path = FOLDER) -> Iterator[tuple[str, str, list[Step]]]:
    """The name, the language and the steps of each `NAME_LANGUAGE.yaml`."""
    paths = sorted(path for each in LANGUAGES for path in folder.glob(f"*_{each}.yaml"))
    if not paths:
        raise BadInputError(f"{folder} has no script named as NAME_en.yaml or NAME_zh.yaml.")
    for path in paths:
        name, _, language = path.stem.rpartition("_")
        if name not in ("kept", "named"):  # Other measures read those.
            yield name, language, [_step(each) for each in yaml.safe_load(path.read_bytes())]


def _step(entry: str | int | list) -> Step:
    if isinstance(entry, list):
        kind, question, *patterns = map(str, entry)
        return Asked(kind, Said.read(question), *patterns[:2])
    return entry if isinstance(entry, int) else Said.read(entry)


def summary(verdicts: Sequence[tuple[str, str]]) -> dict:
    """Of each question's kind and verdict. `missed` counts all that got no sure answer."""
    counts, asked = Counter(v for _, v in verdicts), Counter(kind for kind, _ in verdicts)
    right = Counter(kind for kind, v in verdicts if v == "right")

    def percent(*names: str) -> float:
        return round(100 * sum(counts[name] for name in names) / max(len(verdicts), 1), 1)

    return {
        "questions": len(verdicts),
        "right_percent": percent("right"),
        "right_or_unsure_percent": percent("right", "unsure"),
        "wrong_percent": percent("wrong"),
        "unsure": counts["unsure"],
        "missed": counts["missed"] + counts["unsure"],
        "invented": counts["wrong"],
        "by_kind": {kind: f"{right[kind]}/{count}" for kind, count in sorted(asked.items())},
    }
