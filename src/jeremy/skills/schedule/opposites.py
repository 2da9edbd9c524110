"""What ends a change that was asked for "for ten minutes"."""

from collections.abc import Sequence

from jeremy.core.plan import Change
from jeremy.home.changes.undo import reverse
from jeremy.home.model import Home

_PAIRS = (
    ("turn_on", "turn_off"),
    ("open_cover", "close_cover"),
    ("open_valve", "close_valve"),
    ("lock", "unlock"),
    ("media_play", "media_pause"),
)
_OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}

# Better late than never. Nothing here starts, opens or moves a thing when nobody expects it.
_SAFE_LATE = frozenset({"turn_off", "close_valve", "lock", "set_temperature"})


def safe_late(ends: Sequence[Change]) -> tuple[Change, ...]:
    return tuple(end for end in ends if end.service.partition(".")[2] in _SAFE_LATE)


def opposites(changes: Sequence[Change], home: Home) -> tuple[Change, ...]:
    """On becomes off however it was before, and a level goes back. Empty if any has no way back."""
    ends: list[Change] = []
    for change in reversed(changes):
        entity = home.entities.get(change.entity_id)
        back = reverse(change, entity) if entity else ()
        if not back:
            return ()
        domain, _, service = change.service.partition(".")
        if service in _OPPOSITES and not change.data:
            back = (Change(entity_id=change.entity_id, service=f"{domain}.{_OPPOSITES[service]}"),)
        ends += back
    return tuple(ends)


def worth_ending(
    changes: Sequence[Change], ends: Sequence[Change], home: Home
) -> tuple[Change, ...]:
    """Ask before making `changes`: "all the lights off for a minute" mustn't end with all on."""
    if len({change.entity_id for change in changes}) == 1:
        return tuple(ends)
    already_so = {
        change.entity_id
        for change in changes
        if not change.data
        and (entity := home.entities.get(change.entity_id))
        and any(back.service == change.service for back in reverse(change, entity))
    }
    return tuple(end for end in ends if end.entity_id not in already_so)
