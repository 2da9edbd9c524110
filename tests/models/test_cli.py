import asyncio

import pytest
from click.testing import CliRunner

from jeremy.cli import main

VOICE = "acme/voices/voice.onnx"


@pytest.fixture
def jeremy_models(tmp_path, mirror, monkeypatch):
    whisper = tmp_path / "whisper"
    whisper.mkdir()
    for name in ("model.bin", "config.json", "tokenizer.json", "vocabulary.txt"):
        (whisper / name).touch()
    mirror.files |= {
        VOICE: b"1",
        f"{VOICE}.json": b"2",
        "acme/a/a.gguf": b"3",
        "acme/b/b.gguf": b"4",
    }
    settings = {"data": tmp_path / "data", "models": tmp_path / "models", "hub_url": mirror.url}
    settings |= {"whisper": whisper, "voice": VOICE, "embedder": "off", "llm": "acme/a"}
    for name, value in settings.items():
        monkeypatch.setenv(f"JEREMY_{name.upper()}", str(value))

    async def run(*words, answer=None):
        return await asyncio.to_thread(CliRunner().invoke, main, ["models", *words], answer)

    return run


async def test_fetch_list_and_prune(jeremy_models, mirror, tmp_path):
    assert "no models yet" in (await jeremy_models()).output
    assert (await jeremy_models("fetch", "--llm", "acme/b")).exit_code == 0
    assert (await jeremy_models("fetch")).exit_code == 0
    (tmp_path / "models" / "my own").mkdir()
    mirror.requests.clear()

    listed = [line.split()[2:] for line in (await jeremy_models("list")).output.splitlines()[1:]]
    assert listed == [["in", "use", "acme/a"], ["unused", "acme/b"], ["in", "use", "acme/voices"]]
    assert "Nothing was deleted" in (await jeremy_models("prune", answer="n\n")).output
    await jeremy_models("prune", "--yes")
    left = sorted(path.name for path in (tmp_path / "models").glob("[!.]*"))
    assert left == ["acme--a", "acme--voices", "my own"]
    assert mirror.requests == []


async def test_one_refused_model_is_named_and_the_others_are_fetched(jeremy_models):
    result = await jeremy_models("fetch", "--llm", "acme/gone/x.gguf")
    assert result.exit_code == 1
    assert "voice: on disk" in result.output
    assert "Still missing: language model" in result.output
