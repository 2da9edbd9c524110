"""A group stands for its members, so that none is counted or changed twice."""

from collections.abc import Iterable, Mapping, Sequence

from jeremy.home.model import Entity

_DEEPEST = 4  # Groups can hold each other.


def members(entity: Entity) -> Sequence[str]:
    """The ids of a group's members. A scene lists entities too, but is none of them."""
    ids = entity.attributes.get("entity_id")
    is_group = isinstance(ids, list | tuple) and entity.domain != "scene"
    return ids if ids and is_group else ()


def ungrouped(entities: Iterable[Entity], exposed: Mapping[str, Entity]) -> tuple[Entity, ...]:
    """A group with a member that isn't exposed is kept, in place of its other members."""
    found = {entity.id: entity for entity in entities}
    for _ in range(_DEEPEST):
        whole = [e for e in found.values() if members(e) and exposed.keys() >= set(members(e))]
        for group in whole:
            del found[group.id]
            found |= {each: exposed[each] for each in members(group)}
    covered = {each for entity in found.values() for each in members(entity) if each != entity.id}
    return tuple(entity for entity in found.values() if entity.id not in covered)


def without(
    entities: Iterable[Entity], left_out: set[str], exposed: Mapping[str, Entity]
) -> tuple[Entity, ...]:
    """A group that holds something left out gives way to its other members."""
    left_out = left_out | {each for id_ in left_out for each in members(exposed[id_])}
    kept: dict[str, Entity] = {}
    for entity in ungrouped(entities, exposed):
        ids = members(entity) if left_out.intersection(members(entity)) else [entity.id]
        kept |= {each: exposed[each] for each in ids if each in exposed and each not in left_out}
    return tuple(kept.values())
