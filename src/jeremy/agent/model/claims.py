"""What the model's own sentences mustn't say. `model.yaml` lists the phrases."""

from functools import cache
from itertools import groupby

from jeremy.agent.model.speaker import BOOK
from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES

_START, _END, _NUMBER = "^", "$", "#"


def claims_a_deed(sentence: str, *, story: bool = False) -> bool:
    """Whether it says that something was or will be done, or how a device is now.

    Only a tool's result may say so, and a tool's result never passes through here. In a story, or
    in a retelling, only what Jeremy says of itself counts.
    """
    found = _claims(sentence)
    return "own_deed" in found or (not story and ("deed" in found or {"state", "thing"} <= found))


def tells_the_present(sentence: str) -> bool:
    """Whether it gives the weather, the time or the news, none of which a model can know."""
    found = _claims(sentence)
    return "present" in found or {"now", "changing"} <= found


def _claims(sentence: str) -> set[str]:
    """In either language. A longer phrase overrules those within it."""
    found: set[str] = set()
    for _, clause in groupby(words_of(sentence), key=PUNCTUATION.__contains__):
        words = [_NUMBER if word[-1].isdigit() else word for word in clause]
        while opener := next(_lexicon("openers").at(words, 0), None):
            del words[: opener[0]]
        words, covered = [_START, *words, _END], 0
        for start in range(len(words)):
            here = list(_lexicon("claims").at(words, start))
            if here and here[0][0] > covered:
                covered = here[0][0]
                found |= {key for end, key in here if end == covered}
    return found


@cache
def _lexicon(section: str) -> Lexicon[str]:
    lexicon: Lexicon[str] = Lexicon()
    for language in LANGUAGES:
        data = BOOK.data(language)
        for key, templates in data[section].items():
            for phrase in expand(templates, data["expansion_rules"]):
                start, end = phrase.startswith(_START), phrase.endswith(_END)
                lexicon.add((_START,) * start + words_of(phrase) + (_END,) * end, key)
    return lexicon
