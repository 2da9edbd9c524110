"""`/api/assist`: whether Home Assistant's Assist uses Jeremy, and the button that makes it so."""

from typing import Protocol

from aiohttp import web

from jeremy.core.errors import UnavailableError


class AssistSetup(Protocol):
    async def check(self) -> str: ...

    async def set_up(self) -> None: ...


def routes(assist: AssistSetup | None) -> list[web.RouteDef]:
    async def show(_: web.Request) -> web.Response:
        return web.json_response({"state": await assist.check() if assist else "no_home"})

    async def set_up(request: web.Request) -> web.Response:
        if assist is None:
            raise UnavailableError("Assist needs Home Assistant, and Jeremy's Wyoming port.")
        await assist.set_up()
        return await show(request)

    return [web.get("/api/assist", show), web.post("/api/assist", set_up)]
