"""What the weights were made from, so that a test can tell when they are out of date."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

_TRAINING = Path(__file__).parent
_SOURCE = _TRAINING.parent / "src" / "jeremy"
_READER = ("understanding/utterance.py", "understanding/trained/features.py")


def digest(paths: Iterable[Path]) -> str:
    contents = (f"{path.name}\n{path.read_text('utf-8')}" for path in paths)
    return hashlib.sha256("\n".join(contents).encode()).hexdigest()


def request_sources(language: str) -> list[Path]:
    return [
        *sorted(_SOURCE.glob(f"language/{language}/examples/*.txt")),
        _SOURCE / "language" / language / "statements.txt",
        _TRAINING / "households" / f"{language}.txt",
        *sorted(_TRAINING.glob(f"contrasts/{language}_*.txt")),
        *sorted(_TRAINING.glob("public/*.yaml")),
        *(_SOURCE / name for name in _READER),
    ]


def judge_sources() -> list[Path]:
    return sorted(_TRAINING.glob("contrasts/*.txt"))


def marking_sources(language: str) -> list[Path]:
    """What the features of one sentence depend on."""
    topics = ("times", "numbers", "names")
    return [
        *(_SOURCE / name for name in _READER),
        *(_SOURCE / "language" / language / f"{topic}.yaml" for topic in topics),
    ]
