"""Plays what is playing in other rooms too, or instead."""

from collections.abc import Sequence
from dataclasses import replace

from jeremy.core.intent import AskFor
from jeremy.core.plan import Apply, Change, Plan
from jeremy.home.features import MediaFeature
from jeremy.home.media import MediaItem
from jeremy.home.model import Entity
from jeremy.skills.music.intents import Move, MoveMedia
from jeremy.skills.music.players import Players, Room, group_of

# Any other id means something only to the player that shows it.
_PORTABLE = ("http://", "https://", "media-source://")


def call(player: Entity, service: str, **data: object) -> Change:
    return Change(entity_id=player.id, service=f"media_player.{service}", data=data)


def partner(leader: Entity, room: Room) -> Entity | None:
    """The player of a room that could be grouped with this one."""
    able = (each for each in room if each.supports(MediaFeature.GROUPING))
    return next(able, None) if leader.supports(MediaFeature.GROUPING) else None


def plan_move(intent: MoveMedia, rooms: Sequence[Room], players: Players) -> Plan | AskFor:
    if intent.move is Move.UNGROUP:
        return _ungroup(rooms, players)
    transfers = intent.move is Move.TRANSFER
    if not rooms and transfers:
        return AskFor(players.say("where"), intent, "where")
    rooms = rooms or players.named(players.say("everywhere"))
    streams = _streams(intent, rooms, players)
    if not streams:
        return Plan(reply=players.say("nothing_playing"), declined=True)
    if len(streams) > 1:
        return AskFor(players.say("from_where"), replace(intent, source=""), "source")
    leader = streams[0]
    others = [room for room in rooms if not any(each.id in group_of(leader) for each in room)]
    if transfers and not others and not any(leader in room for room in rooms):
        return Plan((Apply(changes=(call(leader, "unjoin"),)),))
    if not others:
        return Plan(reply=players.say("already_there"), declined=True)
    joining = [each for room in others if (each := partner(leader, room))]
    apart = [room for room in others if not partner(leader, room)]
    # Two players that aren't grouped are never in step, so only a transfer starts a second stream.
    copies = {room[0].id: _copy(leader, room) if transfers else None for room in apart}
    changes = [change for change in copies.values() if change]
    if joining:
        changes.append(call(leader, "join", group_members=[each.id for each in joining]))
    if changes and transfers:
        changes.append(call(leader, "unjoin") if joining else _silence(leader))
    left = [room[0] for room in apart if not copies[room[0].id]]
    reply = players.say("cant_share", names=players.called(left)) if left else ""
    return Plan((Apply(changes=tuple(changes)),) if changes else (), reply, declined=not changes)


def _streams(intent: MoveMedia, rooms: Sequence[Room], players: Players) -> list[Entity]:
    """What "this" may be: what plays in this room, unless that is where it is to go."""
    if intent.source:
        return players.playing(each for room in players.named(intent.source) for each in room)
    there = {each.id for each in rooms[0]} if len(rooms) == 1 else set()
    choices = (players.here(), players.all())
    elsewhere = (players.playing(p for p in some if p.id not in there) for some in choices)
    return next(filter(None, elsewhere), players.playing(players.all()))


def _copy(leader: Entity, room: Room) -> Change | None:
    now = leader.attributes
    content_id = str(now.get("media_content_id") or "")
    for player in room:
        if content_id.startswith(_PORTABLE) and player.supports(MediaFeature.PLAY_MEDIA):
            title, kind = now.get("media_title") or "", now.get("media_content_type") or "music"
            return MediaItem(title, content_id, kind, "music", can_play=True).played_on(player)
        if now.get("source") in (player.attributes.get("source_list") or ()):
            return call(player, "select_source", source=now["source"])
    return None


def _silence(player: Entity) -> Change:
    return call(player, "media_pause" if player.supports(MediaFeature.PAUSE) else "media_stop")


def _ungroup(rooms: Sequence[Room], players: Players) -> Plan:
    """Unless it is the only one named, this room's player goes on, or else the leader."""
    named = [each for room in rooms for each in room] or players.all()
    leaving = [each for each in named if len(group_of(each)) > 1]
    if len(rooms) != 1:
        staying = [each for each in players.here() if each in leaving]
        staying = staying or [each for each in leaving if group_of(each)[0] == each.id]
        leaving = [each for each in leaving if each not in staying]
    if not leaving:
        return Plan(reply=players.say("not_grouped"), declined=True)
    return Plan((Apply(changes=tuple(call(each, "unjoin") for each in leaving)),))
