"""Which words are to be kept: those that ask for it, and statements that will matter later."""

import re
from dataclasses import dataclass
from itertools import dropwhile

from jeremy.language.patterns import fold_in_place
from jeremy.memory.extract import gives_steps
from jeremy.memory.extract.assertions import places, read_identities, topic
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, content, has, keys, says
from jeremy.skills.memory.signs import is_about_the_weather, lasts, passes
from jeremy.skills.memory.speech import pattern, shows

_EDGES = " ,，:：;"


@dataclass(frozen=True)
class Asked:
    """Words that the user asked to have remembered."""

    text: str
    private: bool
    task: bool  # "Remember to…", which a reminder or a list may be better for.


def _pattern(name: str, language: str, suffix: str = "") -> re.Pattern[str]:
    return pattern(f"<{name}>{suffix}", language, bounded=False)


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


def without_rethink(text: str, language: str) -> str:
    """Of "change of plan, we leave on Friday", the plan."""
    found = _pattern("rethink", language).match(fold_in_place(text))
    return text[found.end() :] if found else text


def is_worth_keeping(clauses: list[Clause]) -> bool:
    """A fact, a preference or a plan: not a question, an order, or a remark about the moment."""
    if any(clause.asks for clause in clauses) or _reports_an_order(clauses):
        return False
    return any(map(_will_matter, clauses))


def is_plain_fact(clause: Clause) -> bool:
    """A code, a date or a place: no guess at a command should take 单元门密码是4471."""
    subject, marks = content(clause.subject), clause.words.marks
    if not subject or clause.verb is None or keys(subject[-1:]) & marks["devices"]:
        return False
    if clause.verb_is("relating") and len(subject) == 1 and subject[0] is clause.tokens[0]:
        return True  # 翠花最怕吸尘器 and 周凯买了个扫地机器人 only name a device.
    if clause.dates and not (clause.verb_is("switching") or keys(clause.tokens) & marks["devices"]):
        return not clause.copular
    if clause.copular:
        return subject[-1].key in marks["secrets"]
    return clause.verb_is("placing") and says(clause.rest[:1], frozenset("在"))


def _reports_an_order(clauses: list[Clause]) -> bool:
    """As "yesterday I said, turn on the heater"."""
    if not clauses:
        return False
    marks = clauses[0].words.marks
    tokens = [token for clause in clauses for token in clause.tokens]
    said = list(dropwhile(lambda token: token.key not in marks["ordering"], tokens))
    bare = (token for token in said if not token.word.endswith(("s", "ed", "ing")))
    return bool(keys(bare) & marks["switching"] and keys(said) & marks["devices"])


def _will_matter(clause: Clause) -> bool:
    if passes(clause):
        return False
    if lasts(clause) and not _supposes(clause):
        return True
    if gives_steps(clause):
        return _explains(clause)
    if not _is_statement(clause) or _is_about_a_device(clause):
        return False
    if read_identities(clause):
        return True
    if _is_feeling(clause) or _is_wish(clause) or _is_under_way(clause) or _is_fleeting(clause):
        return False
    passing = clause.words.marks["passing"]
    if clause.verb_is("passing") and not has(clause.tokens, Pos.TIME, Pos.NAME, Pos.PREP):
        return False
    if keys(clause.rest) - passing or _is_a_trait(clause):
        return True
    return has(clause.rest, Pos.TIME) and not (
        clause.marked("today") and keys(clause.tokens) & passing
    )


def _is_a_trait(clause: Clause) -> bool:
    """As "Tom snores" and 奶奶晕车."""
    somebody = any(is_person(token, clause.words) for token in clause.subject[-1:])
    illness = clause.verb is not None and bool(clause.words.kinds_of(clause.verb.key))
    plain = not (clause.copular or clause.past or clause.verb_is("light") or content(clause.rest))
    return plain and (somebody or illness)


def _is_fleeting(clause: Clause) -> bool:
    """What has just happened or is about to, and a verdict on what is at hand."""
    if _is_planned(clause) or clause.marked("recurring"):
        return False
    if clause.verb_is("switching") and keys(clause.rest[-2:]) & clause.words.marks["devices"]:
        return not clause.verb_is("milestones") or not clause.past  # "I was going to dim the lamp."
    if clause.marked("momentary") or (clause.negative and clause.verb_is("finding")):
        return not clause.verb_is("placing") or clause.verb_is("going") or clause.negative
    if has(clause.tokens, Pos.NAME, Pos.NUMBER) or places(clause):
        return False
    if clause.marked("fresh") and not (clause.verb_is("milestones") or clause.verb_is("liking")):
        return not clause.copular and (clause.past or clause.words.language == "zh")
    if clause.copular and says(clause.subject[:1], clause.words.spelt["pointing"]):
        return not has(clause.rest, Pos.ME, Pos.WE, Pos.TIME)
    return any(token.word.endswith("死") for token in clause.tokens)  # 累死了


def _is_statement(clause: Clause) -> bool:
    """It has a subject other than Jeremy, and neither supposes nor suggests."""
    if has(clause.tokens, Pos.YOU) or _supposes(clause) or clause.marked("suggesting"):
        return False
    if clause.verb is None and not has(clause.tokens, Pos.NUMBER, Pos.TIME, Pos.PREP):
        return False
    if clause.words.language == "en" and says(clause.tokens[1:2], frozenset({"me", "us"})):
        return False  # "Ping me at nine" is an order, whatever its verb.
    reported = (
        has(clause.rest, Pos.VERB)
        or has(clause.rest[:1], Pos.PREP)
        or not has(clause.rest, Pos.NOUN)
    )
    if clause.verb_is("telling") and reported and not has(clause.rest, Pos.BE, Pos.TIME):
        return False  # "Tom said to unlock the door."
    happened = clause.past and bool(clause.dates) and clause.words.language == "zh"
    return happened or bool(content(topic(clause))) or has(clause.subject, Pos.ME, Pos.WE)


def _is_about_a_device(clause: Clause) -> bool:
    """The home knows its own state, and a command that wasn't understood is no fact."""
    devices = clause.words.marks["devices"]
    heads = [*content(topic(clause))[-1:], *([clause.verb] if clause.verb else [])]
    if not keys(heads) & devices:
        return False
    lasting = clause.marked("recurring") or (clause.verb_is("light") and has(clause.rest, Pos.NOUN))
    switched = says(clause.tokens, clause.words.spelt["switched"])
    moved = clause.past and clause.verb_is("placing") and bool(places(clause)) and not switched
    stored = clause.copular and bool(places(clause)) and not switched
    if stored or (shows("specified", clause) and not switched):
        return False
    return not (lasting or moved or has(clause.rest, Pos.NAME) or (clause.past and clause.dates))


def _explains(clause: Clause) -> bool:
    """Steps that are only orders are a command. Steps with a purpose are know-how."""
    passage = clause.passage
    orders = any(keys(each.tokens) & each.words.marks["devices"] for each in passage)
    purpose = passage[0].tokens[0].word == "to" or any(each.subject for each in passage)
    chinese_purpose = passage[0].marked("coming") and clause.words.language == "zh"
    return (
        (len(passage) > 1 or clause.words.language == "zh")
        and (purpose or chinese_purpose)
        and not (orders and _supposes(clause) and passage[0].tokens[0].word != "to")
    )


def _supposes(clause: Clause) -> bool:
    return clause.passage[0].tokens[0].word in clause.words.spelt["supposing"]


def _is_planned(clause: Clause) -> bool:
    vague = any(token.pos is Pos.TIME and not token.when for token in clause.tokens)
    return (bool(clause.dates) or vague) and not clause.marked("today")


def _is_feeling(clause: Clause) -> bool:
    """An opinion, the weather, or how something is just now."""
    marks = clause.words.marks
    lasting = clause.verb_is("liking") or clause.marked("recurring")
    # What somebody else knows or thinks is a fact about them.
    anothers = any(is_person(token, clause.words) for token in clause.subject[-1:])
    if (clause.verb_is("opining") and not anothers) or (
        is_about_the_weather(clause) and not lasting
    ):
        return True
    nouns = [token for token in clause.rest if token.pos in NOMINAL]
    of_room = any(clause.words.kinds_of(t.key) & marks["rooms"] for t in clause.subject[-1:])
    if of_room and clause.copular and not (places(clause) or has(clause.rest, Pos.NUMBER)):
        return not any(clause.words.kinds_of(token.key) for token in nouns)  # A colour lasts.
    if not (clause.copular and keys(nouns[:1]) & marks["passing"]) or _is_planned(clause):
        return False
    specific = keys(nouns) & clause.words.people or keys(clause.subject) & marks["single_nouns"]
    return not (specific or has(clause.rest, Pos.NUMBER))


def _is_wish(clause: Clause) -> bool:
    """ "I want some music" is a request. "Mia wants a bike" is worth knowing."""
    if not (clause.verb_is("wishes") or clause.marked("conditional")) or _is_planned(clause):
        return False
    if clause.marked("habits"):
        return bool(keys(clause.tokens) & clause.words.marks["devices"])
    if (
        clause.verb_is("wishes")
        and content(clause.subject)
        and has(clause.rest, Pos.NOUN)
        and not any(is_person(t, clause.words) for t in clause.subject)
    ):
        return False  # "The smoke alarm needs a nine volt battery."
    anothers = any(is_person(token, clause.words) for token in clause.subject)
    pets = clause.words.kinds[clause.words.key(clause.words.data["pet"])]
    return (
        not anothers
        or bool(keys(clause.subject) & pets)
        or bool(keys(clause.tokens) & clause.words.marks["devices"])
    )


def _is_under_way(clause: Clause) -> bool:
    """As "I'm cooking dinner" and 我在做饭, but not "I'm learning Spanish"."""
    verb, tokens = clause.verb, clause.tokens
    if verb is None or shows("lately", clause):
        return False
    if clause.copular:  # An unlisted verb was taken for a noun.
        words, after = clause.words, content(clause.rest)[:1]
        doing = any(t.word.endswith("ing") and not words.lists(t.word) for t in after)
        defined = keys(clause.subject) & {*words.marks["single_nouns"], *words.kinds} - words.people
        framed = has(clause.rest, Pos.NAME, Pos.TIME, Pos.NUMBER, Pos.PREP, Pos.DET)
        return doing and not (defined or framed)
    before = tokens[: tokens.index(verb)][-1:]
    if clause.verb_is("changing") and has(clause.rest, Pos.NUMBER):
        return False
    if clause.marked("solely") or keys(clause.rest) & clause.words.marks["undertakings"]:
        return False
    ongoing = clause.marked("ongoing") or verb.word.endswith("ing") or says(before, frozenset("在"))
    if not (ongoing or (clause.marked("coming") and not content(clause.subject))):
        return False
    placing = clause.verb_is("placing") and not clause.verb_is("going")
    return not (placing or clause.verb_is("lasting") or has(tokens, Pos.NAME, Pos.TIME))
