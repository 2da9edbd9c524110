"""llama.cpp's own server, from conda-forge, and the small model that the tests run."""

import asyncio
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
from filelock import FileLock

from jeremy.models.hub import ModelHub
from jeremy.models.llm_choice import choose
from jeremy.models.machine import this_machine
from jeremy.settings import load_settings
from tests.kit import eventually

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PREFIX = Path(__file__).parents[2] / ".cache" / "llama-server"


async def small_model():
    """Downloaded and converted once, in the usual models folder."""
    return await choose(ModelHub(load_settings({}).models), SMALL_MODEL, "en", this_machine())


def install():
    program = PREFIX / "bin" / "llama-server"
    PREFIX.parent.mkdir(exist_ok=True)
    with FileLock(f"{PREFIX}.lock"):
        if not program.exists():
            assert shutil.which("micromamba"), "Install micromamba, which fetches llama-server."
            create = ["micromamba", "create", "-yq", "-p", PREFIX, "-c", "conda-forge"]
            subprocess.run([*create, "llama.cpp=*=cpu*"], check=True)
    return program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@asynccontextmanager
async def llama_server(folder, key):
    """Its base URL and its process. Its log is `folder/llama-server.log`."""
    program, model, port = await asyncio.to_thread(install), await small_model(), free_port()
    url = f"http://127.0.0.1:{port}/v1"
    with (folder / "llama-server.log").open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            *(program, "--model", model.path, "--host", "127.0.0.1", "--port", str(port)),
            *("--ctx-size", "2048", "--parallel", "1", "--threads", "1", "--api-key", key),
            stdout=log,
            stderr=log,
        )
    try:
        async with aiohttp.ClientSession() as http:

            async def healthy():
                assert process.returncode is None, (folder / "llama-server.log").read_text()
                try:
                    async with http.get(f"{url}/health") as response:
                        return response.ok
                except aiohttp.ClientError:
                    return False

            await eventually(healthy, 120)
        yield url, process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
