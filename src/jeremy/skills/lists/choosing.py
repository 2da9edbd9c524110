"""Which of the home's lists some words mean."""

from jeremy.core.turn import Turn
from jeremy.home.model import Entity, Home, of_domain
from jeremy.home.wording import Wording
from jeremy.language.phrasebook import LANGUAGES
from jeremy.language.search import holds, keywords
from jeremy.skills.lists.intents import ListSort
from jeremy.skills.lists.items import BOOK, listed_words


def choose_lists(home: Home, name: str, sort: ListSort | None, turn: Turn) -> list[Entity]:
    """Those that fit best. With nothing to go by, the one just spoken of, or else all."""
    lists, spoken = of_domain(home, "todo"), spoken_of(home, turn)
    if name_words(name):
        lists = _named(lists, name)
    elif sort:
        lists = of_sort(lists, sort)
    return [each for each in lists if each in spoken] or lists


def spoken_of(home: Home, turn: Turn) -> list[Entity]:
    """The list that "it" means."""
    return [each for each in of_domain(home, "todo") if each.id in turn.conversation.entities]


def name_words(name: str) -> tuple[str, ...]:
    """The words that tell it from other lists, and its sort. "My list" has neither."""
    words = keywords(name, ignoring=(*listed_words("any_list"), *_all_sort_words()))
    return (*words, *_sorts_in(name))


def of_sort(lists: list[Entity], sort: ListSort) -> list[Entity]:
    """A list whose name doesn't tell its sort may hold tasks."""
    fitting = [each for each in lists if sort in _sorts_in(_names(each))]
    unsorted = [each for each in lists if not _sorts_in(_names(each))]
    return fitting or (unsorted if sort is ListSort.TASKS else [])


def say_missing(home: Home, name: str, language: str) -> str:
    if problem := home.problem():
        return Wording(home, language).say(problem)
    return BOOK.say(language, "no_such" if of_domain(home, "todo") else "no_lists", name=name)


def _named(lists: list[Entity], name: str) -> list[Entity]:
    said = keywords(name, ignoring=listed_words("any_list"))
    if spelled := [each for each in lists if holds(_names(each), said)]:
        whole = [each for each in spelled if name_words(each.name) == name_words(name)]
        return whole or spelled
    # "My work tasks" are those of Work, even if another list is called Tasks.
    if own := keywords(name, ignoring=(*listed_words("any_list"), *_all_sort_words())):
        return [each for each in lists if holds(_names(each), own)]
    return of_sort(lists, _sorts_in(name)[0])


def _names(entity: Entity) -> str:
    return " ".join((entity.name, *entity.aliases))


def _sort_words(sort: ListSort) -> list[str]:
    return [word for language in LANGUAGES for word in BOOK.data(language)["sorts"][sort]]


def _all_sort_words() -> list[str]:
    return [word for sort in ListSort for word in _sort_words(sort)]


def _sorts_in(name: str) -> list[ListSort]:
    return [sort for sort in ListSort if any(holds(name, [word]) for word in _sort_words(sort))]
