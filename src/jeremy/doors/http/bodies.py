"""Request bodies and queries, as typed objects."""

from codecs import BOM_UTF8
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from jeremy.core.errors import BadInputError, TooLargeError, explain
from jeremy.language.phrasebook import LANGUAGES

ModelT = TypeVar("ModelT", bound=BaseModel)
MAX_JSON_BYTES = 1_000_000


async def read_body(request: web.Request, most_bytes: int) -> bytes:
    """Refuses before reading, if the length is declared."""
    refusal = TooLargeError(f"The body is over the limit of {most_bytes // 10**6} MB.")
    if (request.content_length or 0) > most_bytes:
        raise refusal
    try:
        return await request.clone(client_max_size=most_bytes).read()
    except web.HTTPRequestEntityTooLarge:
        raise refusal from None


async def read_json(request: web.Request, shape: type[ModelT]) -> ModelT:
    """An empty body is `{}`."""
    body = await read_body(request, MAX_JSON_BYTES)
    try:
        return shape.model_validate_json(body.removeprefix(BOM_UTF8) or b"{}")
    except ValidationError as error:
        raise BadInputError(explain(error)) from None


def wanted_language(request: web.Request) -> str:
    """The caller's first choice if Jeremy has it, and otherwise English."""
    first = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    language = first.partition("-")[0].strip().lower()
    return language if language in LANGUAGES else "en"


def read_query(request: web.Request, shape: type[ModelT]) -> ModelT:
    try:
        return shape.model_validate(dict(request.query))
    except ValidationError as error:
        raise BadInputError(explain(error)) from None
