import asyncio
import json
import socket
import subprocess

import pytest

from tests.kit import JEREMY, TOKEN, household

PLAIN = ("--demo", "--no-llm", "--embedder", "off")


@pytest.fixture
def jeremy(tmp_path):
    def run(command, *arguments, typed=None):
        words = [*JEREMY, command, "--data", tmp_path / "data", *arguments]
        done = subprocess.run(
            words, input=typed, capture_output=True, text=True, timeout=200, check=False
        )
        assert "Traceback" not in done.stderr
        return done

    return run


def test_ask_works_with_no_server_and_remembers(jeremy):
    jeremy("ask", *PLAIN, "remember that the spare key is under the blue pot")
    assert (
        "under the blue pot" in jeremy("ask", *PLAIN, "where", "is", "the", "spare", "key?").stdout
    )


def test_chat_is_one_conversation(jeremy):
    typed = "\ufeffturn on the porch light\r\n\r\n" + "x" * 3000 + "\nis it on?\n"
    done = jeremy("chat", *PLAIN, typed=typed)
    assert done.stdout.splitlines()[1].startswith("Yes")
    assert "2000" in done.stderr


async def test_commands_use_the_running_server(tmp_path, jeremy):
    async with household(tmp_path, attach=["control"]) as house:
        asking = ("--token", TOKEN, "--json", "--area", "kitchen", "turn on the light")
        done = await asyncio.to_thread(jeremy, "ask", *asking)
        assert json.loads(done.stdout)["actions"]
        assert house.state("light.kitchen_light") == "on"
        assert (await asyncio.to_thread(jeremy, "panel")).stdout.startswith(house.parts.url)
        second = await asyncio.to_thread(jeremy, "serve", "--port", "0")
        assert (second.returncode, "already running" in second.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--colour"], "--colour"),
        (["serve", "--port", "70000"], "port"),
        (["serve", "--port", "0", "--home", "nowhere.yaml"], "nowhere.yaml"),
        (["ask"], "TEXT"),
        (["ask", "--audio", "nowhere.wav"], "nowhere.wav"),
    ],
)
def test_bad_arguments_name_their_cause(jeremy, arguments, cause):
    done = jeremy(*arguments)
    assert (done.returncode != 0, cause in done.stderr) == (True, True)


def test_a_busy_port_is_named(jeremy):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: address already in use" in jeremy("serve", "--port", port).stderr


def test_doctor_gives_a_remedy_for_each_failure(tmp_path, jeremy):
    firmware = tmp_path / "sys/devices/platform/soc/soc:firmware"
    firmware.mkdir(parents=True)
    (firmware / "get_throttled").write_text("50000\n")
    empty = ("--models", tmp_path / "models", "--sysfs", tmp_path / "sys")
    done = jeremy("doctor", *empty, "--microphone", "none such", "--sensors", '[{"id": "dht_4"}]')
    lines = done.stdout.splitlines()
    failures = {
        line.split()[1]: lines[n + 1] for n, line in enumerate(lines) if line.startswith("failed")
    }
    assert failures.keys() >= {"whisper", "room", "sensors", "processor"}
    assert all("→" in remedy for remedy in failures.values())
    assert "power supply" in failures["processor"]
    assert done.returncode == 1
    assert not list((tmp_path / "models").rglob("*.part"))
