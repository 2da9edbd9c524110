"""A stand-in for the Supervisor: its services and discovery, and its two proxies."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

SUPERVISOR_TOKEN = "supervisor-token"
INGRESS_PATH = "/api/hassio_ingress/abc123"
_PASSED_ON = ("Accept-Language", "Content-Type", "Content-Security-Policy", "X-Jeremy-Panel")


class Supervisor:
    """`core` has a `url` and a `token`. With none, Core is down."""

    def __init__(self, session, core=None, broker=None):
        self.session, self.core, self.broker = session, core, broker
        self.discovered = []
        self.addon_url = self.user_id = self.url = None

    def routes(self):
        return [
            web.get("/services/mqtt", self._mqtt),
            web.post("/discovery", self._discovery),
            web.get("/core/websocket", self._websocket),
            web.get("/core/api/websocket", self._websocket),
            web.route("*", "/core/api/{rest:.*}", self._rest),
            web.route("*", INGRESS_PATH + "/{rest:.*}", self._ingress),
        ]

    @staticmethod
    def _check(request):
        if request.headers.get("Authorization") != f"Bearer {SUPERVISOR_TOKEN}":
            raise web.HTTPUnauthorized

    async def _mqtt(self, request):
        self._check(request)
        if self.broker is None:
            return web.json_response({"result": "error", "message": "Not enabled"}, status=400)
        return web.json_response({"result": "ok", "data": self.broker})

    async def _discovery(self, request):
        self._check(request)
        self.discovered.append(await request.json())
        return web.json_response({"result": "ok", "data": {"uuid": "1"}})

    async def _rest(self, request):
        self._check(request)
        if self.core is None:
            raise web.HTTPBadGateway
        headers = {"Authorization": f"Bearer {self.core.token}"}
        return await self._forward(request, f"{self.core.url}/api", headers)

    async def _ingress(self, request):
        headers = {"X-Ingress-Path": INGRESS_PATH, "X-Remote-User-Id": self.user_id}
        return await self._forward(request, self.addon_url, headers)

    async def _forward(self, request, base, headers):
        async with self.session.request(
            request.method,
            f"{base}/{request.match_info['rest']}",
            params=request.query,
            data=await request.read() or None,
            headers=_passed_on(request.headers) | headers,
        ) as response:
            body = await response.read()
            return web.Response(
                status=response.status, body=body, headers=_passed_on(response.headers)
            )

    async def _websocket(self, request):
        if self.core is None:
            raise web.HTTPBadGateway
        near = web.WebSocketResponse()
        await near.prepare(request)
        async with self.session.ws_connect(f"{self.core.url}/api/websocket", max_msg_size=0) as far:

            async def pump(source, sink):
                async for message in source:
                    await sink.send_str(message.data.replace(SUPERVISOR_TOKEN, self.core.token))
                await sink.close()

            await asyncio.gather(pump(near, far), pump(far, near), return_exceptions=True)
        return near


def _passed_on(headers):
    return {name: headers[name] for name in _PASSED_ON if name in headers}


@asynccontextmanager
async def supervising(core=None, broker=None, host="127.0.0.1", port=0):
    """It calls the add-on from `host` too."""
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(local_addr=(host, 0))
    ) as session:
        supervisor = Supervisor(session, core, broker)
        app = web.Application(client_max_size=2**26)
        app.add_routes(supervisor.routes())
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, host, port).start()
        supervisor.url = f"http://{host}:{runner.addresses[0][1]}"
        try:
            yield supervisor
        finally:
            await runner.cleanup()
