"""Makes the answerer, and loads its judge."""

import asyncio

from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError
from jeremy.core.status import State
from jeremy.memory.answering import Answerer
from jeremy.models import embedder
from jeremy.models.hub import ModelHub, reporting
from jeremy.models.judge import choose_judge, has_judge, load_judge

_WORTH_WAITING_S = 8  # After a start, for models that are on disk.
_FIRST_LOOK_S = 0.05
_LOOK_EVERY_S = 1
_RETRY_DOWNLOAD_S = 600


def start_answerer(parts: Parts) -> Answerer:
    settings = parts.settings
    parts.answerer = answerer = Answerer(lambda: parts.memory, settings.recall_strictness)
    if not (name := choose_judge(settings)):
        parts.status.report("judge", State.OFF)
        return answerer
    hub = ModelHub(settings.models, settings.hub_url, offline=settings.offline)
    parts.status.report("judge", State.STARTING, background=True)
    on_disk = bool(parts.memory) and has_judge(hub, name)
    parts.spawn("judge", _follow_the_embedder(parts, answerer, hub, on_disk=on_disk))
    return answerer


async def _follow_the_embedder(
    parts: Parts, answerer: Answerer, hub: ModelHub, *, on_disk: bool
) -> None:
    """The judge comes after the embedder, which it needs, and reads the same languages."""
    wanted = None
    # The models load only after the start, so the start's own warm-up mustn't wait for them.
    await parts.started.wait()
    if on_disk:
        answerer.ready.clear()
        timer = asyncio.get_running_loop().call_later(_WORTH_WAITING_S, answerer.ready.set)
        parts.stack.callback(timer.cancel)
    while True:
        loaded = parts.memory.embedder if parts.memory else None
        if loaded:
            wanted = choose_judge(parts.settings, multilingual=loaded.name == embedder.MULTILINGUAL)
        elif not parts.memory or parts.status.reports["embedder"].state is State.FAILED:
            parts.status.report("judge", State.OFF)
            answerer.ready.set()
        if wanted and not (answerer.judge and answerer.judge.name == wanted):
            try:
                progress = reporting(parts.status, "judge", background=True)
                answerer.judge = await load_judge(hub, wanted, progress)
                parts.status.report("judge", State.OK, wanted)
            except JeremyError as error:
                remedy = "Memory answers by words alone, and is less sure, until it has loaded."
                parts.status.report("judge", State.FAILED, str(error), remedy=remedy)
                answerer.ready.set()
                await asyncio.sleep(_RETRY_DOWNLOAD_S)
            answerer.ready.set()
        await asyncio.sleep(_LOOK_EVERY_S if answerer.ready.is_set() else _FIRST_LOOK_S)
