"""Hands Home Assistant the sentences that the user wrote there, and no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.intent import Intent, Stakes
from jeremy.core.plan import Authority, Call, Change, Plan, Result
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.client.sentences import CoreSentences, Recognized
from jeremy.home.model import Home
from jeremy.language.phrasebook import Phrasebook

_WORDS = Phrasebook("custom")
_TRIGGER_INTENT = "SentenceTrigger"
# What Home Assistant's own intents do, where it decides whether a change is sensitive.
_SERVICES = {
    ("HassTurnOn", "lock"): "lock",
    ("HassTurnOff", "lock"): "unlock",
    ("HassTurnOn", "cover"): "open_cover",
    ("HassTurnOff", "cover"): "close_cover",
}
_READING = ("HassGet", "HassClimateGet")


class Forward(Call):
    """Have Home Assistant carry out one of its user's sentences."""

    text: str
    language: str
    device_id: str | None
    changes: tuple[Change, ...]

    def home_changes(self) -> tuple[Change, ...]:
        return self.changes


@dataclass(frozen=True)
class CoreSentence(Intent):
    topic = "custom"
    stakes = Stakes.CHANGES
    text: str = ""
    found: Recognized | None = None


class Forwarding(Skill):
    intents = (CoreSentence,)

    def __init__(self, sentences: CoreSentences, home: Home) -> None:
        self._sentences = sentences
        self._home = home

    def tools(self) -> Sequence[Tool[Any]]:
        return (Tool("home_assistant_sentence", Forward, self._forward, Effect.WRITE, timeout_s=6),)

    async def plan(self, intent: CoreSentence, turn: Turn) -> Plan | None:
        if (found := intent.found) is None:
            return None
        # Nothing tells what an automation or a script will do, so a guest can't set one off.
        if turn.guest and not found.intent.startswith("Hass"):
            return Plan(reply=_WORDS.say(turn.language, "guest"), declined=True)
        call = Forward(
            text=intent.text,
            language=turn.language,
            device_id=turn.request.device_id,
            changes=_changes(found),
        )
        # The user has made these very words a command, whatever their mood.
        return Plan(
            (call,),
            intent=found.intent or _TRIGGER_INTENT,
            slots=found.slots,
            authority=Authority.OWN_SENTENCE,
        )

    async def _forward(self, call: Forward, turn: Turn) -> Result:
        sentence = call.text, call.language, call.device_id
        try:
            # If the user's sentence has gone since, Home Assistant would guess at its meaning.
            found = await self._sentences.recognize(*sentence)
            if found is None or _changes(found) != call.changes:
                return Result(_WORDS.say(turn.language, "gone"), ok=False)
            reply = await self._sentences.process(*sentence)
        except UnavailableError:
            return Result(_WORDS.say(turn.language, self._home.problem() or "unsure"), ok=False)
        if not reply.ok:
            return Result(_WORDS.say(turn.language, "failed"), ok=False)
        return Result(reply.text)


def _changes(found: Recognized) -> tuple[Change, ...]:
    """For the gate. A change that isn't known to secure a door counts as one that opens it."""
    if found.intent.startswith(_READING):
        return ()
    return tuple(
        Change(entity_id=id_, service=f"{domain}.{_SERVICES.get((found.intent, domain), 'change')}")
        for id_ in found.targets
        for domain in [id_.partition(".")[0]]
    )
