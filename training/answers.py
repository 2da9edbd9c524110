"""Trains the answerer's heads. `python -m training.answers` cross-validates them instead."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from bench.household.scripts import Step, read_scripts, summary
from jeremy.memory.answering import Certainty
from jeremy.memory.answering.heads import WORDS, Heads
from jeremy.memory.answering.replies import reply
from jeremy.memory.answering.settling import STRICTNESS, settle
from jeremy.models import embedder, judge
from jeremy.models.hub import ModelHub
from jeremy.settings import load_settings
from training.network import fit
from training.rehearsal import Examples, Models, play_script, play_stories, rehearsal
from training.stories import read_households

# For each set of heads: the embedder that goes with its judge, and the households that it hears.
SETS = {
    judge.ENGLISH: (embedder.ENGLISH, ("en",)),
    judge.MULTILINGUAL: (embedder.MULTILINGUAL, ("zh", "mixed")),
}
_FOLDS = 3
_ONLY_MEASURED = "hard"  # The script of known misses.
# The heads for words alone learn from the same rows, without what the models showed.
_FROM_MODELS = ("score", "summary", "near_", "farthest_", "lacking_", "meaning")


def train() -> None:
    everything: list[Examples] = []
    for name in SETS:
        households = asyncio.run(collect(name, asyncio.run(load(name)))).values()
        fit_heads(households).save(name)
        everything += households
    fit_heads(everything, _FROM_MODELS).save(WORDS)


async def load(name: str) -> Models:
    """A household's texts come up again and again, so the models remember the latest."""
    hub = ModelHub(load_settings({}).models)
    reader = await judge.load_judge(hub, name)
    vectors = await embedder.load_embedder(hub, SETS[name][0])
    embed = vectors.embed
    one = lru_cache(20_000)(lambda text: embed([text])[0])
    reader.read = lru_cache(2000)(reader.read)
    vectors.embed = lambda texts: np.stack([one(text) for text in texts])
    return reader, vectors


async def collect(name: str, models: Models) -> dict[str, Examples]:
    """By household. One's versions in each language go under the same name."""
    households: dict[str, Examples] = defaultdict(Examples)
    languages = SETS[name][1]
    for language in languages:
        for number, stories in enumerate(read_households(language)):
            # Alone, a story is what a new home's memory looks like.
            for some in (stories, *([story] for story in stories[::4])):
                async with rehearsal(models, language) as house:
                    await play_stories(house, some, households[f"story {number}"])
    for script, language, steps in read_scripts():
        if language in languages and script != _ONLY_MEASURED:
            async with rehearsal(models, language) as house:
                await play_script(house, steps, households[script])
    return households


def fit_heads(households: Iterable[Examples], without: tuple[str, ...] = ()) -> Heads:
    households = list(households)
    return Heads(
        answers=fit([row for each in households for row in each.answers], without),
        revises=fit([row for each in households for row in each.revises], (*without, "asked_")),
        replaces=fit([row for each in households for row in each.replaces], without),
    )


async def cross_validate() -> dict[str, dict]:
    """Each of the benchmark's households is answered by heads that were trained without it."""
    models = {name: await load(name) for name in SETS}
    rows = {name: await collect(name, models[name]) for name in SETS}
    names = sorted({script for script, _, _ in read_scripts()} - {_ONLY_MEASURED})
    verdicts = defaultdict(list)
    for held_out in (names[fold::_FOLDS] for fold in range(_FOLDS)):
        seen = {name: [v for k, v in rows[name].items() if k not in held_out] for name in SETS}
        by_words = fit_heads(chain(*seen.values()), _FROM_MODELS)
        for name, (_, languages) in SETS.items():
            ways = {"judge": (models[name], fit_heads(seen[name])), WORDS: (None, by_words)}
            for script, language, steps in read_scripts():
                for way in ways if script in held_out and language in languages else ():
                    verdicts[f"{language}, {way}"] += await _play(steps, language, *ways[way])
    return {key: summary(each) for key, each in sorted(verdicts.items())}


async def _play(
    steps: Sequence[Step], language: str, models: Models, heads: Heads
) -> list[tuple[str, str]]:
    verdicts = []
    least = STRICTNESS["balanced"] if models else STRICTNESS["balanced"].by_words()
    async with rehearsal(models, language) as house:
        async for asked in house.questions(steps):
            search = house.search(asked.said)
            finding = await settle(search, await search.candidates(), heads, least)
            answer = reply(finding, house.question(asked.said))
            sure = answer.certainty is Certainty.SURE
            verdicts.append((asked.kind, asked.verdict(answer.text, answered=sure)))
    return verdicts


if __name__ == "__main__":
    print(json.dumps(asyncio.run(cross_validate()), indent=2))
