"""How well Jeremy hears: commands, dictation, near misses and pauses. Nothing here is timed."""

import asyncio
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from bench.voice.corpus import HUB, SETTINGS, THREADS, Clip, Corpus, Speakers, plain, progress
from jeremy.app.parts import Parts
from jeremy.core.activity import Activity
from jeremy.core.request import Door, Request
from jeremy.doors.room.talk import pause_after
from jeremy.models.whisper import fetch_whisper
from jeremy_voice.audio import RATE, Samples, to_pcm
from jeremy_voice.listening import Heard, Listening
from jeremy_voice.rescoring import rescore
from jeremy_voice.vad import FRAME

_SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
_PAUSES_S = (0.3, 0.4, 0.5, 0.6, 0.7)


async def run(data: Path | None) -> dict:
    corpus = Corpus(data)
    speakers = await Speakers.load(corpus.noises)
    async with corpus.jeremy() as house:
        bench = Hearing(house.parts, speakers, corpus.room_tone)
        return {
            "commands": await bench.commands(corpus.clips("commands")),
            "dictation": await bench.dictation(),
            "near_misses": await bench.near_misses(),
            "pauses": await bench.pauses(),
        }


class Hearing:
    def __init__(self, parts: Parts, speakers: Speakers, room_tone: Samples) -> None:
        self._parts = parts
        self._speakers = speakers
        self._room_tone = np.resize(room_tone, 7 * RATE)

    async def commands(self, clips: list[Clip]) -> dict:
        misheard = {}
        for clip in clips:
            if plain(text := (await self.hear(clip.samples))[0].text) != plain(clip.text):
                misheard[clip.text] = text
                progress(f"{clip.text!r} was heard as {text!r}")
        return {"exact": len(clips) - len(misheard), "total": len(clips), "misheard": misheard}

    async def dictation(self) -> dict:
        folder = await fetch_whisper(HUB, SETTINGS)
        stock = WhisperModel(str(folder), compute_type="int8", cpu_threads=THREADS)
        ours = theirs = total = 0
        for seed, text in enumerate(self._sentences("dictation", 3)):
            samples = self._speakers.in_a_room(self._speakers.say(text, seed), seed)
            heard, _ = await self.hear(samples)
            usual = "".join(part.text for part in stock.transcribe(samples, "en", beam_size=1)[0])
            ours += Levenshtein.distance(plain(text), plain(heard.text))
            theirs += Levenshtein.distance(plain(text), plain(usual))
            total += len(plain(text))
            if plain(heard.text) != plain(usual):
                progress(f"Jeremy: {heard.text!r}; stock: {usual!r}")
        rates = {"jeremy_wer_percent": ours, "stock_wer_percent": theirs}
        return {name: round(100 * n / total, 2) for name, n in rates.items()} | {"words": total}

    async def near_misses(self) -> dict:
        changes = {}

        def noted(text, *arguments):
            changes[mended := rescore(text, *arguments)] = text
            return mended

        counts = dict.fromkeys(("total", "exact", "right_to_wrong", "wrong_to_right", "other"), 0)
        for seed, text in enumerate(self._sentences("near_misses", 3)):
            samples = self._speakers.in_a_room(self._speakers.say(text, seed), seed, (5, 20))
            changes.clear()
            with patch("jeremy_voice.whisper.rescore", noted):
                after = (await self.hear(samples))[0].text
            before = changes.get(after, after)
            was_right, is_right = plain(before) == plain(text), plain(after) == plain(text)
            counts["total"] += 1
            counts["exact"] += is_right
            if before != after:
                kind = "right_to_wrong" if was_right else "wrong_to_right" if is_right else "other"
                counts[kind] += 1
                progress(f"{kind}: {text!r} was heard as {before!r}, and became {after!r}")
        return counts

    async def pauses(self) -> dict:
        counts = dict.fromkeys(("total", "cut_off", "answered_early_then_amended"), 0)
        for seed, text in enumerate(self._sentences("pauses", len(_PAUSES_S))):
            before, after = text.split(" | ")
            first, second = (self._speakers.say(part, seed) for part in (f"{before},", after))
            pause_s = _PAUSES_S[seed % len(_PAUSES_S)]
            dry = np.concatenate([first, np.zeros(int(pause_s * RATE), np.float32), second])
            heard, moments = await self.hear(self._speakers.in_a_room(dry, seed))
            ends = RATE // 2 + len(dry)
            counts["total"] += 1
            if moments[-1] < ends:
                counts["cut_off"] += 1
                progress(f"{text!r} was cut off after {heard.text!r}, by {pause_s} s")
            elif moments[0] < ends:
                counts["answered_early_then_amended"] += 1
        return counts

    async def hear(self, samples: Samples) -> tuple[Heard, list[int]]:
        """As the room would on an infinitely fast machine, which is the likeliest to cut in.

        With it come the positions in the audio at which each answer would have begun.
        """
        work, moments, fed = Activity(), [], 0

        async def counted(job, *arguments):
            with work.busy():
                return await job(*arguments)

        listening = Listening(
            partial(counted, self._parts.speech.recognize, None),
            partial(counted, pause_after, self._parts.agent, Request("", Door.ROOM)),
        )

        async def until_the_end() -> Heard:
            while True:
                heard = await listening.heard()
                moments.append(fed)
                if not heard.early:
                    return heard

        hearing = asyncio.create_task(until_the_end())
        stream = np.concatenate([samples, self._room_tone])
        while not hearing.done():
            listening.feed(to_pcm(stream.take(np.arange(fed, fed + FRAME), mode="clip")))
            fed += FRAME
            for _ in range(4):
                await asyncio.sleep(0)
                while work.is_busy:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        listening.close()
        return hearing.result(), moments

    def _sentences(self, kind: str, times: int) -> Iterator[str]:
        """Each in turn for as many voices, about each of the home's lights in turn."""
        entities = self._parts.home.entities.values()
        lights = cycle(e.name.lower() for e in entities if e.domain == "light" and e.name.isascii())
        for sentence in _SENTENCES[kind]:
            for _ in range(times):
                yield sentence.format(light=next(lights))
