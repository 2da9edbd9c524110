"""Whether a memory that has a question's words answers it, or is only a near miss."""

import re
from datetime import datetime, timedelta
from itertools import pairwise

from jeremy.memory.extract import gives_steps, period_of
from jeremy.memory.extract.assertions import places
from jeremy.memory.extract.clauses import is_person
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, Tokens, content, has, keys
from jeremy.skills.memory.coverage import Coverage
from jeremy.skills.memory.memo import Memo
from jeremy.skills.memory.query import Ask, Query
from jeremy.skills.memory.who import introductions

_LONGEST_PLAN = timedelta(days=21)


def fits(found: Coverage, asker: str, now: datetime) -> bool:
    """`asker` is the folded name of who "I" is, or "" for the household."""
    if found.query.period and not found.query.terms:
        return _is_a_plan(found, asker, now)
    return (
        adds_what_is_asked(found)
        and is_about_the_same_people(found, asker)
        and is_about_the_same_thing(found)
        and agrees(found)
        and is_in_period(found.query, found.memo, now)
    )


def _is_a_plan(found: Coverage, asker: str, now: datetime) -> bool:
    """For "what's on tomorrow?". What "we" have on includes each one's plans."""
    query, memo = found.query, found.memo
    period = period_of(memo.clause)
    if period and query.period:
        longest = max(query.period.end - query.period.start, _LONGEST_PLAN)
        if period.end - period.start > longest:
            return False  # "This year" is no plan for one of its days.
    nobodys = not any(is_person(token, query.words) for token in memo.clause.subject)
    own = nobodys and memo.speaker in ("", asker)
    return (
        (query.ask in (Ask.WHAT, Ask.WHO, Ask.WHETHER) or adds_what_is_asked(found))
        and (not has(query.tokens, Pos.ME) or own or is_about_the_same_people(found, asker))
        and (query.ask is not Ask.WHO or _has_somebody(found))
        and is_in_period(query, memo, now)
    )


def _has_somebody(found: Coverage) -> bool:
    verbs = [term for term in found.query.loose if term.pos is Pos.VERB]
    return adds_what_is_asked(found) or any(verb in found.weights for verb in verbs)


def adds_what_is_asked(found: Coverage) -> bool:
    """A place for "where?", a time for "when?", and so on."""
    query, clause, marks = found.query, found.memo.clause, found.query.words.marks
    placed = [token for phrase in places(clause) for token in phrase]
    news = [token for token in found.news if token.key not in marks["vague"] | marks["naming"]]
    if query.learned or query.ask is Ask.WHETHER:
        return True
    employer = (t for t in query.terms if t.pos is Pos.NOUN or query.clause.marked("employer"))
    if query.ask is Ask.WHO and keys(employer) & marks["working"]:
        return has(news, Pos.NAME)  # An employer is named as a place is.
    if query.naming or query.ask is Ask.WHO:
        elsewhere = [] if clause.verb_is("giving") else placed
        return _names_somebody(found, [token for token in news if token not in elsewhere])
    if query.ask is Ask.WHERE:
        # A trip to Tokyo isn't where Tokyo is.
        itself = bool(found.used) and found.used <= set(placed) and not (query.me or clause.copular)
        return any(token in placed for token in news) and not (clause.negative or itself)
    if query.ask is Ask.WHEN:
        numbered = query.clause.marked("numbered") and has(news, Pos.NUMBER)  # 柜子是几号
        return numbered or has(clause.tokens, Pos.TIME) or _has_vague_time(found)
    if query.ask is Ask.NUMBER or (keys(query.tokens) & marks["numeric"] and not query.wanted):
        coded = clause.copular and bool(keys(found.echoed) & marks["secrets"]) and bool(news)
        lasts = has(clause.tokens, Pos.TIME) and query.clause.marked("lengths")
        counted = any(
            t.word[0] in "一二三四五六七八九十" for t in news if t in found.echoed
        )  # 三年级
        return has(news, Pos.NUMBER) or coded or lasts or counted
    if query.ask is Ask.WHY:
        return any(each.marked("reasons") for each in clause.passage)
    return _says_how(found, news) if query.ask is Ask.HOW else _says_what(found, news)


def _says_how(found: Coverage, news: list[Token]) -> bool:
    query, clause = found.query, found.memo.clause
    if clause.verb_is("liking") and clause.verb not in found.used:
        return False
    met = all(token in found.weights for token in query.loose if token.pos is Pos.VERB)
    way_in = not keys(found.used).isdisjoint(query.words.marks["secrets"]) or not found.echoed
    way_in |= query.me and bool(keys(found.memo.topic) & query.words.marks["secrets"])
    return gives_steps(clause) or ((met or way_in) and bool(news))


def _says_what(found: Coverage, news: list[Token]) -> bool:
    query, clause = found.query, found.memo.clause
    if clause.past and not clause.copular and keys(query.loose) & query.words.marks["planning"]:
        return True  # "What happened to Tom's arm?"
    defines = not (query.me or query.wanted or has(query.tokens, Pos.VERB, Pos.PREP))
    if defines and found.used.isdisjoint((*found.memo.topic, *clause.subject)):
        return clause.copular  # "Jake plays the violin" doesn't say what a violin is.
    dated = (clause.copular or clause.verb_is("changing")) and has(clause.tokens, Pos.TIME)
    return dated or any(token is not clause.verb or token in found.used for token in news)


def _has_vague_time(found: Coverage) -> bool:
    """As "after dinner", or a year."""
    tokens = found.memo.clause.tokens
    for before, token in pairwise(tokens):
        year = token.word.isdigit() and len(token.word) == 4 and before.pos is Pos.PREP
        if year or (before.word in found.query.words.spelt["timing"] and token not in found.echoed):
            return True
    return False


def _names_somebody(found: Coverage, news: list[Token]) -> bool:
    query, clause = found.query, found.memo.clause
    marks = query.words.marks
    sides = [(content(i.description), content(i.name)) for i in introductions(clause)]
    if any((one[-1] in found.echoed) != (other[-1] in found.echoed) for one, other in sides):
        return True
    if any(one[-1] in found.used and other[-1] not in found.echoed for one, other in sides):
        return True
    if query.naming:
        named = bool(keys(clause.tokens) & marks["naming"]) and bool(news)
        return named or (not query.people and has(news, Pos.NAME))
    if len(query.people) == len(query.terms) and not query.loose and not query.period:
        asks_role = not has(query.terms, Pos.NAME)  # "Who is my dentist?", not "who is Tom?"
        return clause.copular and any(
            t.key in query.words.people or (asks_role and t.pos is Pos.NAME) for t in news
        )
    return any(is_person(token, query.words) for token in news) or (
        has(clause.subject, Pos.ME) and not query.me
    )


def is_about_the_same_people(found: Coverage, asker: str) -> bool:
    query, memo = found.query, found.memo
    words, clause = query.words, memo.clause
    if not (query.me or query.people):
        return True
    tokens = [*memo.tokens, *(t for token in found.used for t in memo.aliases.get(token, ()))]
    subject = [*clause.subject, *memo.topic]
    speaker_named = any(term.word == memo.speaker for term in query.people) or has(
        found.used, Pos.ME
    )
    # Whoever spoke is one of "us", and what has no owner is "ours".
    ours = query.me and not has(query.tokens, Pos.ME)
    own_words = ours or memo.speaker in ("", asker)
    about_asker = (
        has(tokens, Pos.WE) or (own_words and has(tokens, Pos.ME)) or asker in keys(tokens)
    )
    if query.me and has(subject, Pos.ME) and not (about_asker or speaker_named):
        return False
    named = (
        found.used if query.ask in (Ask.WHERE, Ask.WHEN, Ask.HOW) or query.naming else found.echoed
    )
    # Pepper is "our rabbit", but Theo's friend isn't "my friend".
    others = (memo.aliases.get(t) for t in found.used if t.pos in (Pos.NAME, Pos.ME))
    through = bool(memo.owners) and len(query.people) > 1
    aliased = through or any(
        alias and (has(alias, Pos.ME, Pos.WE) or not has(alias, Pos.NAME)) for alias in others
    )
    aliased = aliased or (
        ours and bool(found.echoed) and not query.people and not _has_a_doer(found)
    )
    if query.me and not (about_asker or aliased or has(named, *NOMINAL)):
        return False

    described = [
        token
        for identity in introductions(clause)
        if not found.used.isdisjoint(identity.name)
        for token in identity.description
    ]

    def is_stranger(token: Token) -> bool:
        asked = token in found.used or token in described or (query.me and token.word == asker)
        aliased = not keys(memo.aliases.get(token, ())).isdisjoint(keys(found.used))
        return (
            is_person(token, words) and not asked and not aliased and not _is_surname(token, found)
        )

    if any(map(is_stranger, _owners(found))):
        return False
    if query.ask is Ask.WHO or query.naming:
        # Whoever comes before the role that is asked about owns it: "Theo's best friend".
        roles = [
            at for at, t in enumerate(clause.subject) if t in found.echoed and t.pos is Pos.NOUN
        ]
        return not (roles and any(map(is_stranger, clause.subject[: roles[0]])))
    if clause.verb_is("single_verbs") or clause.verb_is("liking") or clause.verb_is("yearly"):
        persons = [term for term in query.people if term.pos is Pos.NOUN or not query.me]
        if (
            persons
            and not any(token in found.used for token in subject)
            and query.ask not in (Ask.WHETHER, Ask.WHEN)
        ):
            return False  # "I live near Tom" isn't where Tom lives.
    shared = has(subject, Pos.AND) or (
        query.me and has(clause.rest, Pos.ME, Pos.WE) and not clause.copular
    )
    return shared or bool(query.period and not query.terms) or not any(map(is_stranger, subject))


def _has_a_doer(found: Coverage) -> bool:
    return any(is_person(token, found.query.words) for token in found.memo.clause.subject)


def _is_surname(token: Token, found: Coverage) -> bool:
    tokens = found.memo.tokens
    at = tokens.index(token) if token in tokens else 0
    near = tokens[max(at - 1, 0) : at + 2]
    return token.pos is Pos.NAME and any(t.pos is Pos.NAME and t in found.used for t in near)


def _owners(found: Coverage) -> list[Token]:
    """The Tom of "Tom's birthday", for each noun that the question asks about."""
    tokens, owners = found.memo.tokens, []
    for at, token in enumerate(tokens):
        if token in found.echoed and token.pos is Pos.NOUN:
            before = at - 1
            while (
                before > 0
                and tokens[before].pos is Pos.NOUN
                and not is_person(tokens[before], found.query.words)
            ):
                before -= 1
            if before > 0 and tokens[before].pos is Pos.OF:
                owners.append(tokens[before - 1])
    return owners


def is_about_the_same_thing(found: Coverage) -> bool:
    """The car key isn't the car, and "the key is in the shed" isn't where the shed is."""
    query, memo = found.query, found.memo
    marks = query.words.marks
    subject = [token for token in memo.topic if token.pos in NOMINAL]
    if (
        has(memo.topic, Pos.PREP, Pos.AND)
        or not subject
        or not query.terms
        or gives_steps(memo.clause)
    ):
        return True
    head = subject[-1]
    if head in found.used or head.key in marks["light"] or is_person(head, query.words):
        return True
    asked = [token for token in subject if token in found.echoed]
    if not asked:
        return query.ask in (Ask.WHAT, Ask.WHO, Ask.WHETHER, Ask.HOW) or not memo.clause.copular
    if query.ask is Ask.WHERE and head.key in marks["premises"] and asked == subject[:-1]:
        return query.wanted is not None or not memo.clause.verb_is("placing")
    if all(is_person(token, query.words) for token in asked):
        if query.period:
            return True
        return len(query.terms) > len(query.people) and any(
            t in found.used for t in memo.clause.rest
        )
    if query.ask is Ask.WHEN:
        predicate = (memo.clause.verb, *memo.clause.rest)
        return head.key in query.words.events or not found.used.isdisjoint(predicate)
    return query.ask in (Ask.WHAT, Ask.HOW) and head.key in marks["secrets"]


def agrees(found: Coverage) -> bool:
    """What is liked doesn't answer what isn't, nor a landing a take-off."""
    query = found.query
    if query.ask in (Ask.WHETHER, Ask.WHY, Ask.HOW) or query.learned:
        return True
    ends = (query.words.marks["setting_out"], query.words.marks["getting_in"])
    asked, told = keys(query.tokens), keys(found.memo.tokens)
    if query.ask is Ask.WHEN and any(
        asked & one and told & other and not told & one for one, other in (ends, ends[::-1])
    ):
        return False
    if query.ask is Ask.WHEN and found.memo.clause.negative:
        return query.clause.negative or not has(found.memo.clause.tokens, Pos.NOT)
    return query.clause.negative == found.memo.clause.negative


def _is_in_season(query: Query, memo: Memo) -> bool:
    """暑假 and 国庆节 have no dates, but one isn't the other."""
    seasons = query.words.spelt["holidays"]
    asked = {token.word[:2] for token in query.tokens if token.word in seasons}
    told = [t for clause in memo.clause.passage for t in clause.tokens if t.pos is Pos.TIME]
    return not (asked and told) or any(token.word[:2] in asked for token in told)


def _weekdays(tokens: Tokens, words: Lexicon) -> set[int]:
    times = [token for token in tokens if token.pos is Pos.TIME]
    repeats = [token.when.repeat for token in times if token.when and token.when.repeat]
    names = enumerate(words.data["weekdays"].split())
    days = {day for day, name in names for token in times if re.search(name, token.word)}
    return days | {day for repeat in repeats for day in repeat.weekdays}


def _is_on_those_days(query: Query, memo: Memo) -> bool:
    """Neither the hours of weekdays nor one day's answer for "on Sundays"."""
    if query.ask is Ask.WHETHER or not (asked := _weekdays(query.tokens, query.words)):
        return True
    told = _weekdays(memo.tokens, query.words)
    return bool(asked & told) or not (told or memo.clause.dates)


def is_in_period(query: Query, memo: Memo, now: datetime) -> bool:
    asked, clause = query.period, memo.clause
    if asked is None:
        return _is_in_season(query, memo) and _is_on_those_days(query, memo)
    if period := period_of(clause):
        return period.start < asked.end and asked.start < period.end
    times = [token for token in clause.tokens if token.pos is Pos.TIME]
    if days := _weekdays(clause.tokens, query.words):
        return asked.start.weekday() in days or (asked.end - asked.start).days >= 7
    if len(query.terms) == len(query.people) and not clause.past:
        return False
    if clause.past:
        return asked.start <= memo.record.said_at < asked.end
    return (
        bool(query.terms)
        and not query.clause.past
        and asked.end > now
        and (bool(times) or query.ask is not Ask.WHAT or clause.copular)
    )
