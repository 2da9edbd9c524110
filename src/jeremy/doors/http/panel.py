"""The panel's files. Every address in them is relative, so they work under any ingress prefix."""

from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from jeremy.core.clock import Clock
from jeremy.doors.http.access import Access
from jeremy.language.messages import translate
from jeremy.language.text import read_tag

_FOLDER = Path(__file__).with_name("static")


def sign_in_page(fault: str) -> str:
    """In both languages, since a stranger isn't told the household's."""
    page = Template((_FOLDER / "sign-in.html").read_text("utf-8"))
    return page.substitute(fault=escape(fault), fault_zh=escape(translate(fault, "zh")))


def routes(household_tag: str, clock: Clock, access: Access) -> list[web.AbstractRouteDef]:
    async def page(_: web.Request) -> web.FileResponse:
        return web.FileResponse(_FOLDER / "index.html")

    async def household(request: web.Request) -> web.Response:
        return web.json_response(
            {
                "language": read_tag(household_tag)[0],
                "time_zone": str(clock.zone),
                "can_sign_out": access.is_signed_in(request),
            }
        )

    return [web.get("/", page), web.get("/api/household", household), web.static("/panel", _FOLDER)]
