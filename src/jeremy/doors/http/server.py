"""The HTTP server: access, errors and `/health`, around the routes of the other parts."""

import logging
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from jeremy.core.errors import (
    BadInputError,
    JeremyError,
    StorageError,
    TooLargeError,
    UnavailableError,
)
from jeremy.core.status import Status
from jeremy.doors.http.access import Access
from jeremy.doors.http.bodies import wanted_language
from jeremy.doors.http.panel import sign_in_page
from jeremy.language.messages import translate

_LOGGER = logging.getLogger(__name__)
_OPEN = {"/health", "/sign-in", "/panel/panel.css"}
_CODES = ((TooLargeError, 413), (BadInputError, 400), (StorageError, 507), (UnavailableError, 503))
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": (
        "default-src 'self'; media-src blob:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'self'"
    ),
}


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a malformed request with its bad line, which may hold the token or a query."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0].lower()
        raise BadInputError(
            f"Can't listen on {host}, port {port}: {cause}. Choose another with --port or --host."
        ) from error


@asynccontextmanager
async def serving(
    listener: socket.socket, routes: Iterable[web.AbstractRouteDef], access: Access, status: Status
) -> AsyncIterator[None]:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path not in _OPEN:
            await access.check(request)
        match request.match_info.http_exception:
            case web.HTTPMethodNotAllowed(allowed_methods=allowed):
                reason = f"This route takes {' or '.join(sorted(allowed))}."
                raise web.HTTPMethodNotAllowed(request.method, allowed, reason=reason)
            case web.HTTPNotFound():
                raise web.HTTPNotFound(reason="There is no such route.")
        return await handler(request)

    async def health(_: web.Request) -> web.Response:
        return web.json_response({"status": status.overall})

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    app = web.Application(middlewares=[_errors_as_json, guard])
    app.add_routes([web.get("/health", health), *routes])
    app.add_routes(
        [web.route("*", "/sign-in", access.sign_in), web.post("/api/sign-out", access.sign_out)]
    )
    app.on_response_prepare.append(add_headers)
    # No access log: a query can hold a speaker's name or a sign-in code.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    def refuse(cause: str, status: int, headers: dict[str, str] | None = None) -> web.Response:
        error = translate(cause, wanted_language(request))
        return web.json_response({"error": error}, status=status, headers=headers)

    try:
        return await handler(request)
    except JeremyError as error:
        code = next((code for kind, code in _CODES if isinstance(error, kind)), 500)
        return refuse(str(error), code)
    except web.HTTPError as error:
        if error.status == 401 and request.path in ("/", "/sign-in"):
            tried = request.path == "/sign-in" and (request.method == "POST" or request.query)
            page = sign_in_page(error.reason if tried else "")
            return web.Response(status=401, text=page, content_type="text/html")
        kept = {
            key: error.headers[key] for key in ("WWW-Authenticate", "Allow") if key in error.headers
        }
        return refuse(error.reason, error.status, kept)
    except web.HTTPException:
        raise
    except web.RequestPayloadError:
        cause = "The body doesn't match its Content-Encoding or Transfer-Encoding."
        refusal = refuse(cause, 400)
        refusal.force_close()  # The rest of the stream would be misread.
        return refusal
    except Exception as error:
        hung_up = request.transport is None or request.transport.is_closing()
        if not (hung_up and isinstance(error, ConnectionError)):
            _LOGGER.exception("%s %s failed", request.method, request.path)
        return refuse("Jeremy failed. Its log has the cause.", 500)
