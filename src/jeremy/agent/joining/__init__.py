"""A command to a device with a condition, or with another skill's request."""

from jeremy.agent.joining.conditional import Conditional
from jeremy.agent.joining.mixed import with_another_request
from jeremy.core.plan import Plan
from jeremy.core.ports import Runner
from jeremy.core.skill import Rank, Skill
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Words
from jeremy.home.names import Names
from jeremy.language.lexicon import words_of
from jeremy.skills.control.skill import Control
from jeremy.understanding.exact.devices.parser import MOST_WORDS, DevicePhrases
from jeremy.understanding.exact.devices.sentence import pieces


class JoinedCommands(Skill):
    rank = Rank.CONTROL

    def __init__(self, names: Names, control: Control, runner: Runner) -> None:
        self._names, self._control, self._runner = names, control, runner
        self._phrases = DevicePhrases(names)

    async def match(self, turn: Turn) -> Plan | None:
        words = words_of(turn.text)
        if len(words) > MOST_WORDS:
            return None
        for start, end, joint in pieces(words, self._names.index):
            if joint in ("if", "unless"):
                conditional = Conditional(self._names, turn, self._exactly)
                return conditional.plan(start, end, negated=joint == "unless")
        return await with_another_request(turn, self._names, self._exactly, self._runner)

    def _exactly(self, words: Words, turn: Turn) -> Plan | None:
        intent = self._phrases.intent(words, turn)
        return self._control.plan_changes(intent, turn) if intent else None
