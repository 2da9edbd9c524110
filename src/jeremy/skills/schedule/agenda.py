"""Keeps the entries, and waits for each one's moment."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from datetime import datetime, timedelta
from typing import Any

from jeremy.core.clock import Clock, suspended_s
from jeremy.core.signal import Signal
from jeremy.home.model import Home, StateChange
from jeremy.language.times import elapse
from jeremy.skills.schedule.entries import Entry, Kind
from jeremy.skills.schedule.store import SavedItems

_LOGGER = logging.getLogger(__name__)
MAX_ENTRIES = 200
_LOOK_EVERY_S = 30  # The wall clock can jump while a sleep goes on.
_JUMP_S = 10  # A smaller slip may be a busy processor, and is made up for.
_SKIPPED_S = 300  # What a jump leaves less late than this just goes off.
_WRONG_CLOCK_S = 86_400
# A reading that hovers at its limit, or two watches that undo each other, mustn't chatter.
_REST_S, _READING_REST_S = 30, 1800


class Agenda:
    """Use it from the event loop's thread, between `start` and `stop`."""

    def __init__(self, saved: SavedItems[Entry], clock: Clock, home: Home) -> None:
        self.clock = clock
        self._saved = saved
        self._home = home
        self._waits: dict[str, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._last_tripped_s: dict[str, float] = {}
        self.went_off: Signal[Entry] = Signal()

    @property
    def entries(self) -> Mapping[str, Entry]:
        """In the order in which they were set."""
        return self._saved.items

    @property
    def is_whole(self) -> bool:
        """False if what was saved before this start couldn't be read."""
        return self._saved.file.fault is None

    @property
    def is_saved(self) -> bool:
        return self._saved.file.saves

    def of_kind(self, *kinds: Kind) -> list[Entry]:
        """Those that can be listed and cancelled, in the order in which they were set."""
        return [e for e in self.entries.values() if e.kind in kinds and not e.from_file]

    def start(self, on_due: Callable[[Entry], Awaitable[None]]) -> None:
        """`on_due` gets each entry as it was. A notice is kept until that call returns."""
        self._on_due = on_due
        self._stop_listening = self._home.state_changed.listen(self._state_changed)
        for entry in list(self.entries.values()):
            if entry.kind is Kind.WATCH and entry.changes:
                # What happened while Jeremy was off is too old to act on.
                self._saved.items[entry.id] = entry = entry.but(held=None)
            # A Pi has no battery for its clock, so a jump soon after starting is the time off.
            self._follow(entry, steady=False)

    async def stop(self) -> None:
        self._stop_listening()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def put(self, entry: Entry) -> None:
        """Add or replace. It raises `StorageError`, and changes nothing, if that can't be saved."""
        self._saved.put(entry.id, entry)
        self._follow(entry, steady=entry.length_s is not None, asked_at=self.clock.now())

    def put_anyway(self, entry: Entry) -> None:
        """As `put`, when there is nobody to tell of a full disk."""
        self._settle(entry.id, entry)
        self._follow(entry, steady=entry.length_s is not None)

    def remove(self, entry_id: str) -> None:
        self._saved.remove(entry_id)
        self._unfollow(entry_id)

    def remove_anyway(self, entry_id: str) -> None:
        self._settle(entry_id, None)
        self._unfollow(entry_id)

    def _settle(self, entry_id: str, entry: Entry | None) -> None:
        """Record what has already happened. With a full disk, it is saved later."""
        if entry:
            self._saved.put(entry_id, entry, anyway=True)
        else:
            self._saved.remove(entry_id, anyway=True)

    def _follow(self, entry: Entry, *, steady: bool, asked_at: datetime | None = None) -> None:
        self._unfollow(entry.id)
        if entry.kind is Kind.WATCH:
            self._check(entry)
        elif entry.kind is Kind.NOTICE:
            self._waits[entry.id] = self._spawn(self._hold(entry))
        elif entry.due:
            self._waits[entry.id] = self._spawn(self._wait(entry, asked_at, steady=steady))

    def _unfollow(self, entry_id: str) -> None:
        if task := self._waits.pop(entry_id, None):
            task.cancel()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                _LOGGER.error("A scheduled entry failed", exc_info=error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(ended)
        return task

    async def _hold(self, notice: Entry) -> None:
        await self._on_due(notice)
        del self._waits[notice.id]
        self._settle(notice.id, None)

    async def _wait(self, entry: Entry, asked_at: datetime | None, *, steady: bool) -> None:
        """A `steady` entry counts time as it passes. The others follow the wall clock.

        `asked_at` is known for one that was set since the start, maybe by a clock that was wrong.
        """
        while (left_s := entry.seconds_left(self.clock.now())) > 0:
            slept_s, asleep_s = min(left_s, _LOOK_EVERY_S), suspended_s()
            await self.clock.sleep(slept_s)
            now = self.clock.now()
            jump_s = left_s - slept_s - entry.seconds_left(now)
            put_right_s = jump_s - (suspended_s() - asleep_s)
            skipped = put_right_s > _SKIPPED_S and entry.seconds_left(now) < -_SKIPPED_S
            if steady and abs(jump_s) > _JUMP_S:
                entry = entry.but(due=elapse(now, timedelta(seconds=left_s - slept_s)))
                self._settle(entry.id, entry)
            elif asked_at and (skipped or put_right_s < -_WRONG_CLOCK_S):
                truly_at = elapse(asked_at, timedelta(seconds=put_right_s))
                entry, asked_at = entry.as_if_asked(truly_at, instead_of=asked_at), truly_at
                self._settle(entry.id, entry)
            elif entry.repeat and entry.set_at.timestamp() - now.timestamp() > _WRONG_CLOCK_S:
                entry = entry.but(due=entry.next_after(now) or entry.due, set_at=now)
                self._settle(entry.id, entry)
        del self._waits[entry.id]
        now = self.clock.now()
        if entry.repeat and (due := entry.next_after(now)):
            self.put_anyway(entry.but(due=due, set_at=now))
        else:
            self._settle(entry.id, None)
        self.went_off.send(entry)
        await self._on_due(entry)

    def _state_changed(self, change: StateChange) -> None:
        for watch in self.of_kind(Kind.WATCH):
            if watch.condition and change.new.id in watch.condition.entity_ids:
                self._check(watch)

    def _check(self, watch: Entry) -> None:
        """It goes off when its condition turns from false to true. Being unavailable is neither."""
        holds = watch.condition.holds(self._home) if watch.condition else None
        if holds is None or holds == watch.held:
            return
        tripped = holds and watch.held is False
        self._settle(watch.id, None if tripped and not watch.standing else watch.but(held=holds))
        now = self.clock.now()
        rest_s = _READING_REST_S if watch.condition and watch.condition.limit else _REST_S
        if tripped and abs(now.timestamp() - self._last_tripped_s.get(watch.id, 0)) >= rest_s:
            if watch.standing:
                self._last_tripped_s[watch.id] = now.timestamp()
            self._spawn(self._trip(watch.but(due=now)))

    async def _trip(self, watch: Entry) -> None:
        await self._on_due(watch)
