"""Puts names and "you" in the place of pronouns. Titles and quotations are left as they are."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from jeremy.language.patterns import Span, fold_in_place
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import HAN
from jeremy.language.verbatim import verbatim

BOOK = Phrasebook("answers")
Edits = dict[Span, str]


@cache
def _finder(key: str, language: str) -> re.Pattern[str]:
    phrases = sorted(BOOK.data(language)[key], key=len, reverse=True)
    whole = r"(?<![\w'-]){}(?![\w-]|'[a-z])"
    forms = (("{}" if HAN.match(each) else whole).format(re.escape(each)) for each in phrases)
    return re.compile("|".join(forms) or "(?!)", re.ASCII)


def has(key: str, text: str, language: str) -> bool:
    """Whether the text has one of the phrases that `answers.yaml` lists under `key`."""
    return bool(_finder(key, language).search(fold_in_place(text)))


def find(key: str, text: str, language: str) -> Iterator[re.Match[str]]:
    """Those phrases, in the folded text, unless they stand in a title or a quotation."""
    if found := list(_finder(key, language).finditer(fold_in_place(text))):
        quoted = verbatim(list(text), language)
        yield from (each for each in found if not quoted[each.start()])


def swaps(key: str, text: str, language: str, name: str = "") -> Edits:
    """By one of the tables of `answers.yaml`."""
    table: Mapping[str, str] = BOOK.data(language)[key]
    return {each.span(): table[each[0]].format(name=name) for each in find(key, text, language)}


def edited(text: str, edits: Edits) -> str:
    """Of two edits that overlap, the one that starts first is made."""
    parts, done = [], 0
    for (start, end), new in sorted(edits.items()):
        if start >= done:
            parts += [text[done:start], new]
            done = end
    return "".join([*parts, text[done:]])


def with_antecedent(text: str, language: str, name: str | None) -> str:
    """The name takes the place of the first "she" or "it", or else stands before the text."""
    if not name or fold_in_place(name) in fold_in_place(text):
        return text
    phrase = BOOK.say(language, "common_noun", name=name) if name[0].islower() else name
    if edits := swaps("to_antecedent", text, language, phrase):
        return edited(text, dict([min(edits.items())]))
    return BOOK.say(language, "about", name=name, text=text)


def with_speaker(text: str, language: str, name: str | None) -> str:
    """For judging only: the verbs aren't made to agree."""
    if not name:
        return text
    return edited(
        text, swaps("bare_i", text, language, name) | swaps("to_others", text, language, name)
    )
