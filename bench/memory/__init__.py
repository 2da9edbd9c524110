"""Recall on LoCoMo, through `Memory.encode` and `Memory.recall`, beside plain BM25."""

import re
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.memory.locomo import Conversation, FixedClock, read_conversations, score
from jeremy.language.phrasebook import Phrasebook
from jeremy.memory.memory import Memory
from jeremy.memory.stores.neo4j import Neo4jGraph
from jeremy.models import judge as judges
from jeremy.models.embedder import ENGLISH, Embedder, choose_embedder, load_embedder
from jeremy.models.hub import ModelHub
from jeremy.models.judge import Judge
from jeremy.settings import load_settings
from tests.rigs import neo4j


async def run(data: Path | None) -> dict:
    conversations = read_conversations(data)
    embedder, judge = await default_embedder(), await default_judge()
    full, no_judge, no_graph, baseline = [], [], [], []
    for number, conversation in enumerate(conversations, 1):
        print(f"SQLite: conversation {number} of {len(conversations)}", file=sys.stderr)
        async with filled(conversation, embedder) as memory:
            full += await _ask(memory, conversation, judge)
            no_judge += await _ask(memory, conversation, None)
            no_graph += await _ask(memory, conversation, None, graph=False)
        baseline += _bm25(conversation)
    return {
        "conversations": len(conversations),
        "memories": sum(len(conversation.turns) for conversation in conversations),
        "questions": len(full),
        "embedder": embedder.name,
        "sqlite": score(full),
        "sqlite_judge_off": score(no_judge),
        "sqlite_graph_off": score(no_graph),
        "neo4j": await _on_neo4j(conversations, embedder, judge),
        "bm25": score(baseline),
    }


async def default_embedder() -> Embedder:
    settings = load_settings({})
    hub = ModelHub(settings.models, settings.hub_url)
    return await load_embedder(hub, choose_embedder(settings) or ENGLISH)


async def default_judge() -> Judge:
    settings = load_settings({})
    hub = ModelHub(settings.models, settings.hub_url)
    return await judges.load_judge(hub, judges.choose_judge(settings) or judges.ENGLISH)


@asynccontextmanager
async def _opened(conversation: Conversation, url: str | None) -> AsyncIterator[Memory]:
    """An empty folder, at the time of the last chat."""
    clock = FixedClock(conversation.turns[-1].said_at)
    with TemporaryDirectory() as folder:
        async with Memory.open(Path(folder), clock, shared=url and Neo4jGraph(url)) as memory:
            yield memory


@asynccontextmanager
async def filled(
    conversation: Conversation, embedder: Embedder | None, url: str | None = None
) -> AsyncIterator[Memory]:
    async with _opened(conversation, url) as memory:
        if embedder:
            await memory.use_embedder(embedder)
        for turn in conversation.turns:
            await memory.encode(turn)
        yield memory


async def _ask(
    memory: Memory, conversation: Conversation, judge: Judge | None, *, graph: bool = True
) -> list:
    recall = partial(memory.recall, limit=10, graph=graph, judge=judge)
    return [
        (question, [hit.record.ref for hit in await recall(question.text)])
        for question in conversation.questions
    ]


async def _on_neo4j(conversations: list[Conversation], embedder: Embedder, judge: Judge) -> dict:
    """One Jeremy is told everything, and another, which has only the server, is asked."""
    if not neo4j.can_run():
        return {"not_run": "Neo4j needs Java 17 and Maven."}
    answers = []
    with TemporaryDirectory() as folder, neo4j.Neo4j(Path(folder)) as server:
        for number, conversation in enumerate(conversations, 1):
            print(f"Neo4j: conversation {number} of {len(conversations)}", file=sys.stderr)
            server.empty()
            async with filled(conversation, None, server.url) as told:
                await told.sharing.sync()
            async with _opened(conversation, server.url) as asked:
                await asked.sharing.sync()
                await asked.use_embedder(embedder)
                while await asked.embed_some(100):
                    pass
                answers += await _ask(asked, conversation, judge)
    return score(answers)


def _bm25(conversation: Conversation) -> list:
    """FTS5 with the Porter stemmer, over the speaker and the words, with stop words dropped."""
    stop_words = set(Phrasebook("recall").data("en")["stop_words"].split())
    answers = []
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE turns USING fts5(ref UNINDEXED, words, tokenize=porter)")
        rows = [(turn.ref, f"{turn.speaker}: {turn.content}") for turn in conversation.turns]
        db.executemany("INSERT INTO turns VALUES (?, ?)", rows)
        for question in conversation.questions:
            words = set(re.findall(r"\w+", question.text.lower())) - stop_words
            match = " OR ".join(f'"{word}"' for word in words) or '""'
            best = "SELECT ref FROM turns WHERE turns MATCH ? ORDER BY rank LIMIT 10"
            answers.append((question, [ref for (ref,) in db.execute(best, (match,))]))
    return answers
