import asyncio
import re
import time

import aiohttp
import pytest

from jeremy.core.errors import StorageError
from jeremy.doors.http import access
from jeremy.settings import Settings
from tests.kit import TOKEN, household

PANEL = {"X-Jeremy-Panel": "1"}


@pytest.fixture
async def house(tmp_path):
    async with household(tmp_path, attach=["control"]) as house:
        yield house


@pytest.fixture
async def stranger(house):
    async with aiohttp.ClientSession(
        house.parts.url, cookie_jar=aiohttp.CookieJar(unsafe=True)
    ) as http:
        yield http


async def test_asking_gives_the_documented_fields(house):
    asked = {"text": "turn on the light", "area": "Kitchen", "speaker": None, "language": "en_GB"}
    answer = await (await house.http.post("/api/ask", json=asked)).json()
    assert list(answer) == [
        *("heard", "reply", "conversation_id", "expects_answer", "route", "actions", "timings_ms")
    ]
    assert answer["actions"] == [
        {"entity_id": "light.kitchen_light", "service": "light.turn_on", "data": {}, "ok": True}
    ]
    again = {"text": "turn it off", "conversation_id": answer["conversation_id"]}
    await house.http.post("/api/ask", json=again)
    assert house.state("light.kitchen_light") == "off"


async def test_questions_at_once_each_get_their_own_answer(house):
    texts = [f"turn on the {name} light" for name in ("kitchen", "porch", "standing")]
    answers = await asyncio.gather(*(house.http.post("/api/ask", json={"text": t}) for t in texts))
    changed = [(await answer.json())["actions"][0]["entity_id"] for answer in answers]
    assert changed == ["light.kitchen_light", "light.porch_light", "light.standing_light"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "text"),
        (b"{", 400, "JSON"),
        (b"[]", 400, "object"),
        (b'{"text": 5}', 400, "text"),
        (b'{"text": " "}', 400, "empty"),
        (b'{"text": "\\ud800"}', 400, "JSON"),
        (b'{"text": "\xff"}', 400, "JSON"),
        (b'{"text": "hi", "colour": 1}', 400, "colour: no such key"),
        (b'{"text": "hi", "language": "not a tag"}', 400, "language"),
        (b"[" * 100_000, 400, "JSON"),
        (b'{"text": "' + b"a" * 2001 + b'"}', 413, "2000"),
        (b" " * 1_000_001, 413, "1 MB"),
    ],
    ids=lambda value: repr(value)[:30],
)
async def test_bad_input_names_its_cause(house, body, status, cause):
    response = await house.http.post("/api/ask", data=body)
    assert response.status == status
    assert cause in (await response.json())["error"]


@pytest.mark.parametrize(
    ("request_line", "headers", "status", "cause"),
    [
        ("GET /api/ask", {}, 405, "takes POST"),
        ("GET /api/asks", {}, 404, "no such route"),
        ("POST /api/ask", {"Content-Encoding": "gzip"}, 400, "Content-Encoding"),
        ("POST /api/ask", {"Content-Type": "multipart/form-data"}, 400, "audio/wav"),
        ("POST /sign-in", {"Content-Type": "multipart/form-data"}, 400, "form"),
        ("POST /sign-in", {"Content-Type": "application/x-www-form-urlencoded"}, 400, "form"),
    ],
)
async def test_a_wrong_request_names_its_cause(house, caplog, request_line, headers, status, cause):
    response = await house.http.request(*request_line.split(), data=b"token=\xff", headers=headers)
    assert response.status == status
    assert cause in (await response.json())["error"]
    assert not any(record.exc_info for record in caplog.records)


@pytest.mark.parametrize(
    "sent",
    [
        f"GET /api/status HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {TOKEN}\r\r\n\r\n",
        "GET /api/memory/memories?q=my own words HTTP/1.1\r\nHost: x\r\n\r\n",
        f"POST /api/ask HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {TOKEN}\r\n"
        "Content-Length: 99\r\n\r\n{",
    ],
    ids=["a token from a CRLF file", "an unescaped query", "a hang-up"],
)
async def test_a_broken_request_leaves_nothing_in_the_log(house, caplog, sent):
    _, writer = await asyncio.open_connection("127.0.0.1", house.parts.url.rpartition(":")[2])
    writer.write(sent.encode())
    await house.http.get("/health")
    writer.close()
    await asyncio.sleep(0.2)
    assert caplog.text == ""


async def test_json_with_a_byte_order_mark(house):
    response = await house.http.post("/api/ask", data='{"text": "打开厨房灯"}'.encode("utf-8-sig"))
    assert (await response.json())["actions"]


async def test_only_health_is_open(tmp_path):
    async with household(tmp_path) as house, aiohttp.ClientSession(house.parts.url) as http:
        assert list(await (await http.get("/health")).json()) == ["status"]
        paths = [
            (r.method, re.sub("{.*}", "x", r.path))
            for r in house.parts.routes
            if hasattr(r, "method")
        ]
        assert len(paths) > 20
        for method, path in [*paths, ("GET", "/panel/main.js"), ("GET", "/nowhere")]:
            for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": "Bearer 错"}):
                assert (await http.request(method, path, headers=headers)).status == 401, path


async def test_a_link_signs_in_and_another_page_cannot_use_that(house, stranger):
    link = house.parts.access.link("")
    assert TOKEN not in link
    assert "<nav>" in await (await stranger.get(link)).text()
    assert (await stranger.get("/api/status", headers=PANEL)).status == 200
    assert (await stranger.post("/api/ask", data='{"text": "turn on the heater"}')).status == 403
    preflight = await stranger.options("/api/ask", headers={"Origin": "http://localhost:1"})
    assert "Access-Control-Allow-Origin" not in preflight.headers


async def test_an_old_or_altered_link_does_not_sign_in(house, stranger, monkeypatch):
    link = house.parts.access.link("")
    for wrong in (link.replace("=1", "=9"), link[:-1], "/sign-in?code=²", "/sign-in"):
        assert (await stranger.get(wrong)).status == 401
    code = link.partition("=")[2]
    assert (await stranger.get("/", headers={"Cookie": f"jeremy_panel={code}"})).status == 401
    later = time.time() + 3601
    monkeypatch.setattr(access.time, "time", lambda: later)
    assert (await stranger.get(link)).status == 401


async def test_the_token_signs_in_through_the_form(stranger):
    assert "<form" in await (await stranger.post("/sign-in", data={"token": "wrong"})).text()
    assert "<nav>" in await (await stranger.post("/sign-in", data={"token": TOKEN})).text()


async def test_ingress_is_trusted_for_admins_from_the_supervisor_only(house, stranger, monkeypatch):
    async def is_admin(user_id):
        return user_id == "admin"

    async def status_for(user_id):
        headers = {"X-Remote-User-Id": user_id, "X-Forwarded-For": "172.30.32.2"} | PANEL
        return (await stranger.get("/api/status", headers=headers)).status

    with monkeypatch.context() as here:
        here.setattr(access, "SUPERVISOR_ADDRESS", "127.0.0.1")
        assert await status_for("admin") == 401
        house.parts.access.trust_ingress(is_admin)
        assert (await status_for("admin"), await status_for("child")) == (200, 403)
    assert await status_for("admin") == 401


async def test_a_token_is_made_once_and_kept_private(tmp_path):
    async with household(tmp_path, attach=(), token=None):
        token = (tmp_path / "data/token").read_text()
    async with household(tmp_path, attach=(), token=None) as house:
        assert (await house.http.get("/api/status")).status == 401
        assert (
            await house.http.get("/api/status", headers={"Authorization": f"Bearer {token}"})
        ).ok
    assert (tmp_path / "data/token").stat().st_mode & 0o777 == 0o600


def test_a_token_file_as_people_save_it(tmp_path):
    (tmp_path / "token").write_bytes("mine\r\n".encode("utf-8-sig"))
    assert access.load_token(Settings(data=tmp_path)) == "mine"
    (tmp_path / "token").write_bytes("mine".encode("utf-16"))
    with pytest.raises(StorageError, match="token isn't one line of UTF-8"):
        access.load_token(Settings(data=tmp_path))


async def test_controls_change_one_at_a_time_and_survive_a_restart(tmp_path):
    async with household(tmp_path, attach=()) as house:
        for change in ({"muted": True}, {"volume": 30}):
            await house.http.post("/api/controls", json=change)
        assert (await house.http.post("/api/controls", json={"volume": 101})).status == 400
    async with household(tmp_path, attach=()) as house:
        status = await (await house.http.get("/api/status")).json()
        assert status["controls"] == {"muted": True, "guest": False, "volume": 30}
