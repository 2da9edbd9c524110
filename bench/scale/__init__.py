"""Recall, write and question times, and RAM, as memory grows."""

import asyncio
import multiprocessing
import shutil
import sys
import time
from collections.abc import Awaitable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import UTC
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from bench.memory import default_judge
from bench.scale.corpus import Corpus
from bench.scale.questions import time_questions
from jeremy.core.clock import SystemClock
from jeremy.memory.memory import Memory
from jeremy.memory.stores.neo4j import Neo4jGraph
from jeremy.models.bert import GRAPH, TOKENIZER
from jeremy.models.embedder import ENGLISH, Embedder
from jeremy.models.hub import ModelHub
from jeremy.settings import load_settings
from tests.rigs import neo4j

SIZES = (10_000, 100_000)
QUESTION_SIZES = (2_000, 20_000)
_TRIES = 200
_WARM_UP = 10
_BATCH = 2000
_SCRATCH = Path(__file__).parents[2] / ".cache"  # /tmp may be RAM, where a flush is free.


class _QuickEmbedder:
    """Fills the store in time: a text's vector is the sum of the real model's for its words."""

    name, multilingual = ENGLISH, True

    def __init__(self, real: Embedder) -> None:
        self._word = cache(lambda word: real.embed([word])[0])

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        words = (word[:1] if not word.isascii() else word for word in texts[0].lower().split())
        total = np.sum([self._word(word.strip(",")) for word in words], axis=0)
        return total[None] / np.linalg.norm(total)


async def run(_: Path | None) -> dict:
    settings = load_settings({})
    model = await ModelHub(settings.models, settings.hub_url).fetch(ENGLISH, (GRAPH, TOKENIZER))
    corpus, embedder = Corpus(model, seed=1), _QuickEmbedder(Embedder(ENGLISH, model))
    figures: dict[str, dict] = {"sqlite": {}, "neo4j": {}, "questions": {}}
    _SCRATCH.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=_SCRATCH) as name, ExitStack() as stack:
        root, server = Path(name), None
        if neo4j.can_run():
            (root / "server").mkdir()
            server = stack.enter_context(neo4j.Neo4j(root / "server"))
        for size in sorted(SIZES + QUESTION_SIZES):
            print(f"Filling to {size}", file=sys.stderr)
            await _fill(root / "filled", size, corpus, embedder)
            if size in QUESTION_SIZES:
                shutil.copytree(root / "filled", root / str(size) / "data")
                figures["questions"][size] = await time_questions(root / str(size))
                continue
            folder = shutil.copytree(root / "filled", root / str(size))
            figures["sqlite"][size] = await _apart(folder, model, None)
            if server:
                print(f"Moving {size} to Neo4j", file=sys.stderr)
                server.empty()
                figures["neo4j"][size] = await _apart(folder, model, server.url)
    return figures


async def _fill(folder: Path, size: int, corpus: Corpus, embedder: _QuickEmbedder) -> None:
    async with Memory.open(folder, SystemClock(UTC)) as memory:
        for start in range(await memory.count(), size, _BATCH):
            await memory.take([corpus.record(n) for n in range(start, start + _BATCH)])
        await memory.use_embedder(embedder)
        while await memory.embed_some(_BATCH):
            pass


async def _apart(*arguments: object) -> dict:
    """In a new process, so that the RAM is that of memory alone."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return await asyncio.wrap_future(pool.submit(_measure_here, *arguments))


def _measure_here(*arguments) -> dict:
    return asyncio.run(_measure(*arguments))


async def _measure(folder: Path, model: Path, url: str | None) -> dict:
    corpus = Corpus(model, seed=3 if url else 2)
    drafts = [corpus.draft() for _ in range(_TRIES + _WARM_UP)]
    questions = [corpus.question() for _ in drafts]
    embedder, process = Embedder(ENGLISH, model), psutil.Process()
    judge = await default_judge()
    before, started = process.memory_info().rss, time.perf_counter()
    async with Memory.open(folder, SystemClock(UTC), shared=url and Neo4jGraph(url)) as memory:
        figures = {"open_s": round(time.perf_counter() - started, 2)}
        await memory.use_embedder(embedder)
        if url:
            figures["move_s"] = round(await _time_ms(memory.sharing.sync()) / 1000, 1)
        writes, recalls = [], []
        for draft, question in zip(drafts, questions, strict=True):
            writes.append(await _time_ms(memory.encode(draft)))
            recalls.append(await _time_ms(memory.recall(question, 10, speaker="Bob", judge=judge)))
        if url and (memory.sharing.fault or await memory.sharing.waiting()):
            raise RuntimeError(
                f"Neo4j fell behind, so its times mean nothing. {memory.sharing.fault}"
            )
        for name, times in (("recall", recalls), ("write", writes)):
            for share in (50, 95):
                figures[f"{name}_p{share}_ms"] = round(
                    float(np.percentile(times[_WARM_UP:], share)), 1
                )
        figures["ram_mb"] = round((process.memory_info().rss - before) / 1e6)
        figures["file_mb"] = round((folder / "memory.db").stat().st_size / 1e6)
        figures["list_page_ms"] = round(await _time_ms(memory.page(offset=5000)))
        figures["graph_top_ms"] = round(await _time_ms(memory.subgraph(40)))
        if not url:
            newest = await memory.page(limit=1)
            figures["forget_ms"] = round(await _time_ms(memory.forget([newest[0].id])))
    return figures


async def _time_ms(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return (time.perf_counter() - started) * 1000
