"""Finds the phrases that `model.yaml` lists, in what the user or the model says."""

from functools import cache

from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES, Phrasebook

BOOK = Phrasebook("model")
_START, _END, _NUMBER = "^", "$", "#"


def cues(text: str, section: str) -> set[str]:
    """The keys of a section that have a phrase in the text, in either language.

    A longer phrase overrules those within it, so that `other` can list exceptions.
    """
    lexicon, found = _lexicon(section), set()
    for clause in clauses(text):
        words = [_NUMBER if word[-1].isdigit() else word for word in without_openers(clause)]
        words, covered = [_START, *words, _END], 0
        for start in range(len(words)):
            here = list(lexicon.at(words, start))
            if here and here[0][0] > covered:
                covered = here[0][0]
                found |= {key for end, key in here if end == covered}
    return found - {"other"}


def clauses(text: str) -> list[list[str]]:
    """The words between marks of punctuation."""
    found: list[list[str]] = [[]]
    for word in words_of(text):
        if word in PUNCTUATION:
            found.append([])
        else:
            found[-1].append(word)
    return [clause for clause in found if clause]


def without_openers(words: list[str]) -> list[str]:
    start = 0
    while opener := next(_lexicon("openers").at(words, start), None):
        start = opener[0]
    return words[start:]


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
