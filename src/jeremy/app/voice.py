"""Hearing and speaking for every door, and the room's own microphone and speaker."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from jeremy.app.parts import Parts
from jeremy.core.errors import BadInputError, StorageError, UnavailableError
from jeremy.core.status import State
from jeremy.doors.room import Room
from jeremy.doors.speech import Speech
from jeremy.models.hub import ModelHub, Progress, reporting
from jeremy_voice.devices import PortAudioCard, SoundCard

_FIRST_RETRY_S, _LAST_RETRY_S = 30.0, 3600.0


async def attach(parts: Parts) -> None:
    settings = parts.settings

    def remembered() -> Sequence[str]:
        """A guest's speech is heard without them, since Whisper can echo its prompt."""
        return parts.memory.names() if parts.memory and not parts.controls.values.guest else ()

    hub = ModelHub(settings.models, settings.hub_url, offline=settings.offline)
    speech = parts.speech = Speech(
        settings, hub, parts.speech_work, parts.names.spoken, remembered, lambda: parts.clock.region
    )
    parts.stack.push_async_callback(speech.close)
    parts.forgotten.listen(lambda _: speech.forget_phrases())
    for part, load in (("whisper", speech.load_whisper), ("voice", speech.load_voice)):
        parts.status.report(part, State.STARTING, "Loading")
        parts.spawn(part, _load(parts, part, load))

    if settings.no_room:
        parts.status.report("room", State.OFF)
        return
    card = PortAudioCard(settings.microphone, settings.loudspeaker)
    parts.stack.push_async_callback(card.close)
    open_room(parts, card)


def open_room(parts: Parts, card: SoundCard) -> None:
    assert parts.speech
    try:
        room = parts.room = Room(
            parts.settings,
            card,
            parts.speech,
            parts.agent,
            parts.controls,
            parts.status,
            parts.clock,
        )
    except UnavailableError as error:
        parts.status.report("room", State.FAILED, str(error), remedy="Correct `wake_word`.")
        return
    parts.status.report("room", State.STARTING, "Opening the microphone")
    parts.announcer.add(room)
    parts.spawn("room", room.run())


async def _load(parts: Parts, part: str, load: Callable[[Progress], Awaitable[str]]) -> None:
    """A first start often comes before the network does, so a download is tried again."""
    await parts.started.wait()
    wait_s = _FIRST_RETRY_S
    while True:
        try:
            retrying = wait_s > _FIRST_RETRY_S
            name = await load(reporting(parts.status, part, background=retrying))
        except BadInputError as error:
            parts.status.report(part, State.FAILED, str(error), remedy=f"Correct `{part}`.")
            return
        except (UnavailableError, StorageError) as error:
            remedy = f"Check the network or `hub_url`, or set `{part}` to a model of your own."
            parts.status.report(part, State.FAILED, str(error), remedy=remedy)
            await asyncio.sleep(wait_s)
            wait_s = min(2 * wait_s, _LAST_RETRY_S)
        else:
            parts.status.report(part, State.OK, name)
            return
