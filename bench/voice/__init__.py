"""The wait from the end of speech to the first sound of the answer, beside the stock chain."""

import os
import platform
import re
from pathlib import Path

from bench.voice import ours, stock
from bench.voice.corpus import THREADS, Corpus
from bench.voice.timing import Utterance, summary
from jeremy.core.errors import BadInputError


async def run(data: Path | None) -> dict:
    every = os.environ.get("BENCH_EVERY", "1")
    if not every.isdecimal() or int(every) < 1:
        raise BadInputError("BENCH_EVERY is a whole number: 7 takes every seventh recording.")
    corpus = Corpus(data)
    utterances = [Utterance.of(clip) for clip in corpus.clips("commands")[:: int(every)]]
    runs = [await _compare(corpus, utterances, threads) for threads in dict.fromkeys((THREADS, 1))]
    return {"processor": _processor(), "runs": runs}


async def _compare(corpus: Corpus, utterances: list[Utterance], threads: int) -> dict:
    jeremy = summary(utterances, await ours.measure(corpus, utterances, threads))
    usual = summary(utterances, await stock.measure(corpus, utterances, threads))
    return {
        "threads": threads,
        "median_times_sooner": round(usual["median_ms"] / jeremy["median_ms"], 2),
        "p95_times_sooner": round(usual["p95_ms"] / jeremy["p95_ms"], 2),
        "jeremy": jeremy,
        "stock": usual,
    }


def _processor() -> str:
    """With its widest vector instructions, since a virtual machine may hide the model."""
    table = Path("/proc/cpuinfo")
    text = table.read_text() if table.exists() else ""
    name = re.search(r"^(?:model name|Model)\s*: (.+)", text, re.MULTILINE)
    vectors = [flag for flag in ("amx_int8", "avx512f", "avx2", "asimddp") if flag in text.split()]
    return ", ".join([name[1] if name else platform.machine(), *vectors[:1]])
