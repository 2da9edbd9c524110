"""The skill that starts music. Its plans are plain changes, so they can be delayed and undone."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Change, Plan
from jeremy.core.skill import Skill
from jeremy.core.turn import Turn
from jeremy.home.changes.wording import ChangeWording
from jeremy.home.features import MediaFeature, accepts
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.skills.music.finding import Finder
from jeremy.skills.music.intents import (
    MediaKind,
    MoveMedia,
    Opinion,
    PlayMedia,
    PlayMode,
    RateMusic,
    SetPlayMode,
)
from jeremy.skills.music.moving import call, partner, plan_move
from jeremy.skills.music.players import Players, Room, is_screen

_Request = PlayMedia | MoveMedia | SetPlayMode | RateMusic
_MODES: dict[PlayMode, tuple[str, dict[str, Any]]] = {
    PlayMode.REPEAT_ONE: ("repeat_set", {"repeat": "one"}),
    PlayMode.REPEAT_ALL: ("repeat_set", {"repeat": "all"}),
    PlayMode.REPEAT_OFF: ("repeat_set", {"repeat": "off"}),
    PlayMode.SHUFFLE: ("shuffle_set", {"shuffle": True}),
    PlayMode.IN_ORDER: ("shuffle_set", {"shuffle": False}),
    PlayMode.RESTART: ("media_seek", {"seek_position": 0}),
}


class Music(Skill):
    intents = (PlayMedia, MoveMedia, SetPlayMode, RateMusic)

    def __init__(self, names: Names, is_own: Callable[[Entity], bool]) -> None:
        self._names, self._is_own = names, is_own

    async def plan(self, intent: _Request, turn: Turn) -> Plan | AskFor | None:
        players = Players(self._names, turn, self._is_own)
        if isinstance(intent, RateMusic):
            return _rate(intent, players)
        if not players.all() or self._names.home.problem():
            return _decline(
                players.say("home_down" if self._names.home.problem() else "no_players")
            )
        rooms: list[Room] = []
        for words in intent.where:
            if not (named := players.named(words)):
                return _decline(players.say("no_player_there", where=words))
            rooms += [room for room in named if room not in rooms]
        if isinstance(intent, MoveMedia):
            return plan_move(intent, rooms, players)
        if isinstance(intent, SetPlayMode):
            return _set_mode(intent, rooms, players)
        return await _play(intent, rooms, players)

    def describe(self, intent: _Request, plan: Plan, turn: Turn) -> str:
        changes = [change for each in plan.calls for change in each.home_changes()]
        return ChangeWording(self._names, turn.language).deed(changes)


async def _play(intent: PlayMedia, rooms: Sequence[Room], players: Players) -> Plan | AskFor:
    home = players.names.home
    finder = Finder(home, intent, players.turn.language)
    rooms = rooms or [players.here()]
    first = await finder.find(rooms[0])
    if first is None:
        if not intent.where and (plan := _elsewhere(intent, finder, players)):
            return plan
        if not rooms[0]:
            return AskFor(players.say("where"), intent, "where")
        return _not_found(intent, rooms[0], finder, players)
    leader = home.entities[first.entity_id]
    joining = [each for room in rooms[1:] if (each := partner(leader, room))]
    apart = [room for room in rooms[1:] if not partner(leader, room)]
    found = await asyncio.gather(*map(finder.find, apart))
    changes = [
        step
        for change in filter(None, (first, *found))
        for step in _steps(change, home.entities[change.entity_id], shuffled=intent.shuffled)
    ]
    if joining:
        changes.append(call(leader, "join", group_members=[each.id for each in joining]))
    left = [room[0] for room, change in zip(apart, found, strict=True) if not change]
    reply = players.say("cant_share", names=players.called(left)) if left else ""
    if intent.query and intent.app and "source" in first.data:
        reply = reply or players.say("choose_in_app", app=intent.app)
    return Plan((Apply(changes=tuple(changes)),), reply)


def _elsewhere(intent: PlayMedia, finder: Finder, players: Players) -> Plan | None:
    """The home's only player with a source of that name. Sound in another room is only offered."""
    name = " ".join(intent.query) or intent.app
    having = [(each, start) for each in players.all() if (start := finder.source([each], name))]
    if len(having) != 1:
        return None
    player, start = having[0]
    unasked = is_screen(player) or players.turn.area_id is None
    offer = players.say("elsewhere", source=start.data["source"], names=players.called([player]))
    changes = tuple(_steps(start, player, shuffled=False))
    return Plan((Apply(changes=changes),), offer="" if unasked else offer)


def _steps(start: Change, player: Entity, *, shuffled: bool) -> list[Change]:
    steps = [start]
    if player.state in ("off", "standby") and player.supports(MediaFeature.TURN_ON):
        steps.insert(0, call(player, "turn_on"))
    if shuffled and player.supports(MediaFeature.SHUFFLE_SET):
        steps.append(call(player, "shuffle_set", shuffle=True))
    return steps


def _not_found(intent: PlayMedia, room: Room, finder: Finder, players: Players) -> Plan | AskFor:
    names = players.called(room[:1])
    if intent.query:
        searches = any(each.supports(MediaFeature.SEARCH_MEDIA) for each in room)
        why = "search_failed" if finder.failed else "not_found" if searches else "cant_search"
        return _decline(players.say(why, query=" ".join(intent.query), names=names))
    if intent.app:
        return _decline(players.say("no_app", app=intent.app, names=names))
    paused = [each for each in room if each.state == "paused" and not is_screen(each)]
    if paused and intent.kind is None:
        return Plan((Apply(changes=(call(paused[0], "media_play"),)),))
    question = "which_station" if intent.kind is MediaKind.RADIO else "what"
    return AskFor(players.say(question), intent, "query")


def _in_use(rooms: Sequence[Room], players: Players) -> list[Entity]:
    """Those named; else what is playing in this room; else the one thing playing in the home."""
    if rooms:
        return [(players.playing(room) or room)[0] for room in rooms]
    anywhere = players.playing(players.all())
    return players.playing(players.here())[:1] or (anywhere if len(anywhere) == 1 else [])


def _set_mode(intent: SetPlayMode, rooms: Sequence[Room], players: Players) -> Plan | None:
    if intent.mode is None:
        return None
    if not (targets := _in_use(rooms, players)):
        return _decline(players.say("nothing_playing_here"))
    service, data = _MODES[intent.mode]
    if unable := [p for p in targets if not accepts(p.attributes, f"media_player.{service}", data)]:
        return _decline(players.say(f"cant_{service}", names=players.called(unable)))
    return Plan((Apply(changes=tuple(call(each, service, **data) for each in targets)),))


def _rate(intent: RateMusic, players: Players) -> Plan:
    reply = players.say(intent.opinion or Opinion.LIKE)
    playing = [p for p in players.playing(players.here()) if p.supports(MediaFeature.NEXT_TRACK)]
    if intent.opinion is Opinion.DISLIKE and playing:
        skip = Apply(changes=(call(playing[0], "media_next_track"),))
        return Plan((skip,), reply, offer=players.say("skip"))
    return _decline(reply)


def _decline(reply: str) -> Plan:
    return Plan(reply=reply, declined=True)
