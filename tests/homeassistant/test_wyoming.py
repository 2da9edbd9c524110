"""The Wyoming port, as any client sees it."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import async_read_event
from wyoming.info import Describe, Info

from jeremy.core.status import State
from jeremy.doors.wyoming import server
from tests.kit import household


@asynccontextmanager
async def listening(folder, **settings):
    async with household(folder, ("control", "links"), **settings) as house:
        yield house, house.parts.wyoming_port


async def turn(port, text, conversation_id="one", **fields):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        said = Transcript(text, context={"conversation_id": conversation_id}, **fields)
        await client.write_event(said.event())
        return await client.read_event()


async def test_a_question_back_keeps_the_conversation_open(tmp_path):
    async with listening(tmp_path) as (house, port):
        asked = await turn(port, "unlock the front door")
        assert (asked.type, asked.data["continue_conversation"]) == ("handled", True)
        await turn(port, "yes", conversation_id="another")
        assert house.state("lock.front_door") == "locked"
        assert (await turn(port, "yes")).data["continue_conversation"] is False
        assert house.state("lock.front_door") == "unlocked"


async def test_it_cannot_confirm_what_another_door_asked(tmp_path):
    async with listening(tmp_path) as (house, port):
        await house.ask("unlock the front door", conversation_id="one")
        await turn(port, "yes")
        assert house.state("lock.front_door") == "locked"


async def test_every_turn_gets_an_answer(tmp_path):
    async with listening(tmp_path) as (house, port):
        assert (await turn(port, "purple monkey dishwasher")).type == "not-handled"
        assert "empty" in (await turn(port, " ")).data["text"]
        assert "limit" in (await turn(port, "on " * 1000)).data["text"]
        assert (await turn(port, "關閉檯燈", language="zh-TW")).type == "handled"
        assert house.state("light.desk_lamp") == "off"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("GET / HTTP/1.1", "isn't a Wyoming event"),
        ("[1]", "isn't a Wyoming event"),
        ('{"type": []}', "isn't a Wyoming event"),
        ("[" * 30_000, "isn't a Wyoming event"),
        ("x" * 100_000, "isn't a Wyoming event"),
        (json.dumps({"type": "audio-chunk", "payload_length": 10**12}), "over the limit"),
        (json.dumps({"type": "transcript", "data": {"text": 5}}), "transcript: text"),
        (json.dumps({"type": "synthesize", "data": {"text": "hi"}}), "no speech"),
    ],
    ids=lambda value: value[:24],
)
async def test_a_bad_message_is_named_and_the_next_client_is_served(tmp_path, line, cause):
    async with listening(tmp_path) as (_, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"{line}\n".encode())
        error = await async_read_event(reader)
        writer.close()
        assert (error.type, cause in error.data["text"]) == ("error", True)
        assert (await turn(port, "turn on the heater")).type == "handled"


async def test_connections_past_the_limit_are_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 1)
    async with listening(tmp_path) as (_, port), AsyncTcpClient("127.0.0.1", port) as first:
        await first.write_event(Describe().event())
        assert Info.from_event(await first.read_event()).handle[0].supports_home_control
        async with AsyncTcpClient("127.0.0.1", port) as second:
            assert await second.read_event() is None


async def test_a_taken_port_is_reported_and_the_rest_works(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with listening(tmp_path, wyoming_port=taken.getsockname()[1]) as (house, port):
            report = house.parts.status.reports["wyoming"]
            assert (port, report.state, "in use" in report.detail) == (None, State.FAILED, True)
            assert (await house.ask("turn on the heater")).actions
