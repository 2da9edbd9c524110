"""The panel's "Set up Assist", and the status's notices, against a real Core."""

import pytest

from tests.homeassistant.kit import connected
from tests.kit import eventually

pytestmark = pytest.mark.services


async def pipelines(admin, command, **fields):
    return await admin.command(f"assist_pipeline/pipeline/{command}", **fields)


@pytest.fixture
async def stock(admin):
    """Core's own pipeline is the only one, before and after."""

    async def reset():
        first, *others = (await pipelines(admin, "list"))["pipelines"]
        await pipelines(admin, "set_preferred", pipeline_id=first["id"])
        for other in others:
            await pipelines(admin, "delete", pipeline_id=other["id"])

    await reset()
    yield
    await reset()


async def state(house, method):
    return await (await house.http.request(method, "/api/assist")).json()


@pytest.mark.parametrize(
    ("language", "said"), [("en", "turn on the kitchen light"), ("zh-CN", "现在几点")]
)
async def test_one_press_gives_a_pipeline(tmp_path, core, admin, stock, language, said):
    async with connected(tmp_path, core, language=language) as house:
        assert await state(house, "GET") == {"state": "missing"}
        assert house.parts.status.reports["assist"].state == "off"
        core.reach(house.parts.wyoming_port)
        assert [await state(house, "POST") for _ in range(2)] == [{"state": "ready"}] * 2
        _, own = (await pipelines(admin, "list"))["pipelines"]
        assert own["conversation_language"] == language
        events = await admin.subscribe(
            "assist_pipeline/run", start_stage="intent", end_stage="intent", input={"text": said}
        )
        while (event := await events.get())["type"] not in ("intent-end", "error"):
            pass
        assert not event["data"]["processed_locally"]
        (turn,) = (await (await house.http.get("/api/turns")).json())["turns"]
        assert (turn["heard"], turn["door"]) == (said, "wyoming")

        own["prefer_local_intents"] = True
        await pipelines(admin, "update", pipeline_id=own.pop("id"), **own)
        assert await state(house, "GET") == {"state": "bypassed"}
        assert house.parts.status.reports["assist"].state == "failed"
        assert await state(house, "POST") == {"state": "ready"}


async def test_what_core_cant_reach_or_hasnt_exposed_is_told(tmp_path, core, admin, stock):
    async with connected(tmp_path, core) as house:
        assert "Set wyoming_host" in (await state(house, "POST"))["error"]
        reports = house.parts.status.reports
        assert (await eventually(lambda: reports.get("exposure"))).state == "ok"
        await admin.command(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=["weather.home", "todo.shopping_list"],
            should_expose=False,
        )
        detail = await eventually(lambda: reports["exposure"].detail)
        assert ("weather" in detail, "list" in detail, "calendar" in detail) == (True, True, False)
