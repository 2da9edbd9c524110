import pytest

from jeremy.core.errors import BadInputError
from jeremy.models.embedder import ENGLISH, MULTILINGUAL, choose_embedder, load_embedder
from jeremy.models.hub import ModelHub
from jeremy.settings import Settings


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ({}, ENGLISH),
        ({"language": "en_GB"}, ENGLISH),
        ({"language": "zh-TW"}, MULTILINGUAL),
        ({"language": "de", "embedder": "Auto"}, MULTILINGUAL),
        ({"embedder": "OFF"}, None),
        ({"language": "zh", "embedder": "a/B"}, "a/B"),
    ],
)
def test_the_choice_of_model(settings, name):
    assert choose_embedder(Settings(**settings)) == name


@pytest.mark.services
async def test_a_converted_checkpoint_agrees_with_its_published_onnx(hub, embedder):
    converted = await load_embedder(hub, "sentence-transformers/all-MiniLM-L6-v2")
    texts = ["tea", "The spare key is in the blue pot by the door.", "very long " * 300]

    assert (converted.embed(texts) * embedder.embed(texts)).sum(axis=1).min() > 0.97
    assert not converted.multilingual


async def test_a_checkpoint_of_another_kind_is_refused(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    for name in ("model.safetensors", "tokenizer.json", "config.json"):
        (folder / name).write_text('{"model_type": "mpnet"}')

    with pytest.raises(BadInputError, match="Only a BERT checkpoint"):
        await load_embedder(ModelHub(tmp_path / "models"), str(folder))
