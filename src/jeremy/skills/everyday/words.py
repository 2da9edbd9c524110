"""The words of this skill, and how it writes a result."""

import math

from jeremy.language.numbers import write_number
from jeremy.language.sentences import Sentences

BOOK = Sentences("everyday")


def rounded(value: float, language: str, figures: int) -> str:
    """To two decimals, or more to show `figures` digits. It says so if that isn't exact."""
    size = math.floor(math.log10(abs(value))) + 1 if value else 1
    written = write_number(value, max(2, figures - size))
    exact = math.isclose(float(written), value, rel_tol=1e-12)
    return written if exact else BOOK.say(language, "about", value=written)
