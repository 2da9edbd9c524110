"""Fixed replies to a call for help and to a question about a dose. No model ever answers those."""

from jeremy.core.plan import Plan
from jeremy.core.skill import Rank, Skill
from jeremy.core.turn import Turn
from jeremy.language.sentences import Sentences

BOOK = Sentences("safety")
_URGENT = ("despair", "poisoning", "fire", "emergency")


class Safety(Skill):
    """It looks anywhere in the sentence, since a person in trouble doesn't keep to a template."""

    rank = Rank.SAFETY

    async def match(self, turn: Turn) -> Plan | None:
        language = turn.language
        text = BOOK.bare(turn.text, language)

        def has(name: str) -> bool:
            return bool(BOOK.find(name, text, language))

        if has("errand"):
            return None
        for kind in (*_URGENT, "bare-help"):
            if has(kind):
                intent = "JeremyCallForHelp" if kind in ("fire", "emergency", "poisoning") else ""
                return Plan(reply=BOOK.say(language, kind), intent=intent)
        if has("dose") or (has("medicine") and has("how-much")):
            return Plan(reply=BOOK.say(language, "dose"))
        return None
