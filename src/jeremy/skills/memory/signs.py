"""Turns of phrase that show whether a clause will matter later, whatever its parts of speech."""

from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import content, has, keys
from jeremy.skills.memory.speech import shows


def lasts(clause: Clause) -> bool:
    """A hope, a trait, a habit or an arrangement. These look like requests or remarks."""
    if shows("opening-hours", clause):
        return has(clause.tokens, Pos.TIME) and not has(clause.tokens, Pos.YOU)
    if keys(clause.tokens) & clause.words.marks["devices"] or clause.marked("suggesting"):
        return False
    if _is_a_habit(clause):
        return True
    if has(clause.tokens, Pos.YOU) or clause.marked("momentary"):
        return False
    if shows("upsetting", clause) and any(clause.words.kinds_of(t.key) for t in clause.subject):
        return True
    if shows("arranged", clause) or _is_an_outing(clause):
        return True
    return _is_of_somebody(clause) and (
        _is_a_hope(clause) or shows("trait", clause) or _is_an_occupation(clause)
    )


def passes(clause: Clause) -> bool:
    """Where the speaker is just now, or words meant for somebody else in the room."""
    return shows("whereabouts", clause) or shows("in-passing", clause) or _bids_somebody(clause)


def is_about_the_weather(clause: Clause) -> bool:
    """Not of a snow shovel, of who fears thunder, or of how much rain fell."""
    tokens, weather = clause.tokens, clause.words.marks["weather"]
    heads = [t for at, t in enumerate(tokens) if t.key in weather and not _modifies(clause, at)]
    measured = clause.past and has(tokens, Pos.NUMBER) and bool(clause.dates)
    somebodys = any(is_person(token, clause.words) for token in clause.subject)
    return bool(heads) and not (measured or somebodys)


def _modifies(clause: Clause, at: int) -> bool:
    after = clause.tokens[at + 1 : at + 2]
    compound = has(after, Pos.NOUN) and not keys(after) & clause.words.marks["passing"]
    return compound and clause.verb is not None and bool(clause.subject)


def _is_of_somebody(clause: Clause) -> bool:
    opening = [token for token in clause.tokens if token.pos not in (Pos.FILLER, Pos.TIME)][:3]
    words = clause.words
    # A Chinese given name is only a word that no list has.
    unknown = [t for t in clause.subject if t.pos is Pos.NOUN and not words.lists(t.word)]
    named = words.language == "zh" and len(clause.subject) == 1 == len(unknown)
    return named or has(opening, Pos.ME, Pos.WE) or any(is_person(t, words) for t in opening)


def _is_a_hope(clause: Clause) -> bool:
    """ "I want a skateboard for my birthday" can't be granted now, as "I want music" can."""
    if shows("considering", clause):
        return True
    journey = shows("visiting", clause) and has(clause.rest, Pos.NAME)
    far_off = journey or shows("horizon", clause) or shows("ambition", clause)
    return far_off and shows("aspiring", clause) and not clause.marked("today")


def _is_a_habit(clause: Clause) -> bool:
    """As "the cellar floods when it rains" and 宝宝一听音乐就不哭了."""
    tokens = clause.tokens
    opens = (
        has(tokens[:1], Pos.DET, Pos.NAME, Pos.NOUN, Pos.ME, Pos.WE) and len(content(tokens)) > 1
    )
    if clause.words.language == "en":
        once = clause.past or clause.marked("coming") or clause.marked("conditional")
        opens = opens and bool(clause.subject) and not (once or clause.verb_is("wishes"))
        opens = opens and not (clause.verb_is("opining") and has(clause.subject, Pos.ME))
    return opens and shows("whenever", clause) and not clause.marked("momentary")


def _is_an_outing(clause: Clause) -> bool:
    """Chinese leaves out who: 国庆节回老家."""
    first = clause.tokens[0]
    dated = first.pos is Pos.TIME and (
        not first.when or first.when.dated or bool(first.when.repeat)
    )
    return dated and shows("outing", clause) and not is_about_the_weather(clause)


def _is_an_occupation(clause: Clause) -> bool:
    """In 我在城西的软件园上班 the place is read as part of the subject."""
    placed = has(clause.subject[1:], Pos.PREP) and len(content(clause.subject)) > 1
    return placed and clause.verb_is("lasting")


def _bids_somebody(clause: Clause) -> bool:
    """As "kids, come and eat"."""
    tokens = clause.passage[0].tokens
    comma = next((at for at, token in enumerate(tokens[:3]) if token.pos is Pos.COMMA), 0)
    called = comma > 0 and is_person(tokens[0], clause.words)
    return called and shows("bidding", clause, tokens[comma + 1 : comma + 2])
