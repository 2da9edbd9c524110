"""Which players a request is for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from jeremy.core.request import Door
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.features import MediaFeature
from jeremy.home.model import Entity, of_domain
from jeremy.home.names import Names
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.search import mentions

BOOK = Phrasebook("music")
Room = Sequence[Entity]  # The players that could serve one place, the likeliest first.


@dataclass(frozen=True)
class Players:
    """For one turn."""

    names: Names
    turn: Turn
    is_own: Callable[[Entity], bool]  # Whether it is Jeremy's own speaker.

    def say(self, key: str, **values: object) -> str:
        return BOOK.say(self.turn.language, key, **values)

    def called(self, players: Sequence[Entity]) -> str:
        return ChangeWording(self.names, self.turn.language).names(players)

    def all(self) -> list[Entity]:
        players = of_domain(self.names.home, "media_player")
        return sorted((each for each in players if each.available), key=_rank)

    def here(self) -> list[Entity]:
        """With no room known, it is the only player, or the only one that is in use."""
        players = self.all()
        area_id = self.turn.area_id
        here = [each for each in players if area_id and each.area_id == area_id]
        if self.turn.request.door is Door.ROOM:
            here += [each for each in players if each not in here and self.is_own(each)]
        if here or area_id:
            return sorted(here, key=_rank)
        playing = [each for each in players if each.state == "playing"]
        return next((some for some in (players, playing) if len(some) == 1), [])

    def named(self, words: str) -> list[Room]:
        """Empty if the words name no player, and no place that has one."""
        if place := self.names.place(words):
            return _by_room(each for each in self.all() if each.area_id in place.area_ids)
        if self._is("here", words):
            return _by_room(self.here())
        found = self.names.resolve(
            words, area_id=self.turn.area_id, domains={"media_player"}, assume=("player",)
        )
        players = [] if found.doubtful else sorted(found.entities, key=_rank)
        if self._is("everywhere", words) and not (found.named or found.place):
            players = self.all()
        rooms = _by_room(each for each in players if each.available)
        return [] if found.ambiguous and len(rooms) > 1 and players != self.all() else rooms

    def playing(self, among: Iterable[Entity]) -> list[Entity]:
        """One for each stream: of a group, its leader."""
        entities = self.names.home.entities
        leaders = (
            entities.get(group_of(each)[0], each) for each in among if each.state == "playing"
        )
        return list({each.id: each for each in leaders}.values())

    def _is(self, meaning: str, words: str) -> bool:
        phrases = BOOK.data(self.turn.language)[meaning]
        return any(mentions(words, phrase, loosely=False) for phrase in phrases)


def group_of(player: Entity) -> Sequence[str]:
    """The ids of those that play together, the leader's first."""
    return player.attributes.get("group_members") or (player.id,)


def is_screen(player: Entity) -> bool:
    return player.device_class in ("tv", "projector")


def _rank(player: Entity) -> tuple[bool, ...]:
    searches = player.supports(MediaFeature.SEARCH_MEDIA)
    return is_screen(player), not searches, player.state != "playing"


def _by_room(players: Iterable[Entity]) -> list[Room]:
    """Of several rooms, one that has only a screen is left out."""
    rooms: dict[str, list[Entity]] = {}
    for player in players:
        rooms.setdefault(player.area_id or player.id, []).append(player)
    with_speakers = [room for room in rooms.values() if not is_screen(room[0])]
    return [*(with_speakers or rooms.values())]
