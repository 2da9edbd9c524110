"""`/api/ask` and `/api/speak`."""

import time
from dataclasses import asdict
from typing import Annotated

from aiohttp import web
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.core.ports import Assistant
from jeremy.core.request import MAX_TEXT_CHARS, Door, Request
from jeremy.doors.http.bodies import read_body, read_json, read_query
from jeremy.doors.speech import Speech
from jeremy.language.text import detect, read_tag

MAX_AUDIO_BYTES = 25_000_000
_AUDIO_TYPES = ("audio/", "video/webm", "application/ogg")
_Name = Annotated[
    Annotated[str, Field(max_length=200)] | None,
    AfterValidator(lambda name: (name or "").strip() or None),
]


class _Context(BaseModel):
    model_config = ConfigDict(extra="forbid")

    conversation_id: _Name = None
    language: _Name = None
    area: _Name = None
    speaker: _Name = None


class _Asking(_Context):
    text: str


class _Speaking(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=1, max_length=MAX_TEXT_CHARS)
    language: _Name = None


def routes(assistant: Assistant, speech: Speech | None, household_tag: str) -> list[web.RouteDef]:
    def voice() -> Speech:
        if speech is None:
            raise UnavailableError("This Jeremy was started for typed text only.")
        return speech

    async def ask(request: web.Request) -> web.Response:
        timings_ms = {}
        if request.content_type.startswith(_AUDIO_TYPES):
            context = read_query(request, _Context)
            audio = await read_body(request, MAX_AUDIO_BYTES)
            started = time.perf_counter()
            heard = await voice().transcribe(audio, context.language)
            asking = _Asking(text=heard, **context.model_dump())
            timings_ms["stt"] = round((time.perf_counter() - started) * 1000, 1)
        elif request.content_type.startswith("multipart/"):
            raise BadInputError("Send JSON, or the audio itself with Content-Type: audio/wav.")
        else:
            asking = await read_json(request, _Asking)
        response = await assistant.ask(Request(door=Door.HTTP, trusted=True, **asking.model_dump()))
        total_ms = round(response.timings_ms["total"] + timings_ms.get("stt", 0), 1)
        return web.json_response(
            {
                "heard": response.heard,
                "reply": response.reply,
                "conversation_id": response.conversation_id,
                "expects_answer": response.expects_answer,
                "route": response.route,
                "actions": [asdict(action) for action in response.actions],
                "timings_ms": {**timings_ms, **response.timings_ms, "total": total_ms},
            }
        )

    async def speak(request: web.Request) -> web.Response:
        speaking = await read_json(request, _Speaking)
        language = detect(speaking.text, read_tag(speaking.language or household_tag)[0])
        return web.Response(
            body=await voice().wav(speaking.text, language), content_type="audio/wav"
        )

    return [web.post("/api/ask", ask), web.post("/api/speak", speak)]
