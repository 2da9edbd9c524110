"""A language, as it is used in one part of the world."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Locale:
    """Whatever reads or says a date takes this, since 5/12 is a different day in London."""

    language: str
    region: str | None  # As "GB". None is where the language is most spoken.
