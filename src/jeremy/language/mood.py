"""Whether words ask for a change at all, and what they make it depend on.

This is a backstop for every tier, so it knows nothing of devices: it looks only for the marks of a
question, a negation, a remark or reported speech, which `mood.yaml` lists.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from jeremy.core.plan import Plan, Qualifier
from jeremy.core.turn import Turn
from jeremy.language.lexicon import PUNCTUATION, Lexicon, expand, words_of
from jeremy.language.phrasebook import LANGUAGES, Phrasebook

_BOOK = Phrasebook("mood")
_START, _END, _NUMBER = "^", "$", "#"
_LEADS = ("opener", "request", "imperative", "intention", "remark")
_QUALIFIERS = {qualifier.name.lower(): qualifier for qualifier in Qualifier}


def is_command(text: str, language: str) -> bool:
    """False for a question, negation, remark or reported speech.

    Other languages than English and Chinese are only matched exactly, so they pass.
    """
    if language not in LANGUAGES:
        return True
    clauses = [_marks(clause) for clause in _clauses(text)]
    marks = set().union(*clauses)
    if marks & {"negation", "reported", "question"}:
        return False
    if "asking" in marks and "request" not in marks:
        return False
    return not clauses or any(not _is_remark(clause) for clause in clauses)


def objection(plan: Plan, turn: Turn) -> str:
    """Why the words don't ask for the plan's changes to the home. Empty if they do.

    Other languages are matched by exact sentences only, which leave nothing unread.
    """
    if plan.authority or not plan.entity_ids or turn.language not in LANGUAGES:
        return ""
    # An offer is asked for by the yes that it waits for. It still can't drop a qualifier.
    if plan.offer and not plan.wording:
        return ""
    wording = without(plan.wording or turn.text, plan.quoted)
    if not plan.offer and not is_command(wording, turn.language):
        return "not_a_command"
    dropped = qualifiers(wording, turn.language) - plan.honours
    return min((qualifier.name for qualifier in dropped), default="")


def without(text: str, quoted: Iterable[str]) -> str:
    """The text with a word of no mood in the place of each of these."""
    for words in filter(None, quoted):
        text = text.replace(words, " thing ", 1)
    return text


def is_denied(text: str, quoted: Iterable[str] = ()) -> bool:
    """Whether it holds a negation or reported speech."""
    return bool(_all_marks(without(text, quoted)) & {"negation", "reported"})


def is_negated(text: str, quoted: Iterable[str] = ()) -> bool:
    return "negation" in _all_marks(without(text, quoted))


def is_remark(text: str) -> bool:
    """Whether one clause only says how things are, and neither asks nor qualifies anything."""
    marks = _all_marks(text)
    return _is_remark(marks) and marks <= {"remark", "state", "opener"}


def is_unfinished(text: str) -> bool:
    """Whether a verb after these words would belong to them, as after "I'm going to"."""
    words = words_of(text)
    return any(end == len(words) for _, end, found in _lexicon("endings").scan(words) if found)


def is_question(text: str) -> bool:
    marks = _all_marks(text)
    return bool(marks & {"question", "asking"}) and not marks & {"negation", "reported"}


def qualifiers(text: str, language: str) -> frozenset[Qualifier]:
    """The conditions, exceptions and times that the words hold."""
    if language not in LANGUAGES:
        return frozenset()
    marks = _all_marks(text)
    return frozenset(_QUALIFIERS[mark] for mark in marks if mark in _QUALIFIERS)


def _all_marks(text: str) -> set[str]:
    return set().union(*map(_marks, _clauses(text)))


def _is_remark(marks: set[str]) -> bool:
    if "empty" in marks:
        return True
    if "condition" in marks and "hypothesis" not in marks:
        return False
    if marks & {"remark", "hypothesis"} or marks >= {"intention", "state"}:
        return True
    return "state" in marks and not marks & {"request", "imperative"}


@cache
def _lexicon(section: str) -> Lexicon[str]:
    """Both languages at once, since a sentence may mix them."""
    lexicon: Lexicon[str] = Lexicon()
    for language in LANGUAGES:
        data = _BOOK.data(language)
        for mark, templates in data[section].items():
            for phrase in expand(templates, data["expansion_rules"]):
                start, end = phrase.startswith(_START), phrase.endswith(_END)
                lexicon.add((_START,) * start + words_of(phrase) + (_END,) * end, mark)
    return lexicon


def _clauses(text: str) -> Iterator[list[str]]:
    """The words between marks of punctuation. A question mark stays with its clause."""
    clause: list[str] = []
    words = words_of(text)
    for index, word in enumerate(words):
        in_a_time = word == ":" and "".join(words[index + 1 : index + 2]).isdigit()
        if word not in PUNCTUATION or word in '?"' or in_a_time:
            clause.append(word)
            if word != "?":
                continue
        if clause:
            yield clause
        clause = []
    if clause:
        yield clause


def _marks(clause: Sequence[str]) -> set[str]:
    marks: set[str] = set()
    words: list[str] = []
    for start, end, meaning in _lexicon("words").scan(clause):
        if meaning in _LEADS and not words:
            marks.add(meaning)
        elif meaning == "number" or clause[start][-1].isdigit():
            words += [] if words[-1:] == [_NUMBER] else [_NUMBER]
        elif meaning == "neutral":
            words.append("_")
        elif clause[start] == "?":
            marks.add("asking")
        else:
            words += clause[start:end]
    if not words:
        return marks | {"empty"}
    words = [_START, *words, _END]
    phrases, covered = _lexicon("marks"), 0
    for start in range(len(words)):
        found = list(phrases.at(words, start))
        # A longer phrase overrules those within it: "at # percent" is no time, "at #" is.
        if found and found[0][0] > covered:
            covered = found[0][0]
            marks.update(mark for end, mark in found if end == covered)
    return marks
