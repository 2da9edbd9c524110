"""Questions back. Each waits for one answer, from one room, for a limited time."""

from dataclasses import replace
from datetime import timedelta

from jeremy.agent.pin import Pin
from jeremy.agent.words import WORDS, agreement, digits_in
from jeremy.core.clock import Clock
from jeremy.core.plan import Authority, Outcome, Plan, Question
from jeremy.core.request import Door
from jeremy.core.turn import Pending, Turn

ANSWER_WITHIN = timedelta(seconds=45)


class Dialogue:
    def __init__(self, clock: Clock, confirm: str, pin: Pin | None) -> None:
        self._clock = clock
        self.confirms = confirm != "off"
        self._wants_pin = confirm == "pin"
        self._pin = pin

    def waiting(self, turn: Turn) -> Pending | None:
        """The question that this turn could answer."""
        pending = turn.conversation.pending
        if pending is None or pending.place != turn.place:
            return None
        left_s = pending.expires.timestamp() - turn.now.timestamp()
        return pending if 0 <= left_s <= ANSWER_WITHIN.total_seconds() else None

    def is_secret(self, turn: Turn) -> bool:
        pending = turn.conversation.pending
        if pending and pending.secret and digits_in(turn.text):
            return True
        return self._pin is not None and self._pin.may_be_in(turn.text)

    def ask(self, question: Question, turn: Turn, *, secret: bool = False) -> Outcome:
        now = self._clock.now()
        expires = now.fromtimestamp(now.timestamp() + ANSWER_WITHIN.total_seconds(), now.tzinfo)
        turn.conversation.pending = Pending(question, turn.place, expires, secret)
        return Outcome(question.text, expects_answer=True)

    def offer(self, plan: Plan, turn: Turn) -> Outcome:
        return self.ask(_yes_or_no(plan.offer, _accepted(plan)), turn)

    def confirm(self, plan: Plan, what: str, turn: Turn) -> Outcome:
        """Hold a sensitive plan until this conversation confirms it."""
        confirmed = replace(_accepted(plan), confirmed=True)

        def refuse(key: str, **values: object) -> Outcome:
            turn.trace.refusal = key
            return Outcome(WORDS.say(turn.language, key, **values), declined=True)

        if turn.request.door is Door.SCHEDULE:
            return refuse("unattended", what=what)
        if not self._wants_pin:
            return self.ask(
                _yes_or_no(WORDS.say(turn.language, "confirm", what=what), confirmed), turn
            )
        if self._pin is None:
            return refuse("no_pin")
        if minutes := self._pin.locked_minutes(turn.now):
            return refuse("pin_locked", minutes=minutes)
        text = WORDS.say(turn.language, "say_pin", what=what)
        return self.ask(_pin_question(text, confirmed, self._pin), turn, secret=True)


def _accepted(plan: Plan) -> Plan:
    intent = "" if plan.fires_at_once else plan.intent
    return replace(plan, offer="", reply="", intent=intent, authority=Authority.ACCEPTED)


def _left(turn: Turn) -> Plan:
    return Plan(reply=WORDS.say(turn.language, "left"))


def _yes_or_no(text: str, plan: Plan) -> Question:
    async def answer(turn: Turn) -> Plan | None:
        agreed = agreement(turn.text)
        return None if agreed is None else plan if agreed else _left(turn)

    return Question(text, answer)


def _pin_question(text: str, plan: Plan, pin: Pin) -> Question:
    async def answer(turn: Turn) -> Plan | None:
        agreed = agreement(turn.text)
        if agreed is False:
            return _left(turn)
        if len(digits_in(turn.text)) >= 3 and pin.check(turn.text, turn.now):
            return plan
        if agreed or len(digits_in(turn.text)) >= 3:
            return Plan(reply=WORDS.say(turn.language, "wrong_pin"), declined=True)
        return None

    return Question(text, answer)
