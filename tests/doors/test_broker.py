import asyncio
import gc

from jeremy.core.status import State
from tests.kit import eventually, household

ACCEPTED = b"\x20\x02\x00\x00"


async def test_a_broker_that_goes_during_the_greeting_is_reported_once(tmp_path, caplog):
    visits = []

    async def accept_then_go(reader, writer):
        visits.append(await reader.read(1000))
        writer.write(ACCEPTED)
        await reader.read(1000)
        writer.close()

    async with await asyncio.start_server(accept_then_go, "127.0.0.1", 0) as broker:
        url = f"mqtt://127.0.0.1:{broker.sockets[0].getsockname()[1]}"
        async with household(tmp_path, ["links"], mqtt_url=url) as house:
            await eventually(lambda: len(visits) > 1)
            assert house.parts.status.reports["mqtt"].state is State.FAILED
    gc.collect()

    assert [record.name for record in caplog.records] == ["jeremy.core.status"]
