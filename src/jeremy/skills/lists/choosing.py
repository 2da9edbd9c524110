"""Which of the home's lists some words mean."""

from jeremy.core.turn import Turn
from jeremy.home.model import Entity, Home, of_domain
from jeremy.language.keywords import keywords, mentions
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.tokens import Token, Tokens, scan, vocabulary
from jeremy.skills.questions.asking import name_table


def read_tokens(text: str, home: Home, language: str) -> Tokens:
    return scan(text, name_table(of_domain(home, "todo")), vocabulary("lists", language))


def spoken_of(home: Home, turn: Turn) -> list[Entity]:
    """The list that "it" means."""
    return [each for each in of_domain(home, "todo") if each.id in turn.conversation.entities]


def sorts_of(entity: Entity) -> tuple[str, ...]:
    """ "shopping" or "tasks", if a name of the list says so."""
    tables = [vocabulary("lists", language) for language in LANGUAGES]
    return scan(" ".join((entity.name, *entity.aliases)), *tables).values("sort")


def choose(tokens: Tokens, home: Home) -> tuple[list[Entity], Tokens]:
    """The lists that fit best, and the unknown words that are no part of their names."""
    lists, rest = of_domain(home, "todo"), tokens.only("unknown")
    ids = tokens.values("entity")
    hits = {each.id: _naming(each, rest) for each in lists}
    most = max(map(len, hits.values()), default=0)
    if most and tokens.has("list", "sort", "entity"):
        # "My work tasks" are those of Work, even if another list is called Tasks.
        lists = [each for each in lists if len(hits[each.id]) == most]
        words = (word for word in keywords(rest) if word not in hits[lists[0].id])
        return lists, Tokens(tuple(Token((word,)) for word in words))
    if ids:
        return [each for each in lists if each.id in ids], rest
    if sort := tokens.first("sort"):
        fitting = [each for each in lists if sort in sorts_of(each)]
        literal = keywords(tokens.only("sort"))[0]
        spelled = [each for each in fitting if mentions(each.name, literal, loosely=False)]
        others = [each for each in lists if sort == "tasks" and not sorts_of(each)]
        lists = spelled or fitting or others
    return lists, rest


def _naming(entity: Entity, words: Tokens) -> list[str]:
    names = " ".join((entity.name, *entity.aliases))
    return [word for word in keywords(words) if mentions(names, word, loosely=False)]
