import json
import os
from urllib.parse import unquote, urlsplit

import pytest

from jeremy.app.addon import Mounts, Supervisor, read_settings, use_newer_kernels
from jeremy.core.errors import BadInputError
from tests.rigs.supervisor import SUPERVISOR_TOKEN, supervising

BROKER = {
    "host": "core-mosquitto",
    "port": 1883,
    "ssl": False,
    "username": "addons",
    "password": "a/b#c@d",
}


async def settings_with(folder, broker=None, **options):
    (folder / "options.json").write_text(json.dumps({"sensors": [], **options}, indent=2))
    async with supervising(broker=broker) as stand_in:
        supervisor = Supervisor(stand_in.session, stand_in.url, SUPERVISOR_TOKEN)
        return await read_settings(supervisor, Mounts(folder, folder / "own", folder / "share"))


async def test_the_broker_comes_from_the_supervisor_and_the_language_outlasts_core(tmp_path):
    (tmp_path / "language").write_text("zh-Hans")
    settings = await settings_with(tmp_path, BROKER)
    broker = urlsplit(settings.mqtt_url.get_secret_value())
    assert (broker.hostname, unquote(broker.password)) == ("core-mosquitto", "a/b#c@d")
    assert (settings.language, settings.ha_token.get_secret_value()) == (
        "zh-Hans",
        SUPERVISOR_TOKEN,
    )


async def test_options_come_first(tmp_path):
    relays = [{"name": "水泵", "pin": 24, "active_low": True}]
    options = {"language": "zh", "mqtt_url": "mqtt://own", "pin": "0042", "relays": relays}
    settings = await settings_with(tmp_path, BROKER, **options)
    assert (settings.language, settings.mqtt_url.get_secret_value()) == ("zh", "mqtt://own")
    assert (settings.pin.get_secret_value(), settings.relays[0].name) == ("0042", "水泵")


async def test_there_may_be_no_broker(tmp_path):
    assert (await settings_with(tmp_path, language="en")).mqtt_url is None


async def test_backups_go_only_where_they_outlast_a_stop(tmp_path):
    for given, used in [("share/mine", "share/mine"), ("../media", "backups")]:
        options = {"language": "en", "memory_backups": str(tmp_path / given)}
        assert (await settings_with(tmp_path, **options)).memory_backups == tmp_path / used


async def test_a_wrong_option_is_named(tmp_path):
    with pytest.raises(BadInputError, match="quiet_hours"):
        await settings_with(tmp_path, quiet_hours="late")


@pytest.mark.parametrize(
    ("features", "newer"),
    [
        ("fp asimd evtstrm crc32 cpuid", False),
        ("fp asimd aes crc32 atomics fphp asimdhp cpuid asimdrdm lrcpc dcpop asimddp", True),
        ("sse4_2 avx f16c", False),
        ("sse4_2 avx f16c fma bmi2 avx2", True),
    ],
    ids=["Pi 4", "Pi 5", "older x86", "newer x86"],
)
def test_the_quicker_kernels_are_taken_only_where_they_run(monkeypatch, tmp_path, features, newer):
    monkeypatch.setenv("LD_LIBRARY_PATH", "")
    use_newer_kernels(tmp_path, f"Features\t: {features}\n")
    assert os.environ["LD_LIBRARY_PATH"] == (str(tmp_path) if newer else "")
