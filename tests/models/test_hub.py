import asyncio
import random
import shutil

import pytest

from jeremy.core.errors import BadInputError, StorageError, UnavailableError
from jeremy.models.hub import ModelHub
from jeremy.models.machine import free_memory_mb

WEIGHTS = random.Random(1).randbytes(5 << 20)
FILES = ["onnx/model.bin"]


@pytest.fixture
def hub(tmp_path, mirror):
    mirror.files["acme/tiny/onnx/model.bin"] = WEIGHTS
    return ModelHub(tmp_path / "models", mirror.url)


async def test_a_model_is_downloaded_once_and_then_needs_no_network(hub, mirror):
    shown = []
    folder = await hub.fetch("acme/tiny", FILES, lambda _, fraction: shown.append(fraction))
    assert (folder / FILES[0]).read_bytes() == WEIGHTS
    assert shown == [0, 0.2, 0.4, 0.6, 0.8, 1]

    mirror.requests.clear()
    assert await ModelHub(hub.folder, mirror.url).fetch("acme/tiny", FILES) == folder
    assert mirror.requests == []


@pytest.mark.parametrize("honours_ranges", [True, False])
async def test_a_download_cut_at_40_percent_is_never_used_and_is_finished_later(
    hub, mirror, honours_ranges
):
    mirror.cut_at, mirror.honours_ranges = 2 << 20, honours_ranges
    with pytest.raises(UnavailableError, match="acme/tiny"):
        await hub.fetch("acme/tiny", FILES)
    assert not hub.has("acme/tiny", FILES)
    assert [model.finished for model in hub.stored()] == [False]

    folder = await ModelHub(hub.folder, mirror.url).fetch("acme/tiny", FILES)
    assert (folder / FILES[0]).read_bytes() == WEIGHTS
    assert mirror.requests[-1][2]["Range"] == f"bytes={2 << 20}-"


async def test_a_file_that_changed_on_the_hub_is_not_joined_to_its_old_half(hub, mirror):
    mirror.cut_at = 2 << 20
    with pytest.raises(UnavailableError):
        await hub.fetch("acme/tiny", FILES)
    mirror.files["acme/tiny/onnx/model.bin"] = WEIGHTS[::-1]
    folder = await hub.fetch("acme/tiny", FILES)
    assert [path.read_bytes() for path in (folder / "onnx").iterdir()] == [WEIGHTS[::-1]]


async def test_a_damaged_download_is_thrown_away(hub, mirror):
    mirror.damaged = True
    with pytest.raises(UnavailableError, match="damaged"):
        await hub.fetch("acme/tiny", FILES)
    assert hub.files_on_disk("acme/tiny") == []


async def test_two_starts_at_once_share_one_download(hub, mirror):
    other = ModelHub(hub.folder, mirror.url)
    await asyncio.gather(hub.fetch("acme/tiny", FILES), other.fetch("acme/tiny", FILES))
    assert [method for method, *_ in mirror.requests].count("GET") == 1


async def test_a_mirror_never_gets_the_hub_token(hub, mirror, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_made_up")
    await hub.fetch("acme/tiny", FILES)
    assert "hf_made_up" not in str(mirror.requests)


async def test_a_refusal_names_the_file_and_the_remedy(hub):
    with pytest.raises(UnavailableError, match=r"acme/other/a\.bin \(HTTP 403\).*hub_url"):
        await hub.fetch("acme/other", ["a.bin"])


async def test_a_full_disk_is_found_before_the_download(hub, mirror, monkeypatch):
    usage = shutil.disk_usage("/")._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StorageError, match="too full"):
        await hub.fetch("acme/tiny", FILES)
    assert "GET" not in [method for method, *_ in mirror.requests]


@pytest.mark.parametrize("name", ["tiny", "../up", "/no/such/folder", "a/b/c", "a b/c"])
async def test_a_name_that_is_neither_a_repo_nor_a_folder_is_refused(hub, name):
    with pytest.raises(BadInputError, match="neither"):
        await hub.fetch(name, FILES)


async def test_a_conversion_appears_whole_or_not_at_all(hub):
    async def failing(source, target):
        (target / "half").touch()
        raise BadInputError("no good")

    async def working(source, target):
        (target / "small.bin").write_bytes((source / FILES[0]).read_bytes()[:4])

    with pytest.raises(BadInputError):
        await hub.convert("acme/tiny", FILES, "int8", failing)
    assert [model.name for model in hub.stored()] == ["acme/tiny"]

    folder = await hub.convert("acme/tiny", FILES, "int8", working)
    assert [path.name for path in folder.iterdir()] == ["small.bin"]
    assert [model.name for model in hub.stored()] == ["acme/tiny@int8"]
    assert await hub.convert("acme/tiny", FILES, "int8", failing) == folder


async def test_a_folder_of_the_users_is_used_in_place_and_left_alone(hub, mirror, tmp_path):
    own = tmp_path / "mine"
    own.mkdir()
    (own / "a.bin").write_bytes(b"1")

    async def copying(source, target):
        shutil.copy(source / "a.bin", target)

    assert await hub.fetch(str(own), ["a.bin"]) == own
    assert (await hub.convert(str(own), ["a.bin"], "int8", copying)).parent == hub.folder
    with pytest.raises(BadInputError, match=r"has no b\.bin"):
        await hub.fetch(str(own), ["b.bin"])
    assert (own / "a.bin").exists()
    assert mirror.requests == []


def test_free_memory_respects_a_containers_limit(tmp_path):
    (tmp_path / "memory.max").write_text(f"{300 << 20}\n")
    (tmp_path / "memory.stat").write_text(f"anon {200 << 20}\nfile {90 << 20}\n")
    assert free_memory_mb(tmp_path) == 100
