"""How well Jeremy hears: commands, dictation, near misses and pauses. Nothing here is timed."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from bench.hearing.outcomes import ROOM, Outcomes, Television
from bench.voice.corpus import HUB, SETTINGS, THREADS, Clip, Corpus, Speakers, plain, progress
from jeremy.app.parts import Parts
from jeremy.core.activity import Activity
from jeremy.core.request import Door, Request
from jeremy.doors.room.talk import pause_after
from jeremy.home.fixture import DEMO_HOME
from jeremy.models.whisper import fetch_whisper
from jeremy_voice.audio import RATE, Samples, to_pcm
from jeremy_voice.language import words
from jeremy_voice.listening import Heard, Listening
from jeremy_voice.rescoring import rescore
from jeremy_voice.vad import FRAME

_SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
_PAUSES_S = (0.3, 0.4, 0.5, 0.6, 0.7)
_UNSEEN_VOICE = "en_GB-cori-high"


async def run(data: Path | None) -> dict:
    corpus = Corpus(data)
    speakers = await Speakers.load(corpus.noises)
    clips, outcomes = corpus.clips("commands"), Outcomes(corpus.home)
    programme = [clip.samples for clip in corpus.clips("other", needed=False)]
    programme = programme or [speakers.say(s, n) for n, s in enumerate(_SENTENCES["dictation"])]
    television = Television(programme)
    async with corpus.jeremy(area=ROOM) as house:
        bench = Hearing(house.parts, speakers, corpus.room_tone)
        figures = {
            "commands": await bench.commands(clips, outcomes),
            "commands_with_television": await bench.commands(clips, outcomes, television),
            "dictation": await bench.dictation(),
            "near_misses": await bench.near_misses(),
            "pauses": await bench.pauses(),
        }
    return figures | {"unseen_commands": await _unseen_commands(corpus)}


async def _unseen_commands(corpus: Corpus) -> dict:
    """Sentences and a voice that nothing was tuned on, in the demo home."""
    speakers = await Speakers.load(corpus.noises, [_UNSEEN_VOICE])
    clips = [
        Clip(text, speakers.in_a_room(speakers.say(text, seed), seed))
        for seed, text in enumerate(_SENTENCES["unseen_commands"])
    ]
    outcomes, stock = Outcomes(DEMO_HOME), await _stock_whisper()
    usual = dict.fromkeys(("exact", "right_outcome"), 0)
    async with corpus.jeremy(area=ROOM, home=DEMO_HOME) as house:
        ours = await Hearing(house.parts, speakers, corpus.room_tone).commands(clips, outcomes)
        names = ", ".join(name for name in house.parts.names.spoken() if name.isascii())
    for clip in clips:
        text = stock(clip.samples, names)
        usual["exact"] += plain(text) == plain(clip.text)
        usual["right_outcome"] += await outcomes.is_right(clip.text, text)
    # Words that aren't understood when typed can't end in the right outcome, however well heard.
    understood = sum([await outcomes.is_right(clip.text, clip.text) for clip in clips])
    return {"understood_when_typed": understood, "jeremy": ours, "stock": usual}


async def _stock_whisper() -> Callable[[Samples, str | None], str]:
    """faster-whisper as it comes, on the same model. It takes the audio and a prompt."""
    folder = await fetch_whisper(HUB, SETTINGS)
    model = WhisperModel(str(folder), compute_type="int8", cpu_threads=THREADS)

    def transcribe(samples: Samples, prompt: str | None) -> str:
        segments, _ = model.transcribe(samples, "en", beam_size=1, initial_prompt=prompt)
        return "".join(segment.text for segment in segments).strip()

    return transcribe


def _was_amended(answers: list[Heard]) -> bool:
    return words(answers[0].text) != words(answers[-1].text)


class Hearing:
    def __init__(self, parts: Parts, speakers: Speakers, room_tone: Samples) -> None:
        self._parts = parts
        self._speakers = speakers
        self._room_tone = np.resize(room_tone, 7 * RATE)

    async def commands(
        self, clips: list[Clip], outcomes: Outcomes, television: Television | None = None
    ) -> dict:
        counts = dict.fromkeys(("exact", "right_outcome", "answered_early", "then_amended"), 0)
        wrong = {}
        for seed, clip in enumerate(clips):
            samples = television.behind(clip, seed) if television else clip.samples
            answers, _ = await self.hear(samples)
            text = answers[-1].text
            counts["exact"] += plain(text) == plain(clip.text)
            counts["answered_early"] += answers[0].early
            counts["then_amended"] += _was_amended(answers)
            if await outcomes.is_right(clip.text, text):
                counts["right_outcome"] += 1
            else:
                wrong[clip.text] = text
            if plain(text) != plain(clip.text) or _was_amended(answers):
                progress(f"{clip.text!r} was heard as {[answer.text for answer in answers]}")
        return {"total": len(clips), **counts, "wrong_outcomes": wrong}

    async def dictation(self) -> dict:
        stock = await _stock_whisper()
        ours = theirs = total = 0
        for seed, text in enumerate(self._sentences("dictation", 3)):
            samples = self._speakers.in_a_room(self._speakers.say(text, seed), seed)
            heard = (await self.hear(samples))[0][-1]
            usual = stock(samples, None)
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
        counts["answered_early_then_amended"] = 0
        for seed, text in enumerate(self._sentences("near_misses", 3)):
            samples = self._speakers.in_a_room(self._speakers.say(text, seed), seed, (5, 20))
            changes.clear()
            with patch("jeremy_voice.whisper.rescore", noted):
                answers, _ = await self.hear(samples)
            after = answers[-1].text
            if _was_amended(answers):
                counts["answered_early_then_amended"] += 1
                progress(f"{text!r} was first answered as {answers[0].text!r}, then as {after!r}")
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
            answers, moments = await self.hear(self._speakers.in_a_room(dry, seed))
            ends = RATE // 2 + len(dry)
            counts["total"] += 1
            if moments[-1] < ends:
                counts["cut_off"] += 1
                progress(f"{text!r} was cut off after {answers[-1].text!r}, by {pause_s} s")
            elif moments[0] < ends:
                counts["answered_early_then_amended"] += 1
        return counts

    async def hear(self, samples: Samples) -> tuple[list[Heard], list[int]]:
        """As the room would on an infinitely fast machine, which is the likeliest to cut in.

        Gives the words of each answer, and the position in the audio at which it would begin.
        """
        work, moments, fed = Activity(), [], 0

        async def counted(job, *arguments):
            with work.busy():
                return await job(*arguments)

        listening = Listening(
            partial(counted, self._parts.speech.recognize, None),
            partial(counted, pause_after, self._parts.agent, Request("", Door.ROOM)),
            skim=partial(counted, self._parts.speech.skim, None),
        )

        async def until_the_end() -> list[Heard]:
            answers = []
            while not answers or answers[-1].early:
                answers.append(await listening.heard())
                moments.append(fed)
            return answers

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
