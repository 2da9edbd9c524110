"""Holds the conversation that a page of the manual shows, and writes down what comes of it.

`python -m tests.docs.transcripts [PAGE…]` rewrites the files in `outcomes`. Read their diff against
the manual before you commit it.
"""

import asyncio
import json
import random
import re
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from jeremy.core.request import Route
from jeremy.language.phrasebook import LANGUAGES
from tests.kit import SKILLS, WEDNESDAY_MORNING, VirtualClock, eventually, household

ROOT = Path(__file__).parents[2]
PAGES = sorted(page.stem for page in ROOT.glob("docs/say/*.md"))
NEED_MODELS = ("memory", "notes")
_RANDOM_ID = re.compile(r"\b[0-9a-f]{32}\b")


def examples(page, language):
    lines = (ROOT / f"docs/say/{page}.md").read_text().splitlines()
    rows = [line.split("|")[1:-1] for line in lines if line.startswith("| ")]
    cells = [row[LANGUAGES.index(language)] for row in rows if len(row) == 3]
    return [said for cell in cells for said in re.findall("`(.+?)`", cell)]


async def converse(folder, page, language):
    """The responses to a page's examples, said in order in the demo home's living room."""
    settings = {"area": "Living Room", "language": language}
    if page not in NEED_MODELS:
        settings |= {"offline": True, "models": folder / "models"}
    clock = VirtualClock(WEDNESDAY_MORNING - timedelta(hours=16 if page == "questions" else 0))
    async with household(folder, ("sensors", *SKILLS), clock, **settings) as house:
        if page == "questions":
            _live_through_the_night(house)
        if page in NEED_MODELS:
            await eventually(lambda: house.parts.answerer.judge, 280)
        responses = []
        for text in examples(page, language):
            random.seed(text)  # For coins, dice and jokes.
            responses.append(await house.ask(text))
        return responses


def not_understood(responses):
    return [response.heard for response in responses if response.route is Route.NONE]


def transcript(responses):
    return "\n".join(map(_exchange, responses))


def outcome_file(page, language):
    return Path(__file__).with_name("outcomes") / f"{page}.{language}.txt"


def _live_through_the_night(house):
    """Gives the home a past to ask about, which ends in the states that it started with."""
    for hours_ago, hours, entity_id, state in [
        (15, 1, "cover.garage_door", "open"),
        (7, 2, "sensor.outdoor_temperature", "1.5"),
        (4, 1, "light.desk_lamp", "off"),
        (2.5, 0.1, "binary_sensor.back_door", "on"),
        (2, 1.5, "sensor.office_temperature", "17"),
    ]:
        _set_clock(house.clock, WEDNESDAY_MORNING - timedelta(hours=hours_ago))
        usual = house.state(entity_id)
        house.home.set_state(entity_id, state)
        house.clock.jump(hours=hours)
        house.home.set_state(entity_id, usual)
    _set_clock(house.clock, WEDNESDAY_MORNING)


def _set_clock(clock, moment):
    clock.jump(seconds=(moment - clock.now()).total_seconds())


def _exchange(response):
    lines = [f"> {response.heard}", response.reply]
    for action in response.actions:
        data = json.dumps(action.data, ensure_ascii=False) if action.data else ""
        lines.append(f"    {action.service} {action.entity_id} {_RANDOM_ID.sub('ID', data)}")
    return "".join(f"{line.rstrip()}\n" for line in lines)


async def _rewrite(pages):
    for page in pages:
        for language in LANGUAGES:
            with TemporaryDirectory() as folder:
                responses = await converse(Path(folder), page, language)
            outcome_file(page, language).write_text(transcript(responses))
            for text in not_understood(responses):
                sys.stderr.write(f"Not understood in {page}.md: {text}\n")


if __name__ == "__main__":
    asyncio.run(_rewrite(sys.argv[1:] or PAGES))
