"""A voice for each language, loaded when it is first needed."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from functools import partial

from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.locale import Locale
from jeremy.doors.speech.worker import Worker
from jeremy.language.regions import writes_day_first
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.models.piper import fetch_piper
from jeremy.settings import Settings
from jeremy_voice.audio import Audio
from jeremy_voice.prepared import Prepared
from jeremy_voice.speakable import openings, pieces, speakable
from jeremy_voice.synthesis import Espeak, PhraseCache, Piper, Voice

_LOGGER = logging.getLogger(__name__)


class Voices:
    def __init__(
        self, settings: Settings, hub: ModelHub, worker: Worker, threads: int, prepared: Prepared
    ) -> None:
        self._settings = settings
        self._hub = hub
        self._worker = worker
        self._threads = threads
        self._prepared = prepared
        self._loading: dict[str, asyncio.Task[Voice]] = {}
        self.phrases = PhraseCache()

    async def get(self, language: str, progress: Progress = quiet) -> Voice:
        """A caller that gives up doesn't stop the download. One that failed is tried again."""
        task = self._loading.get(language)
        if task is None or (task.done() and task.exception()):
            task = self._loading[language] = asyncio.create_task(self._load(language, progress))
        return await asyncio.shield(task)

    async def synthesize(self, text: str, locale: Locale) -> AsyncGenerator[Audio, None]:
        said = speakable(text, locale.language, day_first=writes_day_first(locale))
        for piece in pieces(said, openings(locale.language)):
            voice = await self.get(locale.language)
            if not (audio := self.phrases.get(voice, piece)):
                audio = await self._worker.run(partial(voice.say, piece))
                self.phrases.keep(voice, piece, audio)
            yield audio

    async def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self._worker.close()

    async def _load(self, language: str, progress: Progress) -> Voice:
        try:
            model = await fetch_piper(self._hub, self._settings, progress, language)
        except UnavailableError as refusal:
            try:
                stand_in = await self._worker.run(partial(Espeak, language))
            except JeremyError:
                raise UnavailableError(f"There is no voice for {language!r}. {refusal}") from None
            _LOGGER.warning("%s Speaking %r with espeak-ng until a restart.", refusal, language)
            return stand_in
        voice = await self._worker.run(partial(Piper, model, self._threads, self._prepared))
        # The first run is several times slower than the rest.
        commonest = next(iter(openings(language)), speakable("1", language))
        self.phrases.keep(voice, commonest, await self._worker.run(partial(voice.say, commonest)))
        return voice
