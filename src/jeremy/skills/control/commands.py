"""From the words of a turn to a plan: conditions, follow-ups, and the check of its mood."""

from dataclasses import replace
from functools import cache

from jeremy.core.plan import Apply, Plan, Qualifier
from jeremy.core.request import Route
from jeremy.core.turn import Turn
from jeremy.home.changes.order import Command, Order, Words
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.names import Names
from jeremy.home.names.kinds import KINDS
from jeremy.home.names.vocabulary import read_words
from jeremy.language import mood
from jeremy.language.lexicon import Lexicon, expand, words_of
from jeremy.skills.control.conditional import Conditional
from jeremy.skills.control.grammar import BOOK, listed, names_something
from jeremy.skills.control.planner import Planner
from jeremy.skills.control.sentence import Sentence, pieces, read_sentence

MOST_WORDS = 80
_MOST_FOLLOW_UPS = 5


class Commands:
    def __init__(self, names: Names) -> None:
        self._names = names

    def plan(self, turn: Turn, *, fuzzy: bool) -> Plan | None:
        words = words_of(turn.text)
        if len(words) > MOST_WORDS:
            return None
        for start, end, joint in pieces(words, self._names.index):
            if joint in ("if", "unless"):
                conditional = Conditional(self._names, turn, self.exactly)
                return conditional.plan(start, end, negated=joint == "unless", explain=fuzzy)
        return self._after_a_remark(words, turn) or self._plan(words, turn, fuzzy=fuzzy)

    def exactly(self, words: Words, turn: Turn) -> Plan | None:
        """The plan for part of a turn's words, if every name in it is known."""
        return self._plan(words, turn, fuzzy=False)

    def _after_a_remark(self, words: Words, turn: Turn) -> Plan | None:
        """As in "it's dark in the study, turn on the light", whose remark names the room."""
        cut = next((at for at, word in enumerate(words) if word in listed("after_remark")), 0)
        remark, rest = words[:cut], words[cut + 1 :]
        # A transcript may have no comma after the remark.
        scan = _around_a_device(turn.language).scan(words)
        ends = [end for start, end, meaning in scan if meaning and start + 1 < end < len(words)]
        for halves in [(remark, rest)] if remark else [(words[:e], words[e:]) for e in ends[-1:]]:
            if plan := self._about_its_device(*halves, turn):
                return plan
        if not remark or not (self._is_context(remark) or self._is_refusal(remark, turn)):
            return None
        sentence = self._read(rest, turn.language)
        orders = [command.order for command in sentence.commands] if sentence else []
        # An "it" would mean something in the remark, which isn't read.
        if not orders or not orders[0].has_deed() or not names_something(orders[0]):
            return None
        rooms = self._rooms_in(remark) if self._is_context(remark) else []
        return self._plan(rest, replace(turn, area_id=rooms[0]) if rooms else turn, fuzzy=False)

    def _about_its_device(self, remark: Words, rest: Words, turn: Turn) -> Plan | None:
        """As in "I left the heater on, turn it off". Every word of the remark has to be known."""
        scan = list(_around_a_device(turn.language).scan(remark))
        if not any(meaning for _, _, meaning in scan):
            return None
        sentence = self._read(rest, turn.language)
        order = sentence.commands[0].order if sentence else Order()
        # Chinese leaves the pronoun out.
        implied = turn.language == "zh" and order.has_deed() and not names_something(order)
        if not (order.pronoun or implied):
            return None
        name = " ".join(remark[start] for start, _, meaning in scan if not meaning)
        found = self._names.resolve(name, area_id=turn.area_id, fuzzy=False)
        is_clear = found.entities and not (found.ambiguous or found.doubtful)
        if not is_clear or not mood.is_remark(" ".join(remark)):
            return None
        ids = tuple(entity.id for entity in found.entities)
        conversation = replace(turn.conversation, entities=ids)
        return self.exactly(rest, replace(turn, conversation=conversation))

    def _is_context(self, words: Words) -> bool:
        """Any other remark might introduce somebody else's words."""
        terms = read_words(words).terms
        is_about_home = any(term in KINDS for term in terms) or self._rooms_in(words)
        is_near = words[0] in listed("own_remarks") or is_about_home
        return bool(is_near) and mood.is_remark(" ".join(words))

    def _rooms_in(self, words: Words) -> list[str]:
        scan = self._names.index.places.scan(read_words(words).terms)
        return [found[0].area.id for _, _, found in scan if found and found[0].area]

    def refusal(self, turn: Turn) -> Plan | None:
        """A "don't open the garage door" is understood, and answered by doing nothing."""
        if not self._is_refusal(words_of(turn.text), turn):
            return None
        return Plan(reply=ChangeWording(self._names, turn.language).say("left"))

    def _is_refusal(self, words: Words, turn: Turn) -> bool:
        for opening in map(words_of, expand(BOOK.data(turn.language)["refusals"])):
            if words[: len(opening)] == opening and len(words) <= MOST_WORDS:
                plan = self.exactly(words[len(opening) :], turn)
                if plan and (plan.calls or plan.question):
                    return True
        return False

    def _plan(self, words: Words, turn: Turn, *, fuzzy: bool) -> Plan | None:
        sentence = self._read(words, turn.language)
        if sentence is None:
            return None
        amends = False
        if not all(command.order.has_deed() for command in sentence.commands):
            amends = sentence.corrects
            sentence = self._following_up(sentence, turn)
        plan = sentence and Planner(self._names, turn, sentence, fuzzy).plan()
        if not sentence or not plan:
            return None
        if sentence.retracted:
            return Plan(reply=ChangeWording(self._names, turn.language).say("left"))
        if amends and plan.calls:
            changes = plan.calls[0].home_changes()
            ids = {change.entity_id for change in changes}
            undo = tuple(change for change in turn.conversation.undo if change.entity_id not in ids)
            return replace(plan, calls=(Apply(changes=undo + changes),))
        return plan

    def _read(self, words: Words, language: str) -> Sentence | None:
        sentence = read_sentence(words, self._names.index)
        if sentence is None or not mood.is_command(sentence.wording, language):
            return None
        if any(map(mood.is_remark, sentence.wording.split(","))):
            return None
        unhonoured = mood.qualifiers(sentence.wording, language) - {Qualifier.EXCEPTION}
        return None if unhonoured else sentence

    def _following_up(self, sentence: Sentence, turn: Turn) -> Sentence | None:
        """ "And the living room too" repeats the last deed. A name alone may be a scene's."""
        orders = [command.order for command in sentence.commands]
        if sentence.continues or sentence.corrects or any(order.again for order in orders):
            last = self._last_order(turn)
            if last and all(map(names_something, orders)):
                commands = (_repeating(last, command) for command in sentence.commands)
                return replace(sentence, commands=tuple(commands))
        if len(orders) != 1:
            return None
        if orders[0].size and not names_something(orders[0]):
            return self._further(sentence, turn)
        return self._setting_a_scene(sentence, turn)

    def _further(self, sentence: Sentence, turn: Turn) -> Sentence | None:
        """Reads "a bit more" as another step the way that the last one went."""
        last = self._last_order(turn)
        if last is None or not (last.step or last.size):
            return None
        order = Order(last.act, last.property, last.step, size="small", pronoun=True)
        return replace(sentence, commands=(Command((order,)),))

    def _setting_a_scene(self, sentence: Sentence, turn: Turn) -> Sentence | None:
        """ "Set movie night" and 切换到观影模式 have no verb of their own."""
        for order in sentence.commands[0].readings:
            found = self._names.resolve(
                " ".join(order.target), domains=("scene", "script"), fuzzy=False
            )
            is_whole_name = "".join(read_words(order.target).terms) in self._names.index.named
            is_meant = order.led or order.link or (is_whole_name and not turn.request.overheard)
            if found.named and not found.doubtful and is_meant:
                return replace(
                    sentence, commands=(Command((Order("start", target=order.target),)),)
                )
        return None

    def _last_order(self, turn: Turn) -> Order | None:
        """It is read again from what was said, so that matching leaves no state behind."""
        if not turn.conversation.entities:
            return None
        for exchange in list(turn.conversation.exchanges)[::-1][:_MOST_FOLLOW_UPS]:
            sentence = self._read(words_of(exchange.heard)[:MOST_WORDS], turn.language)
            if sentence is None or exchange.route is Route.DECLINED:
                return None
            if (order := sentence.commands[-1].order).has_deed():
                return order
        return None


@cache
def _around_a_device(language: str) -> Lexicon[bool]:
    lexicon: Lexicon[bool] = Lexicon()
    for phrase in expand(BOOK.data(language)["around_a_device"]):
        lexicon.add(words_of(phrase), meaning=True)
    return lexicon


def _repeating(last: Order, command: Command) -> Command:
    nouns = [term for term in read_words(last.target).terms if term in KINDS]
    orders = [replace(last.done_to(order), again=True) for order in command.readings]
    if nouns and not any(term in KINDS for term in read_words(command.order.target).terms):
        orders.insert(0, replace(orders[0], target=(*orders[0].target, nouns[-1])))
    return replace(command, readings=tuple(orders))
