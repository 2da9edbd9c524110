"""Wake words that are caught, in quiet and over Jeremy's own sound, and false wakes."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from pydoc_data.topics import topics

import numpy as np

from bench.voice.corpus import SETTINGS, Corpus, Speakers, progress
from bench.voice.echo import over_own_sound
from jeremy_voice.audio import RATE, Samples, to_pcm
from jeremy_voice.speakable import pieces, speakable
from jeremy_voice.vad import FRAME
from jeremy_voice.wake import BUILT_IN, WakeDetector, WakeWord

_HOURS = 2
_OWN_SENTENCES = 30
_TAKES = 3  # Of each synthesized sentence, at different pitches and in different rooms.


def _detector(name: str) -> WakeDetector:
    return WakeDetector(WakeWord(name, SETTINGS.wake_sensitivity))


def _wakes(detector: WakeDetector, samples: Samples) -> int:
    pcm, step = to_pcm(samples), 2 * FRAME
    return sum(detector.feed(pcm[start : start + step]) for start in range(0, len(pcm), step))


def _talk(data: Path) -> Iterator[str]:
    """LoCoMo's conversations if they are with the data, or else Python's reference manual."""
    texts = list(topics.values())
    for path in (*data.glob("memory/locomo*.json"), *data.parent.glob("memory/locomo*.json")):
        chats = (
            chat for item in json.loads(path.read_bytes()) for chat in item["conversation"].values()
        )
        texts = [turn["text"] for chat in chats if isinstance(chat, list) for turn in chat]
    for text in cycle(texts):
        if not re.search("alexa|jarvis|mycroft|nabu", text, re.IGNORECASE):
            yield from pieces(speakable(text, "en"))


async def _over_own_sound(corpus: Corpus, speakers: Speakers, data: Path) -> dict:
    sentences = enumerate(islice(_talk(data), _OWN_SENTENCES))
    talk = np.concatenate([np.pad(speakers.say(text, n), (0, RATE // 4)) for n, text in sentences])
    async with corpus.jeremy() as house:
        return await over_own_sound(corpus, house.parts.speech, talk)


async def run(data: Path | None) -> dict:
    corpus = Corpus(data)
    tone = np.resize(corpus.room_tone, RATE)
    woke, total = Counter(), Counter()
    for clip in corpus.clips("wake"):
        stream = np.concatenate([tone, tone, clip.samples, tone])
        total[clip.text] += 1
        woke[clip.text] += _wakes(_detector(clip.text), stream) > 0
    progress(f"Woke {dict(woke)} of {dict(total)}")

    detectors = {name: _detector(name) for name in BUILT_IN}
    false = dict.fromkeys(BUILT_IN, 0)
    speakers = await Speakers.load(corpus.noises)
    recorded = [clip.samples for clip in corpus.clips("other", needed=False)]
    synthesized = (
        speakers.in_a_room(speakers.pitched(dry, seed), seed)[RATE // 2 : -RATE // 4]
        for number, text in enumerate(_talk(data))
        for dry in [speakers.say(text, number, keep=False)]
        for seed in range(_TAKES * number, _TAKES * (number + 1))
    )
    heard_s = 0.0
    for number, samples in enumerate(part for parts in (recorded, synthesized) for part in parts):
        for name, detector in detectors.items():
            false[name] += _wakes(detector, samples)
        heard_s += len(samples) / RATE
        if number % 200 == 0:
            progress(f"{heard_s / 60:.0f} minutes: {false}")
        if heard_s >= _HOURS * 3600:
            break
    return {
        "woke": woke.total(),
        "total": total.total(),
        "by_word": {word: f"{woke[word]} of {total[word]}" for word in total},
        "other_speech_hours": round(heard_s / 3600, 2),
        "of_which_human_minutes": round(sum(map(len, recorded)) / RATE / 60, 1),
        "false_wakes_an_hour": {name: round(n * 3600 / heard_s, 2) for name, n in false.items()},
        "over_own_sound": await _over_own_sound(corpus, speakers, data),
    }
