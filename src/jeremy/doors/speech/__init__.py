"""Hearing and speaking, for every door.

A `language` is a tag as people write it. For hearing, None is the household's language, or the
other of English and Chinese when the speech is surely in that.
"""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Sequence
from functools import partial

from jeremy.core.activity import Activity
from jeremy.core.errors import BadInputError, TooLargeError, UnavailableError
from jeremy.core.locale import Locale
from jeremy.doors.speech.hints import Expectations, NameSource
from jeremy.doors.speech.voices import Voices
from jeremy.doors.speech.worker import Worker, voice_errors
from jeremy.language.text import detect, read_tag, region_of, simplified, traditional
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.models.machine import usable_cores
from jeremy.models.whisper import fetch_whisper
from jeremy.settings import Settings
from jeremy_voice.audio import RATE, Audio, Samples, decode, to_samples
from jeremy_voice.listening import Judge, Listening, Wake
from jeremy_voice.prepared import Prepared
from jeremy_voice.vad import spoken_part
from jeremy_voice.wake import BUILT_IN, WakeDetector, WakeWord
from jeremy_voice.whisper import Hints, Recognizer, Transcript

MAX_FILE_S = 60
MAX_SPOKEN_CHARS = 5000
_MAX_THREADS = 4
_Reading = Callable[[Recognizer, Samples, Hints, str, threading.Event], Transcript]


class Speech:
    def __init__(
        self,
        settings: Settings,
        hub: ModelHub,
        work: Activity,
        home_names: NameSource = tuple,
        remembered_names: NameSource = tuple,
        home_region: Callable[[], str | None] = lambda: None,
    ) -> None:
        self._settings = settings
        self._hub = hub
        self._home_names = home_names
        self._remembered_names = remembered_names
        self._home_region = home_region
        self._threads = settings.speech_threads or min(usable_cores(), _MAX_THREADS)
        self._whisper = Worker("Whisper", work)
        self._recognizer: Recognizer | None = None
        self._not_hearing = "Whisper is still loading."
        self._prepared = Prepared(hub.folder / ".prepared")
        self._expectations = Expectations(self._prepared)
        self._voices = Voices(settings, hub, Worker("Piper", work), self._threads, self._prepared)
        self.language = read_tag(settings.language)[0]

    @property
    def can_hear(self) -> bool:
        return self._recognizer is not None

    @property
    def wake_words(self) -> tuple[str, ...]:
        """The names that `wake_detector` takes, the household's first."""
        return tuple(dict.fromkeys([self._settings.wake_word, *BUILT_IN]))

    async def load_whisper(self, progress: Progress = quiet) -> str:
        """Download it if need be, and return its name."""
        try:
            folder = await fetch_whisper(self._hub, self._settings, progress)
            load = partial(Recognizer, folder, self._threads, self._prepared)
            recognizer = await self._whisper.run(load)
        except (BadInputError, UnavailableError) as error:
            self._not_hearing = f"There is no speech-to-text model. {error}"
            raise
        names = self._home_names()
        await self._whisper.run(lambda: recognizer.warm_up(self._hints(None, names, ())))
        self._recognizer = recognizer
        return folder.name.replace("--", "/")

    async def load_voice(self, progress: Progress = quiet) -> str:
        """Download the household's voice if need be, and return its name."""
        return (await self._voices.get(self.language, progress)).name

    async def transcribe(self, file_bytes: bytes, language: str | None = None) -> str:
        """The words in an audio file. Raises `BadInputError` if there are none."""
        with voice_errors():
            pcm = await asyncio.to_thread(decode, file_bytes, MAX_FILE_S)
        samples = await asyncio.to_thread(spoken_part, to_samples(pcm))
        if not len(samples) or not (text := (await self.recognize(language, samples)).text):
            raise BadInputError("The audio is silent, or there is no speech in it.")
        return text

    def listen(
        self,
        language: str | None = None,
        judge: Judge | None = None,
        *,
        wake: Wake | None = None,
        patience_s: float = 5.0,
    ) -> Listening:
        """A session for one utterance of 16 kHz PCM. Close it when done."""
        if self._recognizer is None:
            raise UnavailableError(self._not_hearing)
        recognize, skim = partial(self.recognize, language), partial(self.skim, language)
        return Listening(recognize, judge, skim=skim, wake=wake, patience_s=patience_s)

    async def recognize(
        self, language: str | None, samples: Samples, opening: str = ""
    ) -> Transcript:
        return await self._read(Recognizer.transcribe, language, samples, opening)

    async def skim(self, language: str | None, samples: Samples, opening: str = "") -> Transcript:
        """A quicker reading, with no words if it is in doubt. `recognize` has to bear it out."""
        return await self._read(Recognizer.skim, language, samples, opening)

    async def _read(
        self, method: _Reading, language: str | None, samples: Samples, opening: str
    ) -> Transcript:
        if (recognizer := self._recognizer) is None:
            raise UnavailableError(self._not_hearing)
        hints = partial(self._hints, language, self._home_names(), self._remembered_names())
        unwanted = threading.Event()
        try:
            heard = await self._whisper.run(
                lambda: method(recognizer, samples, hints(), opening, unwanted)
            )
        finally:
            unwanted.set()
        return Transcript(self._in_script(heard, language), heard.language)

    async def spot(self, samples: Samples) -> Transcript:
        """One quick pass, for sound that mostly isn't meant for Jeremy."""
        if (recognizer := self._recognizer) is None:
            raise UnavailableError(self._not_hearing)
        hints = Hints(self.language, thorough=False)
        return await self._whisper.run(partial(recognizer.transcribe, samples, hints))

    def synthesize(self, text: str, language: str | None = None) -> AsyncGenerator[Audio, None]:
        """A written reply as sound, a sentence at a time. There is none if it has no words."""
        if len(text) > MAX_SPOKEN_CHARS:
            raise TooLargeError(f"The text is over the limit of {MAX_SPOKEN_CHARS} characters.")
        code = read_tag(language)[0] if language else detect(text, self.language)
        return self._voices.synthesize(
            text, Locale(code, region_of(language) or self._home_region())
        )

    async def wav(self, text: str, language: str | None = None) -> bytes:
        parts = [audio async for audio in self.synthesize(text, language)]
        return Audio(b"".join(part.pcm for part in parts), parts[0].rate if parts else RATE).wav()

    def wake_detector(self, name: str | None = None) -> WakeDetector:
        """For one stream of 16 kHz PCM. A name that isn't in `wake_words` gets the household's."""
        chosen = name if name in BUILT_IN else self._settings.wake_word
        with voice_errors():
            return WakeDetector(WakeWord(chosen, self._settings.wake_sensitivity))

    def forget_phrases(self) -> None:
        self._voices.phrases.clear()

    async def close(self) -> None:
        await self._voices.close()
        await self._whisper.close()
        self._recognizer = None

    def _hints(self, tag: str | None, home: Sequence[str], remembered: Sequence[str]) -> Hints:
        language = read_tag(tag)[0] if tag else self.language
        return self._expectations.hints(language, home, remembered, bilingual=tag is None)

    def _in_script(self, heard: Transcript, tag: str | None) -> str:
        """Chinese is written as the tag asks, else as the household's does."""
        if heard.language != "zh":
            return heard.text
        names_a_script = tag is not None and tag.lower() != "zh"
        wanted = read_tag(tag if tag and names_a_script else self._settings.language)[1]
        return traditional(heard.text) if wanted else simplified(heard.text)
