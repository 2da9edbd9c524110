"""Commands in a row share words: "close the kitchen and office windows"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from jeremy.home.changes.order import Command, Words
from jeremy.home.changes.phrases import listed
from jeremy.home.names.index import Index
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read_words
from jeremy.language.lexicon import words_of


def completed(commands: Sequence[Command], index: Index) -> Iterator[Command]:
    """Lends a deed, a noun or a room to the commands that share their neighbour's."""
    for place, command in enumerate(commands):
        before, after = commands[:place][::-1], commands[place + 1 :]
        orders = command.readings
        if not command.order.has_deed():
            # In "turn the lamp and the fan off", the deed comes last.
            lenders = (*after, *before) if command.order.led or not before else (*before, *after)
            if lender := next((each for each in lenders if each.order.has_deed()), None):
                orders = tuple(lender.order.done_to(order) for order in orders)
                command = replace(command, exceptions=command.exceptions or lender.exceptions)
        if series := _shared_series(command, before):
            orders = (replace(orders[0], target=(*series, *orders[0].target)),)
        elif noun := _shared_noun(command, (*after[:2], *before[:2])):
            orders = (replace(orders[0], target=(*orders[0].target, noun)), *orders)
        elif room := _shared_room(commands[place], before[:1], after[:2], index):
            orders = (replace(orders[0], target=(*room, *orders[0].target)), *orders)
        yield replace(command, readings=orders, name=command.order.target)


def _shared_series(command: Command, before: Sequence[Command]) -> Words:
    """The "spots" of "spots 1 and 2"."""
    terms = read_words(command.order.target).terms
    for other in before if len(terms) == 1 and terms[0].isdigit() else ():
        *series, last = read_words(other.order.target).terms or ("",)
        if series and last.isdigit():
            return tuple(series)
    return ()


def _shared_noun(command: Command, neighbours: Sequence[Command]) -> str | None:
    """The "windows" of "the kitchen and office windows"."""
    terms = read_words(command.order.target).terms
    if not terms or any(term in KINDS for term in terms):
        return None
    for other in neighbours:
        if command.order.has_deed() and other.order.has_deed():
            continue
        phrase = read_words(other.order.target)
        if nouns := [term for term in phrase.terms if term in KINDS]:
            return nouns[-1] + "s" * ("plural" in phrase.flags and nouns[-1] != "switch")
    return None


def _shared_room(
    command: Command, before: Sequence[Command], after: Sequence[Command], index: Index
) -> Words:
    """The room of "the light and the fan in the hall", or of "the hall light and fan"."""
    phrase = read_words(command.order.target)
    if len(phrase.terms) != 1 or phrase.terms[0] not in KINDS or phrase.flags - {"plural", "all"}:
        return ()
    is_bare = not command.order.has_deed() and command.order.target[0] not in listed("articles")
    for other in (*after, *before):
        if command.order.has_deed() and other.order.has_deed():
            continue
        terms = read_words(other.order.target).terms
        for start, end, found in index.places.scan(terms):
            reaches = start > 0 and end == len(terms) if other in after else is_bare
            if found and reaches:
                return words_of(found[0].name)
    return ()
