"""Reads commands to devices, and the fragments that follow them up."""

from collections.abc import Sequence
from dataclasses import replace

from jeremy.core.intent import Reading
from jeremy.core.plan import Qualifier
from jeremy.core.request import Route
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command, Order, Words
from jeremy.home.changes.phrases import listed, table
from jeremy.home.names import Names
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read_words
from jeremy.language import mood
from jeremy.language.lexicon import PUNCTUATION, words_of
from jeremy.language.phrasebook import LANGUAGES
from jeremy.skills.control.intents import ChangeDevices
from jeremy.understanding.exact import Precedence
from jeremy.understanding.exact.devices.sentence import Sentence, read_sentence
from jeremy.understanding.utterance import Utterance

MOST_WORDS = 80


class DevicePhrases:
    """Any word that is no phrase is read as part of a name, which the skill then has to find."""

    precedence = Precedence.DEVICES

    def __init__(self, names: Names) -> None:
        self._names = names

    async def read(self, utterance: Utterance, turn: Turn) -> Sequence[Reading]:
        if utterance.language not in LANGUAGES:
            return ()
        words = words_of(utterance.text)
        intent = self.intent(words, turn) or self._refusal(words, turn)
        if intent is None or _may_mean_an_alarm_clock(intent.commands[0].order):
            return ()
        return [Reading(intent)]

    def intent(self, words: Words, turn: Turn) -> ChangeDevices | None:
        """`words` may be only a part of the turn's."""
        sentence = self._sentence(words, turn.language)
        if sentence is None:
            return None
        is_whole = all(command.order.has_deed() for command in sentence.commands)
        commands = sentence.commands if is_whole else self._following_up(sentence, turn)
        if not commands:
            return None
        return ChangeDevices(
            commands,
            sentence.wording,
            amends=sentence.corrects and not is_whole,
            withdrawn=sentence.retracted,
        )

    def _refusal(self, words: Words, turn: Turn) -> ChangeDevices | None:
        """A "don't open the garage door" does nothing, but a whole command may follow it."""
        start, _ = next(table("refusals").at(words, 0), (0, None))
        if not start:
            return None
        pause = next((at for at in range(start, len(words)) if words[at] in PUNCTUATION), None)
        refused = self.intent(words[start:pause], turn)
        if refused is None:
            return None
        rest = words[pause:] if pause else ()
        if PUNCTUATION.issuperset(rest):
            return replace(refused, withdrawn=True)
        instead = self.intent(rest, turn)
        order = instead.commands[0].order if instead else Order()
        return instead if order.led and order.names_something() else None

    def _sentence(self, words: Words, language: str) -> Sentence | None:
        sentence = read_sentence(words, self._names.index) if len(words) <= MOST_WORDS else None
        if sentence is None or not mood.is_command(sentence.wording, language):
            return None
        if any(map(mood.is_remark, sentence.wording.split(","))):
            return None
        unhonoured = mood.qualifiers(sentence.wording, language) - {Qualifier.EXCEPTION}
        return None if unhonoured else sentence

    def _following_up(self, sentence: Sentence, turn: Turn) -> tuple[Command, ...]:
        """ "And the living room too" repeats the last deed. A name alone may be a scene's."""
        orders, last = [command.order for command in sentence.commands], _last_order(turn)
        repeats = sentence.continues or sentence.corrects or any(order.again for order in orders)
        if last and repeats and all(order.names_something() for order in orders):
            return tuple(_repeating(last, command) for command in sentence.commands)
        if len(orders) != 1:
            return ()
        if orders[0].size and not orders[0].names_something():
            return _further(last)
        return self._setting_a_scene(sentence.commands[0], turn)

    def _setting_a_scene(self, command: Command, turn: Turn) -> tuple[Command, ...]:
        """ "Set movie night" and 切换到观影模式 have no verb of their own."""
        for order in command.readings:
            found = self._names.resolve(
                " ".join(order.target), domains=("scene", "script"), fuzzy=False
            )
            is_whole_name = "".join(read_words(order.target).terms) in self._names.index.named
            is_meant = order.led or order.link or (is_whole_name and not turn.request.overheard)
            if found.named and not found.doubtful and is_meant:
                return (Command((Order("start", target=order.target),)),)
        return ()


def _may_mean_an_alarm_clock(order: Order) -> bool:
    """ "The alarm" is the burglar alarm unless one rings, but "my alarm" and "alarms" aren't."""
    is_the_word = read_words(order.target).literal in listed("alarm_clocks")
    is_the_one = " ".join(order.target) in listed("burglar_alarm")
    return is_the_word and not is_the_one and order.act not in ("arm", "disarm")


def _last_order(turn: Turn) -> Order | None:
    conversation = turn.conversation
    last, exchanges = conversation.last_intent, conversation.exchanges
    if not isinstance(last, ChangeDevices) or last.withdrawn or not conversation.entities:
        return None
    was_declined = exchanges and exchanges[-1].route is Route.DECLINED
    order = last.commands[-1].order
    return order if order.has_deed() and not was_declined else None


def _further(last: Order | None) -> tuple[Command, ...]:
    """Reads "a bit more" as another step the way that the last one went."""
    if last is None or not (last.step or last.size):
        return ()
    return (Command((Order(last.act, last.property, last.step, size="small", pronoun=True),)),)


def _repeating(last: Order, command: Command) -> Command:
    nouns = [term for term in read_words(last.target).terms if term in KINDS]
    orders = [replace(last.done_to(order), again=True) for order in command.readings]
    if nouns and not any(term in KINDS for term in read_words(command.order.target).terms):
        orders.insert(0, replace(orders[0], target=(*orders[0].target, nouns[-1])))
    return replace(command, readings=tuple(orders), name=command.order.target)
