"""What the model is told of the conversation so far: five turns, and a summary of the rest."""

from collections.abc import Iterable

from jeremy.agent.audience import Audience
from jeremy.core.turn import Exchange, Turn
from jeremy.memory.words import terms

RECENT_TURNS = 5
_SUMMARY_CHARS = 200
_EARLIER_CHARS = 90


def clip(text: str, limit: int) -> str:
    """One line of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def _audible(turn: Turn) -> list[Exchange]:
    audience, exchanges = Audience.of(turn), turn.conversation.exchanges
    return [e for e in exchanges if e.heard and e.reply.text and audience.may_have(e.origin)]


def mark_used(exchanges: Iterable[Exchange], turn: Turn) -> None:
    """The model may repeat anything in its prompt, so its reply has the prompt's origins."""
    for exchange in exchanges:
        turn.trace.told |= exchange.origin


def recent(turn: Turn) -> list[Exchange]:
    return _audible(turn)[-RECENT_TURNS:]


def summary(turn: Turn) -> list[Exchange]:
    """The earlier turns that bear most on this one, and then the latest, oldest first.

    They are the user's own words: a summary that a small model wrote would hold things never said.
    """
    earlier = list({each.heard: each for each in _audible(turn)[:-RECENT_TURNS]}.values())
    asked = {term for term in terms(turn.text) if not term.isdigit()}
    order = sorted(
        range(len(earlier)),
        key=lambda at: (len(asked.intersection(terms(earlier[at].heard))), at),
        reverse=True,
    )
    chosen, room = [], _SUMMARY_CHARS
    for at in order:
        if (room := room - len(gist(earlier[at]))) < 0:
            break
        chosen.append(at)
    return [earlier[at] for at in sorted(chosen)]


def gist(exchange: Exchange) -> str:
    return clip(exchange.heard, _EARLIER_CHARS)
