import hashlib

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer


class Mirror:
    """A model hub on loopback. `cut_at` ends the next download after that many bytes."""

    def __init__(self):
        self.files = {}
        self.requests = []
        self.cut_at = None
        self.damaged = False
        self.honours_ranges = True
        self.url = ""

    async def resolve(self, request):
        name = f"{request.match_info['repo']}/{request.match_info['file']}"
        self.requests.append((request.method, name, dict(request.headers)))
        if name not in self.files:
            raise web.HTTPForbidden
        content = self.files[name]
        etag = f'"{hashlib.sha256(content).hexdigest()}"'
        start = (request.http_range.start or 0) if self.honours_ranges else 0
        response = web.StreamResponse(status=206 if start else 200, headers={"ETag": etag})
        response.content_length = len(content) - start
        await response.prepare(request)
        if request.method == "GET":
            cut_at, self.cut_at = self.cut_at, None
            await response.write((content[::-1] if self.damaged else content)[start:cut_at])
            if cut_at:
                request.transport.close()
        return response

    async def tree(self, request):
        repo = request.match_info["repo"] + "/"
        names = [name.removeprefix(repo) for name in self.files if name.startswith(repo)]
        return web.json_response(
            [{"type": "file", "path": n, "size": 1, "oid": "0"} for n in names]
        )


@pytest.fixture
async def mirror():
    hub, app = Mirror(), web.Application()
    app.router.add_get("/api/models/{repo:[^/]+/[^/]+}/tree/main", hub.tree)
    app.router.add_get("/{repo:[^/]+/[^/]+}/resolve/main/{file:.+}", hub.resolve)
    async with TestServer(app, host="127.0.0.1") as server:
        hub.url = str(server.make_url(""))
        yield hub
