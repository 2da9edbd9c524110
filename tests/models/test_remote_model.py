"""Mocks of the servers that people put in `llm_url`, each with its own refusals and silences."""

import json
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from jeremy.core.errors import UnavailableError
from jeremy.core.status import State, Status
from jeremy.models.llm import Message, Prompt, complete
from jeremy.models.llm_remote import PART, RemoteModel, WithFallback

QUESTION = Prompt((Message("user", "What is the capital of France?"),))
CALL = Prompt(QUESTION.messages, schema={"anyOf": [{"type": "object"}]})
ANSWER = [{"content": "Par"}, {"content": "is."}]
THOUGHT_TOKENS = 600


def streamed(deltas, finish="stop"):
    choices = [*({"delta": each} for each in deltas), {"delta": {}, "finish_reason": finish}]
    events = [*(json.dumps({"choices": [each]}) for each in choices), "[DONE]"]
    text = "".join(f"data: {event}\n\n" for event in events)
    return web.Response(text=text, content_type="text/event-stream")


def after_thinking(limit, thought, end=()):
    if limit < THOUGHT_TOKENS:
        return streamed(thought, "length")
    return streamed([*thought, *end, *ANSWER])


def refused(param, message):
    error = {"message": message, "type": "invalid_request_error", "param": param}
    return web.json_response({"error": error}, status=400)


def ollama(body):
    if body.get("reasoning_effort") == "none":
        return streamed(ANSWER)
    return after_thinking(body["max_tokens"], [{"content": "", "reasoning": "Hmm"}])


def lm_studio(body):
    return after_thinking(body["max_tokens"], [{"reasoning_content": "Hmm"}])


def lm_studio_with_thoughts_inline(body):
    thought = [{"content": "<th"}, {"content": "ink>Is it {Lyon}?"}]
    return after_thinking(body["max_tokens"], thought, [{"content": "</think>\n\n"}])


def openai(*efforts):
    """With no efforts, it is a model that doesn't reason."""

    def answer(body):
        effort = body.get("reasoning_effort")
        if "chat_template_kwargs" in body:
            return refused("chat_template_kwargs", "Unknown parameter: 'chat_template_kwargs'.")
        if effort and effort not in efforts:
            return refused("reasoning_effort", f"Unsupported value: '{effort}'.")
        if "response_format" in body:
            return refused("response_format", "The schema must be of type 'object'.")
        if efforts and "max_tokens" in body:
            return refused("max_tokens", "Not supported. Use 'max_completion_tokens' instead.")
        if efforts and body.get("temperature", 1) != 1:
            return refused("temperature", "Only the default (1) value is supported.")
        if not efforts or effort in ("none", "minimal"):
            return streamed(ANSWER)
        return after_thinking(body["max_completion_tokens"], [])

    return answer


@asynccontextmanager
async def serving(answer):
    requests, status, app = [], Status(), web.Application()

    async def completions(request):
        requests.append(await request.json())
        return answer(requests[-1])

    async def models(request):
        return web.json_response({"data": [{"id": "nomic-embed-text"}, {"id": "qwen3"}]})

    app.router.add_post("/v1/chat/completions", completions)
    app.router.add_get("/v1/models", models)
    async with TestServer(app, host="127.0.0.1") as server, aiohttp.ClientSession() as session:
        yield RemoteModel(session, status, str(server.make_url("/v1"))), requests, status


@pytest.mark.parametrize(
    "server",
    [
        pytest.param(ollama, id="Ollama"),
        pytest.param(lm_studio, id="LM Studio"),
        pytest.param(lm_studio_with_thoughts_inline, id="LM Studio, inline"),
        pytest.param(openai(), id="GPT-4.1"),
        pytest.param(openai("low"), id="o-series"),
        pytest.param(openai("minimal", "low"), id="GPT-5"),
        pytest.param(openai("none", "low"), id="GPT-5.1"),
    ],
)
async def test_it_answers_and_the_next_question_takes_one_request(server):
    async with serving(server) as (model, requests, status):
        assert await complete(model, CALL) == "Paris."
        requests.clear()
        assert await complete(model, QUESTION) == "Paris."
        assert [request["model"] for request in requests] == ["qwen3"]
        assert status.reports[PART].state is State.OK


async def test_ollama_is_told_not_to_think():
    async with serving(ollama) as (model, requests, _):
        await complete(model, QUESTION)
        assert [request["max_tokens"] for request in requests] == [QUESTION.max_tokens]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda body: streamed([]), "empty"),
        (lambda body: streamed([{"content": " \n"}]), "empty"),
        (lambda body: streamed([{"reasoning": "Hmm"}], "length"), "empty"),
        (lambda body: web.json_response({"choices": [{"message": {"content": None}}]}), "empty"),
        (lambda body: refused(None, json.dumps(body)), "HTTP 400"),
    ],
)
async def test_an_empty_answer_or_a_lasting_refusal_fails_and_falls_back(answer, cause):
    async with serving(answer) as (first, _, status), serving(ollama) as (second, _, _):
        with pytest.raises(UnavailableError, match=cause):
            await complete(first, QUESTION)
        assert status.reports[PART].state is State.FAILED
        assert await complete(WithFallback(first, second), QUESTION) == "Paris."
