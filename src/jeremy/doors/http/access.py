"""Who may call: a holder of the token, a signed-in panel, or Home Assistant's ingress."""

import hmac
import secrets
import time
from collections.abc import Awaitable, Callable

from aiohttp import web
from pydantic import SecretStr

from jeremy.core.errors import StorageError
from jeremy.core.files import write_atomically
from jeremy.settings import Settings
from jeremy.settings.base import one_line_secret

SUPERVISOR_ADDRESS = "172.30.32.2"
_COOKIE = "jeremy_panel"
_LINK_S = 3600
_SESSION_S = 30 * 24 * 3600
# No other site's page can send this without a preflight, which is never granted.
_PANEL_HEADER = "X-Jeremy-Panel"


def load_token(settings: Settings) -> str:
    """The token of the settings, else the one in the data folder, made if need be."""
    if settings.token:
        return settings.token.get_secret_value()
    path = settings.data / "token"
    try:
        if path.exists() and (token := path.read_text("utf-8-sig").strip()):
            return one_line_secret(SecretStr(token)).get_secret_value()
    except OSError as error:
        raise StorageError(f"Can't read {path}: {error.strerror}.") from error
    except ValueError:
        raise StorageError(f"{path} isn't one line of UTF-8. Delete it for a new token.") from None
    token = secrets.token_urlsafe(32)
    write_atomically(path, token.encode())
    return token


class Access:
    def __init__(self, token: str) -> None:
        self._token = token.encode()
        self._is_admin: Callable[[str], Awaitable[bool]] | None = None

    def trust_ingress(self, is_admin: Callable[[str], Awaitable[bool]]) -> None:
        """For the add-on only: anywhere else, some other machine may have that address."""
        self._is_admin = is_admin

    def link(self, base_url: str) -> str:
        """It signs a browser in for an hour from now, and doesn't hold the token."""
        return f"{base_url}/sign-in?code={self._pass('link', int(time.time()) + _LINK_S)}"

    async def sign_in(self, request: web.Request) -> web.Response:
        """With a link's code, or with the token from the sign-in form."""
        try:
            typed = str((await request.post()).get("token", "")).strip()
        except (ValueError, LookupError):  # A garbled form, or an unknown charset.
            raise web.HTTPBadRequest(reason="The form can't be read") from None
        if not (_same(typed, self._token) or self._accepts("link", request.query.get("code", ""))):
            raise web.HTTPUnauthorized(
                reason="That isn't the token." if typed else "That link is too old, or cut short."
            )
        response = web.Response(status=303, headers={"Location": "./"})
        session = self._pass("session", int(time.time()) + _SESSION_S)
        response.set_cookie(_COOKIE, session, max_age=_SESSION_S, httponly=True, samesite="Lax")
        return response

    async def sign_out(self, _: web.Request) -> web.Response:
        response = web.json_response({})
        response.del_cookie(_COOKIE)
        return response

    def is_signed_in(self, request: web.Request) -> bool:
        """By the form or a link, and not by a header or through ingress."""
        return self._accepts("session", request.cookies.get(_COOKIE, ""))

    async def check(self, request: web.Request) -> None:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer" and _same(given.strip(), self._token):
            return
        if self._is_admin and request.remote == SUPERVISOR_ADDRESS:
            if not await self._is_admin(request.headers.get("X-Remote-User-Id", "")):
                raise web.HTTPForbidden(reason="The panel is for administrators")
        elif not self.is_signed_in(request):
            raise web.HTTPUnauthorized(
                reason="Send the token as Authorization: Bearer, or sign in with: jeremy panel",
                headers={"WWW-Authenticate": "Bearer"},
            )
        is_page = request.path == "/" or request.path.startswith("/panel/")
        if not is_page and _PANEL_HEADER not in request.headers:
            raise web.HTTPForbidden(reason="Only the panel itself can use its sign-in")

    def _pass(self, purpose: str, expires: int) -> str:
        return (
            f"{expires}.{hmac.digest(self._token, f'{purpose} {expires}'.encode(), 'sha256').hex()}"
        )

    def _accepts(self, purpose: str, given: str) -> bool:
        expires = given.partition(".")[0]
        if not (expires.isdecimal() and len(expires) < 12 and int(expires) > time.time()):
            return False
        return _same(given, self._pass(purpose, int(expires)).encode())


def _same(given: str, secret: bytes) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret)
