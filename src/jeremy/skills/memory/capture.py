"""Tells which words are to be kept: those that ask for it, and statements that will matter later."""

import re
from dataclasses import dataclass
from functools import cache

from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.memory.extract import gives_steps
from jeremy.memory.extract.assertions import LOCATION, read_assertion, read_identities
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, content, has, keys
from jeremy.skills.memory.speech import WORDS

_EDGES = " ,，:：;"


@dataclass(frozen=True)
class Asked:
    """Words that the user asked to have remembered."""

    text: str
    private: bool
    task: bool  # "Remember to…", which a reminder or a list may be better for.


@cache
def _pattern(name: str, language: str, suffix: str = "") -> re.Pattern[str]:
    return Patterns(WORDS.data(language)).compile(f"<{name}>{suffix}", bounded=False)


def asked_to_keep(text: str, language: str) -> Asked | None:
    """The user's own words, without "remember that" before them or 帮我记一下 after."""
    text = text.strip()
    folded = fold_in_place(text)
    lead = _pattern("lead", language).match(folded)
    start = lead.end() if lead else 0
    tail = _pattern("tail", language, "$").search(folded, max(start, len(folded) - 60))
    if tail and not lead and language == "en" and not tail[0].startswith((",", ".", ";")):
        tail = None  # "I can't remember that" asks for nothing.
    if not (lead or tail):
        return None
    end = tail.start() if tail else len(text)
    words = text[start:end].strip(_EDGES).rstrip("?？")
    if not any(character.isalnum() for character in words):
        return None
    private = _pattern("private", language).search(f"{folded[:start]} {folded[end:]}")
    return Asked(words, bool(private), bool(_pattern("task", language).match(folded, start)))


def without_correction(text: str, language: str) -> str:
    """ "No, that's wrong, it's in the shed" is a statement of where it is."""
    found = _pattern("correction", language).match(fold_in_place(text))
    return text[found.end() :].strip(_EDGES) if found else text


def is_worth_keeping(clauses: list[Clause]) -> bool:
    """A fact, a preference or a plan: not a question, an order, or a remark about the moment."""
    return not any(clause.asks for clause in clauses) and any(map(_will_matter, clauses))


def _will_matter(clause: Clause) -> bool:
    marks, subject = clause.words.marks, clause.subject
    if gives_steps(clause):
        return clause.passage[0].tokens[0].word == "to" or _explains(clause)
    assertion = read_assertion(clause)
    if (
        assertion is None
        or has(clause.tokens, Pos.YOU)
        or clause.passage[0].marked("supposing")
        and clause.passage[0].tokens[0].pos is not Pos.ME
        and _supposes(clause)
    ):
        return False
    if not content(assertion.subject) and not has(subject, Pos.ME, Pos.WE):
        return False
    if clause.verb is None and not has(clause.tokens, Pos.NUMBER, Pos.TIME, Pos.PREP):
        return False
    if read_identities(clause):
        return True
    told = [token for token in content(clause.rest) if token.key not in marks["passing"]]
    if _is_about_now(clause) or not (told or has(clause.rest, Pos.TIME)):
        return False
    if keys(assertion.subject[-1:]) & marks["devices"] or (
        not content(assertion.subject) and keys(told) <= marks["devices"] and told
    ):
        return has(told, Pos.NAME) or (assertion.predicate == LOCATION and not clause.copular)
    if clause.verb_is("passing") and not (
        clause.marked("recurring") or has(clause.tokens, Pos.TIME, Pos.NAME, Pos.PREP)
    ):
        return False
    passing = bool(keys(clause.tokens) & marks["passing"])
    return (
        bool(told)
        or (not passing and not _is_today(clause))
        or clause.marked("recurring")
        or not clause.copular
        and not clause.dates
    )


def _explains(clause: Clause) -> bool:
    """Steps that are only orders are a command. Steps with a purpose are know-how."""
    return (
        any(each.subject or each.marked("supposing") for each in clause.passage)
        and len(clause.passage) > 1
    )


def _supposes(clause: Clause) -> bool:
    return clause.passage[0].tokens[0].word in clause.words.spelt["supposing"]


def _is_today(clause: Clause) -> bool:
    return any(token.word in clause.words.spelt["today"] for token in clause.tokens)


def _is_about_now(clause: Clause) -> bool:
    """A wish, a feeling, the weather, or what somebody is in the middle of."""
    words, marks, tokens = clause.words, clause.words.marks, clause.tokens
    planned = bool(clause.dates) and not _is_today(clause)
    if (
        clause.verb_is("opining")
        or keys(tokens) & marks["weather"]
        and not clause.verb_is("liking")
        and not clause.marked("recurring")
    ):
        return True
    conditional = any(token.word in words.spelt["conditional"] for token in tokens)
    if (clause.verb_is("wishes") or conditional) and not planned:
        third = any(is_person(token, words) for token in clause.subject)
        return not third or bool(keys(tokens) & marks["devices"])
    nouns = [token for token in clause.rest if token.pos in NOMINAL]
    if (
        clause.copular
        and nouns
        and nouns[0].key in marks["passing"]
        and not keys(nouns) & words.people
        and not planned
    ):
        return not has(clause.rest, Pos.NUMBER) and not keys(clause.subject) & marks["single_nouns"]
    ongoing = clause.marked("ongoing") or (
        clause.verb is not None and clause.verb.word.endswith("ing")
    )
    if ongoing or (clause.marked("coming") and not content(clause.subject)):
        return not (
            clause.dates
            or clause.verb_is("lasting")
            or has(tokens, Pos.NAME, Pos.TIME)
            or clause.verb_is("placing")
            and not clause.verb_is("going")
        )
    return False
