"""The one check on the way out: who may have some words, given their origin."""

from dataclasses import dataclass, replace

from jeremy.agent.words import WORDS
from jeremy.core.plan import Outcome
from jeremy.core.reply import Origin, Reply
from jeremy.core.request import Response
from jeremy.core.turn import Turn
from jeremy.memory.words import person_key


@dataclass(frozen=True)
class Audience:
    """Whoever the words would reach."""

    viewer: str | None = None  # The speaker whom a caller with the token has named.
    guests: bool = False

    @classmethod
    def of(cls, turn: Turn) -> "Audience":
        return cls(turn.viewer, turn.guest)

    def may_have(self, origin: Origin) -> bool:
        if origin.is_nobodys or (self.guests and origin.household):
            return False
        return origin.owners <= {person_key(self.viewer)}


# Home Assistant keeps a history, and whoever subscribes to the broker reads along.
_OUTSIDE = Audience(guests=True)


def release(reply: Reply, turn: Turn) -> Reply:
    """The reply itself if this turn's listeners may have it, and otherwise why they don't."""
    if not reply.text:
        return reply
    if not reply.origin.memories.isdisjoint(turn.trace.forgotten):
        reason = "just_forgotten"
    elif Audience.of(turn).may_have(reply.origin):
        return reply
    else:
        reason = "guest" if turn.guest else "private"
    turn.trace.refusal = reason
    return Reply(WORDS.say(turn.language, reason))


def for_announcing(outcome: Outcome, *, guests: bool) -> Outcome:
    """What the schedule did, without the words that a room mustn't hear."""
    room = Audience(guests=guests)
    results = (r if room.may_have(r.origin) else replace(r, text="") for r in outcome.results)
    heard = all(room.may_have(result.origin) for result in outcome.results)
    return replace(outcome, reply=outcome.reply if heard else "", results=tuple(results))


def for_publishing(response: Response) -> Response:
    """The turn as Home Assistant and the broker may know it."""
    if _OUTSIDE.may_have(response.origin) and not response.origin.memories:
        return response
    return replace(response, heard="", reply="", slots={})
