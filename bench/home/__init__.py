"""Requests to the home with no language model, for Jeremy and stock Assist side by side."""

import sys
from collections import defaultdict
from pathlib import Path

from bench.home import stages
from bench.home.cases import read_homes
from bench.home.large import time_understanding
from bench.home.scoring import summary

SETS = Path(__file__).with_name("sets")


async def run(data: Path | None) -> dict:
    """Without `data`, the project's own sets are what runs in Home Assistant."""
    figures = await in_home_assistant(data or SETS)
    figures["own_sets"] = {
        folder.name: await on_the_simulator(folder) for folder in sorted(SETS.iterdir())
    }
    return figures | {"large_home": await time_understanding()}


async def in_home_assistant(folder):
    homes = read_homes(folder)
    verdicts = defaultdict(lambda: defaultdict(list))
    async with stages.real() as stage:
        for home in homes:
            print(home.folder, file=sys.stderr)
            part = (*home.folder.relative_to(folder).parts, folder.name)[0]
            verdicts["jeremy"][part] += (own := await stages.run_home(stage, home))
            stages.show_misses(own)
            verdicts["assist"][part] += await stages.run_home(stage, home, stages.ask_assist)
    totals = {
        who: summary([verdict for part in parts.values() for verdict in part])
        for who, parts in verdicts.items()
    }
    by_folder = {
        part: {who: summary(verdicts[who][part]) for who in verdicts}
        for part, own in verdicts["jeremy"].items()
        if own
    }
    return totals | {"folders": by_folder}


async def on_the_simulator(folder):
    verdicts = []
    async with stages.simulated() as stage:
        for home in read_homes(folder):
            verdicts += await stages.run_home(stage, home)
    stages.show_misses(verdicts)
    return summary(verdicts)
