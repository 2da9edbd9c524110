"""Opens memory, and runs its upkeep."""

import asyncio
from contextlib import suppress

from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError, StorageError
from jeremy.core.status import State
from jeremy.doors.http.memory import memory_routes
from jeremy.doors.http.memory_browse import browsing_routes
from jeremy.doors.http.memory_files import file_routes
from jeremy.memory.keeper import Keeper
from jeremy.memory.memory import Memory
from jeremy.memory.sharing import Sharing
from jeremy.models.embedder import MULTILINGUAL, choose_embedder, load_embedder
from jeremy.models.hub import ModelHub, reporting

_UPKEEP_EVERY_S = 300
_RETRY_OPENING_S = 60
_QUIET_S = 5
_LOOK_EVERY_S = 1
_SYNC_EVERY_S = 10
_RETRY_DOWNLOAD_S = 600
_BILINGUAL_SHARE = 0.1  # Of Chinese memories, at which an English home gets the other embedder.


async def attach(parts: Parts) -> None:
    tasks: list[asyncio.Task[object]] = []

    def opened(memory: Memory) -> None:
        while tasks:  # Those of the memory that a restore has replaced.
            tasks.pop().cancel()
        parts.memory = memory
        memory.damaged.listen(lambda error: parts.status.report("memory", State.FAILED, str(error)))
        memory.forgotten.listen(parts.forgotten.deliver)
        parts.status.report("memory", State.OK)
        tasks.append(parts.spawn("memory", _keep_up(parts, memory)))
        tasks.append(parts.spawn("memory", _reread(parts, memory)))
        wanted = choose_embedder(parts.settings)
        parts.status.report("embedder", State.STARTING if wanted else State.OFF)
        if wanted:
            tasks.append(parts.spawn("embedder", _embed(parts, memory)))
        if memory.sharing:
            parts.status.report("neo4j", State.STARTING)
            tasks.append(parts.spawn("neo4j", _share(parts, memory.sharing)))

    parts.keeper = keeper = Keeper(parts.settings, parts.clock, opened)
    parts.stack.push_async_callback(keeper.close)
    parts.routes += memory_routes(keeper, lambda: parts.answerer.judge if parts.answerer else None)
    parts.routes += [*browsing_routes(keeper), *file_routes(keeper)]
    try:
        await keeper.open()
    except StorageError as error:
        parts.status.report("memory", State.FAILED, str(error))
        parts.spawn("memory", _keep_trying(parts, keeper))
    else:
        await _settle_turn_records(parts, keeper.memory)


async def _settle_turn_records(parts: Parts, memory: Memory) -> None:
    """Before the first turn, which could ask about them."""
    try:
        if parts.records:
            await parts.records.trace_origins(memory.origin)
        await memory.finish_forgetting()
    except StorageError as error:
        parts.status.report("memory", State.FAILED, str(error))


async def _keep_trying(parts: Parts, keeper: Keeper) -> None:
    while True:
        await parts.clock.sleep(_RETRY_OPENING_S)
        if await keeper.retry():
            return


async def _keep_up(parts: Parts, memory: Memory) -> None:
    damage: set[str] = set()  # Upkeep that misses the damaged part doesn't mend it.
    memory.damaged.listen(lambda error: damage.add(str(error)))
    while True:
        await parts.turns.idle_for(_QUIET_S)
        await asyncio.sleep(_QUIET_S)  # A command that starts Jeremy for a moment does no upkeep.
        try:
            await memory.tidy_up()
        except StorageError as error:
            parts.status.report("memory", State.FAILED, str(error))
        else:
            if not damage:
                parts.status.report("memory", State.OK)
        await parts.clock.sleep(_UPKEEP_EVERY_S)


async def _reread(parts: Parts, memory: Memory) -> None:
    """Older memories get the present graph between turns, so that an upgrade starts at once."""
    while True:
        await asyncio.sleep(_QUIET_S)
        with suppress(StorageError):  # Upkeep reports it.
            while await memory.reread_some():
                await parts.turns.idle_for(0)
                await parts.speech_work.idle_for(0)


async def _embed(parts: Parts, memory: Memory) -> None:
    """Recall goes by words alone until the model has loaded, and vectors are filled in after."""
    await parts.started.wait()
    hub = ModelHub(parts.settings.models, parts.settings.hub_url, offline=parts.settings.offline)
    bilingual = (await memory.stats())["embedder"] == MULTILINGUAL
    loop, retry_at = asyncio.get_running_loop(), 0.0
    while True:
        try:
            bilingual = bilingual or await memory.chinese_share() >= _BILINGUAL_SHARE
            name, loaded = choose_embedder(parts.settings, multilingual=bilingual), memory.embedder
            if name and not (loaded and loaded.name == name) and loop.time() >= retry_at:
                retry_at = loop.time() + _RETRY_DOWNLOAD_S
                progress = reporting(parts.status, "embedder", background=loaded is not None)
                await memory.use_embedder(await load_embedder(hub, name, progress))
                await memory.embed_some(50)  # What was said during the download.
                parts.status.report("embedder", State.OK, name)
                retry_at = 0.0
            while await memory.embed_some():
                if not retry_at:  # A full disk has been cleared.
                    parts.status.report("embedder", State.OK, name or "")
                await parts.turns.idle_for(0)
                await parts.speech_work.idle_for(0)
        except JeremyError as error:
            remedy = "Recall finds fewer paraphrases until it has loaded."
            parts.status.report("embedder", State.FAILED, str(error), remedy=remedy)
        await asyncio.sleep(_LOOK_EVERY_S)


async def _share(parts: Parts, sharing: Sharing) -> None:
    def show(fault: str) -> None:
        if fault:
            remedy = "New memories wait on disk. Start Neo4j, or check neo4j_url."
            parts.status.report("neo4j", State.FAILED, fault, remedy=remedy)
        else:
            parts.status.report("neo4j", State.OK, sharing.graph.address)

    sharing.tried.listen(show)
    while True:
        await sharing.try_sync()
        await asyncio.sleep(_SYNC_EVERY_S)
