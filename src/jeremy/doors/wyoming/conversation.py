"""The conversation agent. A turn is a `transcript`, and it always gets an answer."""

import asyncio

from pydantic import BaseModel, Field
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled

from jeremy.core.errors import UnavailableError
from jeremy.core.ports import Assistant
from jeremy.core.request import Door, Request, Route
from jeremy.doors.wyoming.peer import Peer, fields

_TURN_LIMIT_S = 120.0  # Home Assistant has no limit of its own.


class _Context(BaseModel):
    conversation_id: str | None = Field(default=None, max_length=100)
    device_id: str | None = Field(default=None, max_length=100)


class _Transcript(BaseModel):
    text: str
    language: str | None = None
    context: _Context | None = None


async def converse(peer: Peer, event: Event, assistant: Assistant) -> None:
    said = fields(event, _Transcript)
    context = said.context or _Context()
    own_id = context.conversation_id or context.device_id
    request = Request(
        said.text,
        Door.WYOMING,
        language=None if said.language == "*" else said.language,
        # Wyoming has no login, so it mustn't be able to join another door's conversation.
        conversation_id=f"wyoming:{own_id or ''}",
        device_id=context.device_id,
    )
    try:
        async with asyncio.timeout(_TURN_LIMIT_S):
            response = await assistant.ask(request)
    except TimeoutError:
        raise UnavailableError("The answer took too long.") from None
    if response.route is Route.NONE:
        await peer.write(NotHandled(response.reply))
    else:
        await peer.write(Handled(response.reply, continue_conversation=response.expects_answer))
