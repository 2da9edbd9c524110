"""The add-on's aarch64 build, on emulated processors. `script/check-addon --arm` runs this."""

import asyncio
import json
import os
import signal
from pathlib import Path

import psutil
import pytest

from tests.addon.kit import PATH, loaded, obeys_its_own_voice, service
from tests.kit import eventually

AS_PI = Path(__file__).with_name("as-pi.sh")
MODEL = os.environ.get("ADDON_LLM", "")
NEWER_KERNELS = {"LD_LIBRARY_PATH": "/opt/jeremy/newer-cpu"}

pytestmark = pytest.mark.timeout(3600)


async def test_a_pi_4_starts_and_answers_a_spoken_request(root, home):
    admin, _, supervisor = home
    options = root / "data/options.json"
    options.write_text(json.dumps(json.loads(options.read_text()) | {"llm": MODEL}))
    async with service(AS_PI, "4", root) as addon:
        await eventually(lambda: supervisor.discovered or addon.returncode is not None, 1200)
        assert addon.returncode is None
        states = await eventually(lambda: loaded(supervisor), 1800)
        assert {part for part, state in states.items() if state == "failed"} == {"room"}
        assert states["language model"] == "ok"
        children = psutil.Process(addon.pid).children(recursive=True)
        mapped = {each.path for child in children for each in child.memory_maps()}
        assert [path for path in mapped if "libggml-cpu" in path]
        assert not [path for path in mapped if "newer-cpu" in path]

        await obeys_its_own_voice(supervisor, admin)

        addon.terminate()
        assert await asyncio.wait_for(addon.wait(), 120) == 0


async def generate(root, pi, environment):
    """What the language model's process writes or complains of, and its exit code."""
    model = f"/data/model-files/{MODEL.replace('/', '--')}@gguf/model.gguf"
    worker = await asyncio.create_subprocess_exec(
        *(AS_PI, pi, root, "/opt/jeremy/bin/python", "-m", "jeremy.models.llm_worker"),
        *(model, "256", "1"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=PATH | environment,
    )
    question = {"role": "user", "content": "What is the capital of France?"}
    job = {"id": 0, "messages": [question], "fixed": 0, "max_tokens": 10, "schema": None}
    worker.stdin.write(json.dumps(job).encode() + b"\n")
    text = ""
    async for line in worker.stdout:
        reply = json.loads(line)
        text += reply.get("text", reply.get("error", ""))
        if reply.keys() & {"done", "error"}:
            worker.stdin.close()
    return text, await worker.wait()


@pytest.mark.parametrize(("pi", "environment"), [("4", {}), ("5", NEWER_KERNELS)])
async def test_each_pis_build_of_llama_cpp_writes(root, pi, environment):
    text, code = await generate(root, pi, environment)
    assert ("Paris" in text, code) == (True, 0), text


async def test_the_emulated_pi_4_refuses_a_pi_5s_instructions(root):
    assert await generate(root, "4", NEWER_KERNELS) == ("", -signal.SIGILL)
