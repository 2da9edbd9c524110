"""A language model on an OpenAI-compatible server, and falling back from it to the local one."""

import json
import re
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from http import HTTPStatus
from typing import Any

import aiohttp

from jeremy.core.errors import UnavailableError
from jeremy.core.status import State, Status
from jeremy.models.llm import LanguageModel, Prompt
from jeremy.models.llm_dialect import NO_THINKING, Dialect

PART = "language model server"
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=2, sock_read=20)
_REST_S = 30  # How long a server that failed is left alone, when there is another model.
_MAX_CHARS_PER_TOKEN = 16  # Stops a server that ignores `max_tokens`.
_COMPLAINT_BYTES = 2000
_THINK = "<think>"
_THOUGHT = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_REJECTED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_NOT_THE_API = (ValueError, LookupError, TypeError, AttributeError, aiohttp.ContentTypeError)


class RemoteModel:
    """A `LanguageModel`. It is always worth trying, so it is always ready."""

    ready = True
    window_tokens = 2048  # The API doesn't tell, and no server's default is smaller.

    def __init__(
        self,
        session: aiohttp.ClientSession,
        status: Status,
        url: str,
        name: str | None = None,
        key: str | None = None,
    ) -> None:
        self._session, self._status, self._name = session, status, name
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._dialect = Dialect()

    def knows(self, language: str) -> bool:
        return True

    def wait_s(self, prompt: Prompt) -> float:
        return 0.0

    async def stream(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        if not prompt.max_tokens:
            return  # The server keeps its own cache.
        most = prompt.max_tokens * _MAX_CHARS_PER_TOKEN
        try:
            while True:
                reply, room = _Reply(), most
                async with await self._post(prompt) as response:
                    response.raise_for_status()
                    async with aclosing(reply.pieces(response)) as pieces:
                        async for piece in pieces:
                            if room == most:
                                self._status.report(PART, State.OK, self._name or "")
                            yield piece[:room]
                            if (room := room - len(piece)) <= 0:
                                return
                if reply.has_begun:
                    return
                if not (reply.was_cut_off and self._dialect.allow_thinking()):
                    raise self._failed("Its answer was empty.")
        except _NOT_THE_API as error:
            raise self._failed("Its answer isn't that of an OpenAI-compatible server.") from error
        except aiohttp.ClientResponseError as error:
            raise self._failed(f"It answered with HTTP {error.status}.") from error
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._failed("It doesn't answer.") from error

    def _failed(self, cause: str) -> UnavailableError:
        remedy = "Check the server, llm_url, llm_url_model and llm_url_key."
        self._status.report(PART, State.FAILED, cause, remedy=remedy)
        return UnavailableError(f"The language model server failed. {cause}")

    async def _post(self, prompt: Prompt) -> aiohttp.ClientResponse:
        body: dict[str, Any] = {
            "model": await self._model_name(),
            "messages": [message.wire() for message in prompt.messages],
            "stream": True,
        }
        # A server that doesn't say what it minds is asked with less. Its output is checked anyway.
        spare = [NO_THINKING, ("response_format",)] if prompt.schema else [NO_THINKING]
        left_out: set[str] = set()
        while True:
            options = self._dialect.options(prompt)
            options = {name: value for name, value in options.items() if name not in left_out}
            response = await self._request("POST", "chat/completions", body | options)
            if response.status not in _REJECTED:
                return response
            async with response:
                complaint = await response.content.read(_COMPLAINT_BYTES)
            if self._dialect.adapt(complaint.decode(errors="replace"), options):
                continue
            if not spare:
                return response
            left_out.update(spare.pop(-1 if b"response_format" in complaint else 0))

    async def _model_name(self) -> str:
        if self._name is None:
            async with await self._request("GET", "models") as response:
                listed = (await response.json())["data"] if response.ok else []
            # Ollama and LM Studio list their embedding models too.
            names = [name for each in listed if "embed" not in (name := str(each["id"])).lower()]
            if not names:
                return "default"
            self._name = names[0]
        return self._name

    async def _request(self, method: str, path: str, body: object = None) -> aiohttp.ClientResponse:
        return await self._session.request(
            method,
            f"{self._url}/{path}",
            json=body,
            headers=self._headers,
            timeout=_TIMEOUT,
            allow_redirects=False,  # What was said goes only where the user sent it.
        )


class _Reply:
    """The words of one answer, without the thinking that may come before them."""

    def __init__(self) -> None:
        self.has_begun = False
        self.was_cut_off = False

    async def pieces(self, response: aiohttp.ClientResponse) -> AsyncGenerator[str, None]:
        held = ""
        async with aclosing(_choices(response)) as choices:
            async for choice in choices:
                self.was_cut_off |= choice.get("finish_reason") == "length"
                held += (choice.get("delta") or choice.get("message") or {}).get("content") or ""
                if not self.has_begun:
                    held = _THOUGHT.sub("", held).lstrip()
                    self.has_begun = not _THINK.startswith(held[: len(_THINK)])
                if self.has_begun and held:
                    yield held
                    held = ""


async def _choices(response: aiohttp.ClientResponse) -> AsyncGenerator[dict[str, Any], None]:
    if response.content_type != "text/event-stream":
        yield (await response.json())["choices"][0]
        return
    async for line in response.content:
        field, _, data = line.partition(b":")
        if field != b"data":
            continue
        if data.strip() == b"[DONE]":
            return
        for choice in json.loads(data)["choices"][:1]:
            yield choice


class WithFallback:
    """A `LanguageModel` that asks the second when the first fails before its first word."""

    def __init__(self, first: LanguageModel, second: LanguageModel) -> None:
        self._first, self._second = first, second
        self._rest_until = 0.0

    @property
    def _current(self) -> LanguageModel:
        resting = time.monotonic() < self._rest_until and self._second.ready
        return self._second if resting else self._first

    @property
    def ready(self) -> bool:
        return self._current.ready

    @property
    def window_tokens(self) -> int:
        return min(self._first.window_tokens, self._second.window_tokens)

    def knows(self, language: str) -> bool:
        return self._current.knows(language)

    def wait_s(self, prompt: Prompt) -> float:
        return self._current.wait_s(prompt)

    async def stream(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        if self._current is self._first:
            begun = False
            try:
                async with aclosing(self._first.stream(prompt)) as pieces:
                    async for piece in pieces:
                        begun = True
                        yield piece
                return
            except UnavailableError:
                self._rest_until = time.monotonic() + _REST_S
                if begun or not self._second.ready:
                    raise
        async with aclosing(self._second.stream(prompt)) as pieces:
            async for piece in pieces:
                yield piece
