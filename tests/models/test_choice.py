import pytest

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.models.hub import ModelHub
from jeremy.models.llm_choice import RANKED, NoRoomError, choose, suitable
from jeremy.models.machine import Machine, Speed

DESKTOP = Machine(16_000, 8, Speed.FAST)
PI_5 = Machine(6000, 4, Speed.MODEST)
LARGE, MEDIUM = RANKED[:2]


@pytest.fixture
def hub(tmp_path, mirror):
    return ModelHub(tmp_path / "models", mirror.url)


def offer(mirror, candidate, content=b"GGUF"):
    mirror.files[f"{candidate.name}/{candidate.files[0]}"] = content


@pytest.mark.parametrize(
    ("language", "machine", "best"),
    [
        ("en", DESKTOP, "Qwen3-4B"),
        ("zh", PI_5, "Qwen3-1.7B"),
        ("zh", Machine(3000, 4, Speed.SLOW), "Qwen3-0.6B"),
        ("en", Machine(1600, 4, Speed.MODEST), "SmolLM2-360M"),
    ],
)
def test_auto_goes_by_language_memory_and_speed(language, machine, best):
    assert best in suitable(language, machine)[0].name


def test_a_chinese_household_never_gets_a_model_that_knows_only_english():
    assert not [each for each in suitable("zh", DESKTOP) if "SmolLM" in each.name]


async def test_with_1200_mb_free_there_is_no_model_and_it_says_why(hub):
    with pytest.raises(NoRoomError, match="1200 MB"):
        await choose(hub, "auto", "en", Machine(1200, 4, Speed.MODEST))


async def test_a_refused_model_gives_way_to_the_next_and_the_choice_then_stands(hub, mirror):
    offer(mirror, MEDIUM)
    chosen = await choose(hub, "auto", "en", DESKTOP)
    assert (chosen.name, chosen.passed_over) == (MEDIUM.name, (LARGE.name,))

    mirror.requests.clear()
    assert (await choose(hub, "Auto", "en", DESKTOP)).path == chosen.path
    assert mirror.requests == []


async def test_a_cut_download_is_resumed_rather_than_swapped_for_a_worse_model(hub, mirror):
    offer(mirror, LARGE, bytes(3 << 20))
    offer(mirror, MEDIUM)
    mirror.cut_at = 2 << 20
    with pytest.raises(UnavailableError):
        await choose(hub, "auto", "en", DESKTOP)
    assert (await choose(hub, "auto", "en", DESKTOP)).name == LARGE.name


async def test_when_every_model_is_refused_the_error_says_so(hub):
    with pytest.raises(UnavailableError, match="refused"):
        await choose(hub, "auto", "zh", PI_5)


async def test_a_repo_of_gguf_files_gives_its_four_bit_one(hub, mirror):
    for file in ("m-F16.gguf", "m-Q4_K_M.gguf", "m-Q8_0.gguf", "mmproj-Q4_0.gguf"):
        mirror.files[f"acme/m-GGUF/{file}"] = b"GGUF"
    assert (await choose(hub, "acme/m-GGUF", "en", PI_5)).path.name == "m-Q4_K_M.gguf"
    assert (await choose(hub, "acme/m-GGUF/m-Q8_0.gguf", "en", PI_5)).path.name == "m-Q8_0.gguf"
    offline = ModelHub(hub.folder, offline=True)
    assert (await choose(offline, "acme/m-GGUF", "en", PI_5)).path.name == "m-Q4_K_M.gguf"


async def test_a_missing_model_is_named(hub, tmp_path):
    with pytest.raises(BadInputError, match=r"no model file .*gone\.gguf"):
        await choose(hub, str(tmp_path / "gone.gguf"), "en", PI_5)
    with pytest.raises(BadInputError, match="neither a GGUF file nor safetensors"):
        await choose(hub, str(tmp_path), "en", PI_5)
