"""The wait from the end of speech to the first sound of the answer, beside the stock chain."""

from pathlib import Path

from bench.voice import ours, stock
from bench.voice.corpus import THREADS, Corpus
from bench.voice.timing import Utterance, summary


async def run(data: Path | None) -> dict:
    corpus = Corpus(data)
    utterances = [Utterance.of(clip) for clip in corpus.clips("commands")]
    jeremy = summary(utterances, await ours.measure(corpus, utterances))
    usual = summary(utterances, await stock.measure(corpus, utterances))
    return {
        "jeremy": jeremy,
        "stock": usual,
        "wait_ratio": round(jeremy["median_ms"] / usual["median_ms"], 3),
        "stt_ratio": round(jeremy["stt_ms"] / usual["stt_ms"], 3),
        "threads": THREADS,
    }
