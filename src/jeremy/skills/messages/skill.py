"""The skill that announces a message, or sends it to a phone. Its words are only ever data."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import time
from typing import Any

from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Authority, Call, Change, Plan, Result
from jeremy.core.ports import Announcement, Announcer, Runner
from jeremy.core.skill import Effect, Skill, Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.model import Area, Entity
from jeremy.home.names import Names
from jeremy.language.search import bare_words
from jeremy.language.text import join_items, join_sentences
from jeremy.skills.messages.intents import Broadcast, SendMessage
from jeremy.skills.messages.recipients import BOOK, Recipients

LONGEST_MESSAGE = 500  # In characters.
_SERVICES = {"assist_satellite": "assist_satellite.announce", "notify": "notify.send_message"}
_TRAILING = " ,.，。"


class Announce(Call):
    message: str
    entity_ids: tuple[str, ...]
    aloud_here: bool = False  # On Jeremy's own speaker too.
    urgent: bool = False

    def home_changes(self) -> tuple[Change, ...]:
        data = {"message": self.message}
        return tuple(
            Change(entity_id=each, service=_SERVICES[each.partition(".")[0]], data=data)
            for each in self.entity_ids
        )


class Notify(Announce):
    """It reaches a phone, which a guest may not."""


class Messages(Skill):
    intents = (Broadcast, SendMessage)

    def __init__(
        self,
        names: Names,
        runner: Runner,
        announcer: Announcer,
        own_room: Callable[[], Area | None],
        is_quiet_at: Callable[[time], bool],
    ) -> None:
        """`own_room` is where Jeremy's own speaker is, if it has one."""
        self._names, self._runner, self._announcer = names, runner, announcer
        self._own_room, self._is_quiet_at = own_room, is_quiet_at

    def tools(self) -> Sequence[Tool[Any]]:
        return (
            Tool("announce", Announce, self._deliver, Effect.HOME),
            Tool("send_message", Notify, self._deliver, Effect.HOME, private=True),
        )

    async def plan(self, intent: Broadcast | SendMessage, turn: Turn) -> Plan | AskFor:
        if self._names.home.problem():
            return _decline(turn, "home_down")
        message, to = _message_and_recipients(intent, turn)
        if len(message) > LONGEST_MESSAGE:
            return _decline(turn, "too_long", most=LONGEST_MESSAGE)
        if isinstance(intent, Broadcast):
            plan = self._broadcast(message, to, turn)
        elif to:
            plan = self._send(message, to, turn)
        else:
            return AskFor(BOOK.say(turn.language, "to_whom"), intent, "to")
        if plan.calls and not message:
            return AskFor(BOOK.say(turn.language, "what"), intent, "message")
        # "Saying" would mark any other command as reported speech.
        return replace(plan, quoted=(message, *BOOK.data(turn.language)["verbs"]))

    def describe(self, intent: Broadcast | SendMessage, plan: Plan, turn: Turn) -> str:
        calls = (call for call in plan.calls if isinstance(call, Announce))
        key = "to_announce" if isinstance(intent, Broadcast) else "to_send"
        return next((BOOK.say(turn.language, key, message=call.message) for call in calls), "")

    def alert(self, danger: str, turn: Turn) -> Call | None:
        """What tells every room and phone of a call for help, in quiet hours and guest mode too."""
        recipients, language = Recipients(self._names, turn), turn.language
        satellites = [each for each in recipients.satellites() if each.available]
        area = self._names.home.layout.areas.get(turn.area_id or "")
        room = BOOK.say(language, "from_room", room=self._room(area, turn)) if area else ""
        alert = Announce(
            message=BOOK.say(language, f"alert_{danger}", from_room=room),
            entity_ids=tuple(each.id for each in (*satellites, *recipients.phones())),
            aloud_here=self._is_for_own_speaker(None, satellites, turn),
            urgent=True,
        )
        return alert if alert.entity_ids or alert.aloud_here else None

    def _broadcast(self, message: str, to: Sequence[str], turn: Turn) -> Plan:
        recipients = Recipients(self._names, turn)
        rooms: set[str] = set()
        phones: list[Entity] = []
        everywhere, unknown = False, ""
        for words in to:
            own, is_place = recipients.rooms(words), self._names.place(words)
            if is_place or recipients.satellites(own):
                rooms |= own
            elif recipients.is_at_home(words):
                everywhere = True
            elif not recipients.is_a_crowd(words):
                phones += (found := recipients.phones(words))
                unknown = unknown if found else words
        # "Everyone upstairs" is those upstairs.
        wanted = None if everywhere or unknown or not (rooms or phones) else rooms
        satellites = recipients.satellites(wanted)
        aloud_here = self._is_for_own_speaker(wanted, satellites, turn)
        if not (satellites or phones or aloud_here):
            return _decline(turn, "no_satellite_there" if rooms else "no_satellites")
        ids = tuple(dict.fromkeys(each.id for each in (*satellites, *phones)))
        kind = Notify if phones else Announce
        plan = Plan((kind(message=message, entity_ids=ids, aloud_here=aloud_here),))
        if (satellites or aloud_here) and self._is_quiet_at(turn.now.time()):
            if turn.guest:
                return _decline(turn, "quiet")
            return replace(plan, offer=BOOK.say(turn.language, "despite_quiet"))
        if unknown:
            return replace(plan, offer=BOOK.say(turn.language, "everywhere_instead", name=unknown))
        return plan

    def _send(self, message: str, to: Sequence[str], turn: Turn) -> Plan:
        found = {words: Recipients(self._names, turn).phones(words) for words in to}
        if all(map(self._names.place, to)):
            return self._broadcast(message, to, turn)
        if missing := [words for words, phones in found.items() if not phones]:
            return _decline(turn, "no_phone", name=join_items(missing, turn.language))
        ids = dict.fromkeys(phone.id for phones in found.values() for phone in phones)
        return Plan((Notify(message=message, entity_ids=tuple(ids)),))

    def _is_for_own_speaker(
        self, rooms: set[str] | None, satellites: Sequence[Entity], turn: Turn
    ) -> bool:
        """A satellite in its room may be that very speaker, as Home Assistant knows it."""
        room = self._own_room()
        if room is None or room.id == turn.area_id or not (rooms is None or room.id in rooms):
            return False
        return all(each.area_id != room.id for each in satellites)

    async def _deliver(self, call: Announce, turn: Turn) -> Result:
        language, entities = turn.language, self._names.home.entities
        apply = Plan(
            (Apply(changes=call.home_changes()),), authority=Authority.TOOL, confirmed=True
        )
        actions = (await self._runner.carry_out(apply, turn)).actions if call.entity_ids else ()
        done = {action.entity_id for action in actions if action.ok}
        targets = [entities[each] for each in call.entity_ids if each in entities]
        heard = [self._where(e, turn) for e in targets if e.id in done and e.domain != "notify"]
        sent = [self._where(e, turn) for e in targets if e.id in done and e.domain == "notify"]
        missed = [self._where(each, turn) for each in targets if each.id not in done]
        if call.aloud_here and (room := self._own_room()):
            aloud = Announcement(call.message, language, alarm=call.urgent)
            taken = await self._announcer.announce(aloud)
            (heard if taken else missed).append(self._room(room, turn))
        said = [
            BOOK.say(language, key, names=join_items(dict.fromkeys(names), language))
            for key, names in (("announced", heard), ("sent", sent), ("missed", missed))
            if names
        ]
        return Result(join_sentences(said, language), ok=not missed, actions=actions)

    def _where(self, entity: Entity, turn: Turn) -> str:
        area = self._names.home.layout.areas.get(entity.area_id or "")
        if area and entity.domain == "assist_satellite":
            return self._room(area, turn)
        return ChangeWording(self._names, turn.language).names([entity])

    def _room(self, area: Area, turn: Turn) -> str:
        return ChangeWording(self._names, turn.language).room(area)


def _message_and_recipients(intent: Broadcast | SendMessage, turn: Turn) -> tuple[str, list[str]]:
    """Once the recipients have been named, all the rest is the message, whatever it holds."""
    said, tagged = intent.said.words, intent.message
    if not tagged or not set(bare_words(tagged)) <= set(bare_words(said)):
        return tagged, [*intent.to]  # It was given in a later turn.
    openings = (tagged[:size] for size in range(len(tagged), 0, -1))
    start = next((said.find(each) for each in openings if each in said), 0)
    before = [words for words in intent.to if words in said[:start]]
    if start == 0 or (intent.to and not before):
        return tagged, [*intent.to]
    message = said[start:].rstrip(_TRAILING)
    for closing in BOOK.data(turn.language)["closings"]:
        if not tagged.endswith(closing) and (bare := message.rstrip("?？")).endswith(closing):
            message = bare.removesuffix(closing).rstrip(_TRAILING)
    return message, before


def _decline(turn: Turn, key: str, **values: object) -> Plan:
    return Plan(reply=BOOK.say(turn.language, key, **values), declined=True)
