"""The panel's files. Every address in them is relative, so they work under any ingress prefix."""

from pathlib import Path

from aiohttp import web

_FOLDER = Path(__file__).with_name("static")


def sign_in_page() -> bytes:
    return (_FOLDER / "sign-in.html").read_bytes()


def routes() -> list[web.AbstractRouteDef]:
    async def page(_: web.Request) -> web.FileResponse:
        return web.FileResponse(_FOLDER / "index.html")

    return [web.get("/", page), web.static("/panel", _FOLDER)]
