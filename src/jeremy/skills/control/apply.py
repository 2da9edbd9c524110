"""The tool that changes the home, and says for each device what did and didn't happen."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine, Iterable, Sized
from typing import Any

from jeremy.core.errors import JeremyError, SlowError
from jeremy.core.plan import Apply, Change, Result
from jeremy.core.request import Action
from jeremy.core.skill import Effect, Tool
from jeremy.core.turn import Turn
from jeremy.home.changes.undo import reverse
from jeremy.home.changes.wording import MOST_NAMES, ChangeWording
from jeremy.home.model import Entity
from jeremy.home.names import Names
from jeremy.language.text import join_sentences

_LOGGER = logging.getLogger(__name__)
PATIENCE_S = 4.5
_BEGUN_AT_ONCE = 200
_BREATH_S = 0.002
_DONE = "done"
_STATE_AFTER = {"turn_on": "on", "turn_off": "off", "close_cover": "closed", "lock": "locked"}


class Applier:
    def __init__(self, names: Names, patience_s: float = PATIENCE_S) -> None:
        self._names, self._home, self._patience_s = names, names.home, patience_s

    def tool(self) -> Tool[Apply]:
        return Tool("change_home", Apply, self.run, Effect.HOME)

    async def run(self, call: Apply, turn: Turn) -> Result:
        """Devices are changed side by side, and each device's changes in order. None is retried."""
        wording = ChangeWording(self._names, turn.language)
        before = {c.entity_id: self._home.entities.get(c.entity_id) for c in call.changes}
        changes = self._needed(call.changes)
        if not changes:
            return Result(wording.say("already"))
        outcomes = ["slow"] * len(changes)
        places: dict[str, list[int]] = {}
        for place, change in enumerate(changes):
            places.setdefault(change.entity_id, []).append(place)

        async def change_one(own: list[int]) -> None:
            outcome = _DONE
            for place in own:
                if outcome == _DONE:
                    outcome = await self._try(changes[place])
                outcomes[place] = outcome

        try:
            async with asyncio.timeout(self._patience_s):
                await _side_by_side(map(change_one, places.values()))
        except TimeoutError:
            _LOGGER.warning("A device didn't answer within %s s", self._patience_s)
        await breathe_if_many(changes)
        return _report(list(zip(changes, outcomes, strict=True)), before, wording)

    def _needed(self, changes: tuple[Change, ...]) -> list[Change]:
        """Of a group too large to name, those that are already as asked are left out."""
        counts = Counter(change.entity_id for change in changes)
        return [
            change
            for change in changes
            if len(counts) <= MOST_NAMES or counts[change.entity_id] > 1 or not self._holds(change)
        ]

    def _holds(self, change: Change) -> bool:
        entity = self._home.entities.get(change.entity_id)
        if entity is None or change.data or self._home.problem(entity.id):
            return False
        # A group is "on" when any member is, and an assumed state is only a guess.
        if entity.attributes.keys() & {"assumed_state", "entity_id"} or entity.domain == "script":
            return False
        return entity.state == _STATE_AFTER.get(change.service.partition(".")[2])

    async def _try(self, change: Change) -> str:
        if problem := self._home.problem(change.entity_id):
            return problem
        entity = self._home.entities.get(change.entity_id)
        if entity is None or not entity.available:
            return "unavailable"
        try:
            await self._home.apply(change)
        except JeremyError as error:
            _LOGGER.warning("%s on %s: %s", change.service, change.entity_id, error)
            unsure = isinstance(error, SlowError)
            return "slow" if unsure else self._home.problem(change.entity_id) or "failed"
        return _DONE


async def breathe_if_many(changes: Sized) -> None:
    """Let timers and sockets have their turn between the long steps of a command to thousands."""
    if len(changes) > _BEGUN_AT_ONCE:
        await asyncio.sleep(_BREATH_S)


async def _side_by_side(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    """As `gather`, but thousands aren't all begun in one turn of the event loop."""
    tasks: list[asyncio.Task[None]] = []
    try:
        for job in jobs:
            tasks.append(asyncio.create_task(job))
            if len(tasks) % _BEGUN_AT_ONCE == 0:
                await asyncio.sleep(_BREATH_S)
    except asyncio.CancelledError:
        for task in tasks:
            task.cancel()
        raise
    await asyncio.gather(*tasks)


def _report(
    tried: list[tuple[Change, str]], before: dict[str, Entity | None], wording: ChangeWording
) -> Result:
    by_outcome: dict[str, list[Change]] = {_DONE: []}
    for change, outcome in tried:
        by_outcome.setdefault(outcome, []).append(change)
    done = by_outcome.pop(_DONE)
    sentences = [wording.done(done)]
    for outcome, changes in by_outcome.items():
        several = outcome == "unavailable" and len(changes) > 1
        sentences.append(wording.say(outcome + "_several" * several, deed=wording.deed(changes)))
    undo: dict[str, list[Change]] = {}
    for change in reversed(done):
        if entity := before[change.entity_id]:
            own = undo.setdefault(entity.id, [])
            own += [each for each in reverse(change, entity) if each not in own]
    return Result(
        join_sentences(sentences, wording.language),
        ok=not by_outcome,
        actions=tuple(Action(c.entity_id, c.service, c.data, how == _DONE) for c, how in tried),
        undo=tuple(each for own in undo.values() for each in own),
    )
