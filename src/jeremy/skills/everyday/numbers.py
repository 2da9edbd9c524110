"""Sums, and numbers left to chance."""

import math
import random
from dataclasses import dataclass

from jeremy.core.intent import Intent, Said
from jeremy.core.plan import Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.language.numbers import find_numbers, write_number
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.sums import work_out
from jeremy.language.text import join_items

BOOK = Phrasebook("everyday")
_FAULTS: dict[type[Exception], str] = {ZeroDivisionError: "by_zero", OverflowError: "too_big"}
_MOST_DICE, _MOST_SIDES = 10, 1000


@dataclass(frozen=True)
class Calculate(Intent):
    topic = "everyday"
    sum: str = ""
    said: Said = Said()


@dataclass(frozen=True)
class FlipCoin(Intent):
    topic = "everyday"


@dataclass(frozen=True)
class RollDice(Intent):
    topic = "everyday"
    count: int | None = None
    sides: int | None = None


@dataclass(frozen=True)
class PickNumber(Intent):
    topic = "everyday"
    low: int | None = None
    high: int | None = None


class Sums(Skill):
    intents = (Calculate,)

    async def plan(self, intent: Calculate, turn: Turn) -> Plan | None:
        language = turn.language
        # Part of a sum has another answer than the whole.
        if _count_numbers(intent.said.words, language) > _count_numbers(intent.sum, language):
            return None
        try:
            value = work_out(intent.sum, language)
        except (ArithmeticError, ValueError) as error:
            fault = _FAULTS.get(type(error), "no_answer")
            return Plan(reply=BOOK.say(language, fault), declined=True)
        if value is None:
            return None
        return Plan(reply=BOOK.say(language, "sum", value=rounded(value, language, 4)))


class Chance(Skill):
    intents = (FlipCoin, RollDice, PickNumber)

    async def plan(self, intent: FlipCoin | RollDice | PickNumber, turn: Turn) -> Plan:
        language = turn.language
        if isinstance(intent, FlipCoin):
            return Plan(reply=BOOK.say(language, random.choice(("heads", "tails"))))
        if isinstance(intent, PickNumber):
            low = 1 if intent.low is None else intent.low
            high = low + 99 if intent.high is None else intent.high
            number = random.randint(min(low, high), max(low, high))
            return Plan(reply=BOOK.say(language, "picked", number=number))
        count = 1 if intent.count is None else intent.count
        sides = 6 if intent.sides is None else intent.sides
        if not (1 <= count <= _MOST_DICE and 2 <= sides <= _MOST_SIDES):
            reply = BOOK.say(language, "no_such_dice", most=_MOST_DICE, sides=_MOST_SIDES)
            return Plan(reply=reply, declined=True)
        rolls = [random.randint(1, sides) for _ in range(count)]
        numbers = join_items(map(str, rolls), language)
        key = "rolled" if count == 1 else "rolled_several"
        return Plan(reply=BOOK.say(language, key, numbers=numbers, total=sum(rolls)))


def rounded(value: float, language: str, figures: int) -> str:
    """To two decimals, or more to show `figures` digits. It says so if that isn't exact."""
    size = math.floor(math.log10(abs(value))) + 1 if value else 1
    written = write_number(value, max(2, figures - size))
    exact = math.isclose(float(written), value, rel_tol=1e-12)
    return written if exact else BOOK.say(language, "about", value=written)


def _count_numbers(words: str, language: str) -> int:
    """Without the "one" of "this one" and the 一 of 算一下."""
    return sum(number.value != 1 for number in find_numbers(words, language))
