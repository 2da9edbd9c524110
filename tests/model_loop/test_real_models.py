"""The whole loop on llama.cpp, in Jeremy's own child process and in llama-server."""

import asyncio
import json
import os
import signal
from contextlib import aclosing

import aiohttp
import pytest

from jeremy.agent.model.moves import NO_MOVE, exactly, grammar, read_move
from jeremy.core.request import Route
from jeremy.core.status import State
from jeremy.models.llm import Message, Prompt, complete
from jeremy.settings import load_settings
from tests.kit import eventually, household
from tests.rigs.llama_server import SMALL_MODEL, llama_server, small_model

pytestmark = pytest.mark.services
PARTS = ("language_model", "control", "questions", "thinker")
CAPITAL = "What is the capital of France?"


def local(**settings):
    return {"llm": SMALL_MODEL, "llm_threads": 1, "models": load_settings({}).models, **settings}


async def loaded(house):
    house.parts.agent.thinker.deadline_s = 200
    await eventually(lambda: house.parts.status.reports["language model"].state is State.OK, 200)


async def test_the_loop_runs_on_llama_server_and_falls_back_when_it_stops(tmp_path, monkeypatch):
    monkeypatch.setattr("jeremy.models.llm_remote._TIMEOUT", aiohttp.ClientTimeout(200))
    async with (
        llama_server(tmp_path, key="sesame") as (url, server),
        household(tmp_path, PARTS, **local(llm_url=url, llm_url_key="sesame")) as house,
    ):
        await loaded(house)
        reports = house.parts.status.reports
        assert "Paris" in (await house.ask(CAPITAL)).reply
        assert reports["language model server"].state is State.OK

        for _ in range(20):  # Back to back, as the steps of one turn are.
            await complete(house.parts.llm, Prompt((Message("user", "Hello."),), 2))
            assert reports["language model server"].state is State.OK

        moves = [exactly("set", None, device='The "Lamp" 灯', value=4.5), NO_MOVE]
        prompt = Prompt((Message("user", "Write a poem."),), schema=grammar(moves))
        output = await complete(house.parts.llm, prompt)
        assert json.loads(output)["tool"] == read_move(output, moves)[0].tool

        house.parts.agent.tiers = {Route.MODEL}
        await house.ask("kill the desk lamp")
        assert house.state("light.desk_lamp") == "off"
        assert reports["language model server"].state is State.OK

        server.kill()
        await server.wait()
        assert "Paris" in (await house.ask(CAPITAL, conversation_id="later")).reply
        assert reports["language model server"].state is State.FAILED


async def test_the_home_works_while_the_model_loads_writes_and_dies(tmp_path):
    await small_model()
    async with household(tmp_path, PARTS, **local(offline=True)) as house:
        llm = house.parts.llm
        assert (await house.ask("turn on the porch light")).actions
        await loaded(house)

        endless = Prompt((Message("user", "Count."),), 1900, {"type": "string", "minLength": 9000})
        async with aclosing(llm.stream(endless)) as pieces:
            await anext(pieces)
            waiting = asyncio.create_task(house.ask(CAPITAL))
            assert (await house.ask("turn on the kitchen light")).actions
            assert not waiting.done()
        assert "Paris" in (await waiting).reply

        os.kill(llm.pid, signal.SIGKILL)
        await eventually(lambda: not llm.ready)
        assert house.parts.status.overall == "degraded"
        assert (await house.ask("turn off the kitchen light")).actions
        await loaded(house)
        assert "Paris" in (await house.ask(CAPITAL, conversation_id="later")).reply
