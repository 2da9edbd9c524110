"""Planning one part of a longer request."""

from collections.abc import Sequence
from dataclasses import replace

from jeremy.core.plan import Plan
from jeremy.core.turn import Trace, Turn
from jeremy.language import mood
from jeremy.language.sentences import Sentences

BOOK = Sentences("later")


def about(turn: Turn, text: str, entities: Sequence[str] = ()) -> Turn:
    """A turn for planning part of a sentence, in which "it" can mean these entities."""
    conversation = replace(turn.conversation, last_intent=None)
    if entities:
        conversation = replace(conversation, entities=tuple(entities))
    return replace(turn, text=text, conversation=conversation, trace=Trace())


def touched(plan: Plan) -> list[str]:
    changes = (change for call in plan.calls for change in call.home_changes())
    return list(dict.fromkeys(change.entity_id for change in changes))


def is_asked(plan: Plan, turn: Turn) -> bool:
    """The gate's test of the words, for a plan that is about to become part of another."""
    wording = plan.wording or turn.text
    if plan.authority or not touched(plan):
        return True
    dropped = mood.qualifiers(wording, turn.language) - plan.honours
    return mood.is_command(wording, turn.language) and not dropped
