"""The local language model, kept loaded in a child process that can die without harm."""

import asyncio
import itertools
import json
import signal
import sys
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from jeremy.core.errors import UnavailableError
from jeremy.core.status import State, Status
from jeremy.models.llm import Message, Prompt, estimate_tokens
from jeremy.models.llm_choice import ChosenModel

PART = "language model"
WINDOW_TOKENS = 2048
RESTART_DELAYS_S = (1.0, 10.0, 60.0)
_HEALTHY_AFTER_S = 3600  # A process that lived this long earns the restarts back.
_ASSUMED_READ_PER_S = 30.0
_DEATHS = {
    -signal.SIGILL: (
        "It used an instruction that this processor lacks (signal 4).",
        "Reinstall llama-cpp-python on this machine, or set no_llm.",
    ),
    -signal.SIGKILL: (
        "It was killed (signal 9), most likely because memory ran out.",
        "Set llm to a smaller model, or set no_llm.",
    ),
}


@dataclass
class _Job:
    id: int
    background: bool
    replies: asyncio.Queue[dict[str, Any]] = field(default_factory=asyncio.Queue)


class LocalModel:
    """A `LanguageModel` that serves one prompt at a time, once `serve` has loaded it."""

    def __init__(
        self, status: Status, threads: int, window_tokens: int = WINDOW_TOKENS, part: str = PART
    ) -> None:
        self.window_tokens = window_tokens
        self.ready = False
        self.tokens_read = 0  # Of the last prompt, not counting those that were cached.
        self._status, self._part, self._threads = status, part, threads
        self._languages: frozenset[str] | None = None
        self._child: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0  # Prompts that somebody waits for, which have not started.
        self._job: _Job | None = None
        self._ids = itertools.count()
        self._paused = False
        self._read_per_s = _ASSUMED_READ_PER_S
        self._cached: set[tuple[Message, ...]] = set()
        self._last: tuple[Message, ...] = ()

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def knows(self, language: str) -> bool:
        return self._languages is None or language in self._languages

    def wait_s(self, prompt: Prompt) -> float:
        pairs = zip(prompt.messages, self._last, strict=False)
        known = len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if prompt.messages[: prompt.fixed] in self._cached:
            known = max(known, prompt.fixed)
        return estimate_tokens(prompt.messages[known:]) / self._read_per_s

    def pause(self, paused: bool) -> None:
        """Take the processor away from the model, or give it back."""
        self._paused = paused
        if self._child and self.ready:
            with suppress(ProcessLookupError):
                self._child.send_signal(signal.SIGSTOP if paused else signal.SIGCONT)

    async def stream(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        await self._take_turn(prompt.background)
        job = self._job = _Job(next(self._ids), prompt.background)
        try:
            if not self.ready or (job.background and self._waiting):
                raise UnavailableError("The language model isn't available.")
            self._send(
                {
                    "id": job.id,
                    "messages": [message.wire() for message in prompt.messages],
                    "fixed": prompt.fixed,
                    "max_tokens": prompt.max_tokens,
                    "schema": prompt.schema,
                }
            )
            self._last = prompt.messages
            while "text" in (reply := await job.replies.get()):
                yield reply["text"]
            if "error" in reply:
                raise UnavailableError(f"The language model failed: {reply['error']}.")
            self._cached.add(prompt.messages[: prompt.fixed])
            self.tokens_read = reply["read"]
            self._read_per_s = reply["read_per_s"] or self._read_per_s
        finally:
            self._send(None)
            self._job = None
            self._turn.release()

    async def serve(
        self, model: ChosenModel, restart_delays_s: Sequence[float] = RESTART_DELAYS_S
    ) -> None:
        """Keep the model loaded. This returns when it has died too often, or can't be loaded."""
        self._languages = model.languages
        self._status.report(self._part, State.STARTING, f"Loading {model.name}", background=True)
        deaths = 0
        while True:
            started = time.monotonic()
            try:
                code = await self._run_child(model)
            except UnavailableError as error:
                remedy = "Set llm to another model."
                self._status.report(self._part, State.FAILED, str(error), remedy=remedy)
                return
            cause, remedy = _DEATHS.get(code, (f"It stopped with code {code}.", "See the log."))
            self._status.report(self._part, State.FAILED, cause, remedy=remedy)
            if time.monotonic() - started > _HEALTHY_AFTER_S:
                deaths = 0
            if deaths == len(restart_delays_s):
                return
            await asyncio.sleep(restart_delays_s[deaths])
            deaths += 1

    async def _take_turn(self, background: bool) -> None:
        if not background and self._job and self._job.background:
            self._job.replies.put_nowait({"error": "it is needed for a turn"})
        self._waiting += not background
        try:
            await self._turn.acquire()
        finally:
            self._waiting -= not background

    def _send(self, job: dict[str, Any] | None) -> None:
        if self._child and self._child.stdin and not self._child.stdin.is_closing():
            self._child.stdin.write(json.dumps(job).encode() + b"\n")

    async def _run_child(self, model: ChosenModel) -> int:
        child = self._child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "jeremy.models.llm_worker"),
            *(model.path, str(self.window_tokens), str(self._threads)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            process_group=0,  # Ctrl-C is for the parent, which then ends the child.
        )
        assert child.stdout
        try:
            async for line in child.stdout:
                self._receive(json.loads(line), model)
            return await child.wait()
        finally:
            self.ready, self._child, self._last = False, None, ()
            self._cached.clear()
            if self._job:
                self._job.replies.put_nowait({"error": "its process ended"})
            if child.returncode is None:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.wait()

    def _receive(self, reply: dict[str, Any], model: ChosenModel) -> None:
        if "id" in reply:
            if self._job and self._job.id == reply["id"]:
                self._job.replies.put_nowait(reply)
        elif "error" in reply:
            raise UnavailableError(reply["error"])
        else:
            self.ready = True
            self.pause(self._paused)
            instead = f" ({', '.join(model.passed_over)} couldn't be downloaded)"
            detail = model.name + (instead if model.passed_over else "")
            self._status.report(self._part, State.OK, detail)
