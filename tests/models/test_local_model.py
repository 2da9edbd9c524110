"""The real child process, with the smallest real model."""

import asyncio
import json
import os
import signal
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace

import psutil
import pytest

from jeremy.core.errors import UnavailableError
from jeremy.core.status import State, Status
from jeremy.models.llm import Message, Prompt, complete
from jeremy.models.llm_choice import ChosenModel
from jeremy.models.llm_local import PART, LocalModel
from tests.kit import eventually
from tests.rigs.llama_server import small_model

pytestmark = pytest.mark.services


def asking(text, system="Answer briefly.", **options):
    return Prompt((Message("system", system), Message("user", text)), fixed=1, **options)


CAPITAL = asking("What is the capital of France?", max_tokens=12)
ENDLESS = asking("Count.", schema={"type": "string", "minLength": 5000}, max_tokens=1900)


@asynccontextmanager
async def loaded(delays_s=(), chosen=None):
    status = Status()
    model = LocalModel(status, threads=1)
    serving = asyncio.create_task(model.serve(chosen or await small_model(), delays_s))
    try:
        await eventually(lambda: model.ready or serving.done(), 120)
        yield model, status, serving
    finally:
        serving.cancel()
        await asyncio.wait([serving])


async def test_it_answers_follows_a_grammar_and_keeps_each_prefix():
    shape = {
        "type": "object",
        "properties": {"灯": {"enum": ['say "hi"', "客厅"]}},
        "required": ["灯"],
        "additionalProperties": False,
    }
    async with loaded() as (model, *_):
        long = asking("What is the capital of France?", "Answer briefly. " * 20, max_tokens=12)
        first = await complete(model, long)
        cold = model.tokens_read
        bound = await complete(model, asking("Which?", "Write JSON.", schema=shape))
        assert await complete(model, long) == first
        assert "Paris" in first
        assert model.tokens_read < 20 < cold
        assert json.loads(bound)["灯"] in shape["properties"]["灯"]["enum"]


async def test_closing_a_reply_stops_it_and_upkeep_gives_way_to_a_turn():
    async with loaded() as (model, *_):
        async with aclosing(model.stream(ENDLESS)) as pieces:
            await anext(pieces)
        upkeep = asyncio.create_task(complete(model, replace(ENDLESS, background=True)))
        await asyncio.sleep(0.05)
        answers = await asyncio.gather(complete(model, CAPITAL), complete(model, CAPITAL))
        assert ["Paris" in answer for answer in answers] == [True, True]
        with pytest.raises(UnavailableError, match="needed for a turn"):
            await upkeep


async def test_speech_takes_the_processor_from_it():
    async with loaded() as (model, *_):
        child = psutil.Process(model.pid)
        assert child.nice() > os.nice(0) or child.nice() == 19
        model.pause(True)
        await eventually(lambda: child.status() == psutil.STATUS_STOPPED)
        answer = asyncio.create_task(complete(model, CAPITAL))
        model.pause(False)
        assert "Paris" in await answer


async def test_a_prompt_past_the_window_is_refused_and_the_next_works():
    async with loaded() as (model, *_):
        with pytest.raises(UnavailableError, match="too long"):
            await complete(model, asking("1 " * 3000))
        assert "Paris" in await complete(model, CAPITAL)


@pytest.mark.parametrize("death", [signal.SIGILL, signal.SIGKILL])
async def test_a_death_gives_a_clear_message_and_bounded_restarts(death):
    async with loaded(delays_s=[0]) as (model, status, serving):
        first = model.pid
        reply = asyncio.create_task(complete(model, ENDLESS))
        await asyncio.sleep(0.05)
        os.kill(first, death)
        with pytest.raises(UnavailableError):
            await reply
        await eventually(lambda: model.ready and model.pid != first, 120)
        assert "Paris" in await complete(model, CAPITAL)

        os.kill(model.pid, death)
        await serving
        report = status.reports[PART]
        assert (report.state, model.ready) == (State.FAILED, False)
        assert f"signal {death.value}" in report.detail
        assert report.remedy


async def test_a_file_that_is_no_model_is_named_and_not_retried(tmp_path):
    path = tmp_path / "broken.gguf"
    path.write_text("not a model")
    async with loaded([3600], ChosenModel("broken", path)) as (_, status, serving):
        await serving
        assert f"{path} isn't a GGUF model" in status.reports[PART].detail
