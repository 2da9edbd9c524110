import asyncio
from contextlib import asynccontextmanager

from tests.homeassistant.kit import becomes
from tests.rigs.supervisor import INGRESS_PATH, SUPERVISOR_TOKEN

PATH = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
_SERVICE = "/etc/s6-overlay/s6-rc.d/jeremy/run"


@asynccontextmanager
async def service(*enter):
    """The add-on, started as its service starts it. `enter` runs a command in its root."""
    environment = PATH | {"SUPERVISOR_TOKEN": SUPERVISOR_TOKEN}
    process = await asyncio.create_subprocess_exec(*enter, "sh", _SERVICE, env=environment)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


def ingress(supervisor, method, path, headers=None, **options):
    headers = {"X-Jeremy-Panel": "1"} | (headers or {})
    url = f"{supervisor.url}{INGRESS_PATH}/{path}"
    return supervisor.session.request(method, url, headers=headers, **options)


async def loaded(supervisor):
    """Each part's state, once none is starting."""
    parts = (await (await ingress(supervisor, "GET", "api/status")).json()).get("parts", ())
    states = {part["part"]: part["state"] for part in parts}
    return states if states and "starting" not in states.values() else None


async def obeys_its_own_voice(supervisor, admin):
    words = {"text": "Turn on the porch light."}
    speech = await (await ingress(supervisor, "POST", "api/speak", json=words)).read()
    audio = {"Content-Type": "audio/wav"}
    answer = await (await ingress(supervisor, "POST", "api/ask", audio, data=speech)).json()
    assert answer.get("actions"), answer
    await becomes(admin, "light.porch_light", "on")
