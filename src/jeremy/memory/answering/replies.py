"""The three replies: the answer, the user's own words with a doubt, and "I don't know"."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import PurePath

from jeremy.core.locale import Locale
from jeremy.language.text import detect, join_sentences
from jeremy.language.times import say_day
from jeremy.memory.answering.model import Answer, Certainty, Question, Statement
from jeremy.memory.answering.pronouns import BOOK, has
from jeremy.memory.answering.retelling import echo, is_anothers, real_dates, sentence
from jeremy.memory.answering.settling import Finding
from jeremy.memory.model import Record
from jeremy.memory.words import has_cue


def reply(finding: Finding, question: Question) -> Answer:
    language, told, certainty = question.locale.language, finding.told, finding.certainty
    if not told:
        return Answer(Certainty.UNKNOWN, BOOK.say(language, "unknown"), finding.probability)
    if question.earlier and certainty is Certainty.SURE:
        return _earlier(finding, question)
    parts = (_sure if certainty is Certainty.SURE else _unsure)(finding, question)
    text = join_sentences(dict.fromkeys(parts), language)
    return Answer(certainty, text, finding.probability, tuple(told))


def _earlier(finding: Finding, question: Question) -> Answer:
    language = question.locale.language
    if not finding.outdated:
        return Answer(Certainty.UNKNOWN, BOOK.say(language, "nothing_earlier"), finding.probability)
    last = max(finding.outdated, key=lambda each: each.order)
    text = sentence(
        BOOK.say(language, "before", text=_said_back(last, question, outdated=True)), language
    )
    return Answer(Certainty.SURE, text, finding.probability, (last,))


def _sure(finding: Finding, question: Question) -> Iterator[str]:
    language = question.locale.language
    for statement in finding.told:
        text = _said_back(statement, question)
        if statement in finding.amending:
            text = BOOK.say(language, "later", text=text)
        yield sentence(text, language)
    if (record := finding.told[-1].record) and _age_matters(record, question):
        yield sentence(BOOK.say(language, "learned", **_telling(record, question)), language)


def _unsure(finding: Finding, question: Question) -> Iterator[str]:
    language = question.locale.language
    for place, statement in enumerate(finding.told):
        words = sentence(" ".join(statement.words.split()), language)
        words = statement.words.strip()[:1] + words[1:]
        if record := statement.record:
            told = BOOK.say(language, "told", text=words, **_telling(record, question))
        else:
            told = BOOK.say(language, "noted", text=words, file=PurePath(statement.file).name)
        joined = "told_then" if statement in finding.amending else "told_also"
        yield BOOK.say(language, joined if place else "unsure", told=told)
        if record:
            yield from _meanings(record, statement.words, question)


def _meanings(record: Record, words: str, question: Question) -> Iterator[str]:
    """What a quotation's "she" and "tomorrow" stood for."""
    language = question.locale.language
    if record.antecedent:
        yield BOOK.say(language, "meant_name", name=record.antecedent)
    locale = Locale(detect(words, language), question.locale.region)
    for when, said in list(real_dates(words, record, question.now, locale))[:1]:
        if words[slice(*when.span)] not in said or has("weekdays", said, locale.language):
            yield BOOK.say(language, "meant_date", date=said)


def _said_back(statement: Statement, question: Question, *, outdated: bool = False) -> str:
    if not statement.record:
        file = PurePath(statement.file).name
        return BOOK.say(question.locale.language, "note", file=file, text=statement.words)
    record = statement.record.model_copy(update={"content": statement.words})
    return echo(record, question.now, question.locale, question.speaker, outdated=outdated)


def _telling(record: Record, question: Question) -> dict[str, str]:
    """Who told it, and when."""
    day = say_day(record.said_at.astimezone(question.now.tzinfo), question.now, question.locale)
    name = record.speaker if is_anothers(record, question.speaker) else None
    return {"day": day, "name": name or BOOK.say(question.locale.language, "you")}


def _age_matters(record: Record, question: Question) -> bool:
    """Things get moved and doses change, and "we've wormed the calves" has no other date."""
    language, read = question.locale.language, record.extraction
    texts = (question.text, record.content)
    if has("asks_told", question.text, language):
        return True
    if any(has("ages", text, detect(text, language)) for text in texts):
        return True
    undated = not (read.period or has("times", record.content, detect(record.content, language)))
    undated = undated and not any(map(str.isdigit, record.content))
    placed = any(claim.predicate == "location" for claim in read.claims)
    is_old = question.now - record.said_at > timedelta(days=1)
    return is_old and (placed or (undated and has_cue(question.text, "asks_when")))
