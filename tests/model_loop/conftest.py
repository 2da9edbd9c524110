"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from jeremy.core.request import Route
from tests.kit import household

STALL = object()  # In a reply's pieces: go silent until the caller hangs up.


class ScriptedServer:
    """A reply is text, a call as a dict, a list of pieces, or an HTTP status. The last repeats."""

    STALL = STALL

    def __init__(self):
        self.url = ""
        self.replies = ["Hello."]
        self.requests = []
        self.stalled, self.hung_up = asyncio.Event(), asyncio.Event()

    def says(self, *replies):
        self.replies = list(replies)

    @staticmethod
    def picking(choice):
        """The reply that takes this one of the calls that the grammar allows."""

        def reply(request):
            if "response_format" not in request:
                return "Hello."
            *shapes, _ = request["response_format"]["json_schema"]["schema"]["anyOf"]
            properties = shapes[choice % len(shapes)]["properties"]
            return {name: each.get("const", "x") for name, each in properties.items()}

        return reply

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.requests[-1]["messages"])

    async def complete(self, request):
        self.requests.append(await request.json())
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(self.requests[-1]) if callable(reply) else reply
        if isinstance(reply, int):
            return web.Response(status=reply)
        reply = json.dumps(reply) if isinstance(reply, dict) else reply
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for piece in [reply] if isinstance(reply, str) else reply:
            if piece is STALL:
                self.stalled.set()
                try:
                    await asyncio.Event().wait()
                finally:
                    self.hung_up.set()
            event = json.dumps({"choices": [{"delta": {"content": piece}}]})
            await response.write(f"data: {event}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
        return response


@pytest.fixture
async def model():
    scripted, app = ScriptedServer(), web.Application()
    app.router.add_post("/v1/chat/completions", scripted.complete)
    async with TestServer(app, host="127.0.0.1") as server:
        scripted.url = str(server.make_url("/v1"))
        yield scripted


@pytest.fixture
def with_model(tmp_path, model):
    """Starts a household in which only the scripted model understands anything."""

    @asynccontextmanager
    async def start(*more, **settings):
        parts = ("language_model", "control", "questions", "schedule", "thinker", *more)
        given = {
            "llm_url": model.url,
            "llm_url_model": "scripted",
            "llm": "none",
            "embedder": "off",
        }
        async with household(tmp_path, parts, **given | settings) as house:
            house.parts.agent.tiers = {Route.MODEL}
            yield house

    return start


@pytest.fixture
async def home(with_model):
    async with with_model() as house:
        yield house
