"""A tiny random checkpoint is converted, and llama.cpp has to agree with the maths."""

import json

import llama_cpp
import numpy as np
import pytest
import sentencepiece
from safetensors.numpy import save_file

from jeremy.core.errors import BadInputError
from jeremy.models.hub import ModelHub
from jeremy.models.llm_choice import choose
from jeremy.models.machine import this_machine

WIDTH, HEAD, VOCABULARY, THETA = 64, 16, 288, 10_000
LLAMA_3 = {
    "rope_type": "llama3",
    "factor": 8,
    "low_freq_factor": 1,
    "high_freq_factor": 4,
    "original_max_position_embeddings": 16,
}
SHAPES = {
    "embed_tokens": (VOCABULARY, WIDTH),
    "layers.0.self_attn.q_proj": (WIDTH, WIDTH),
    "layers.0.self_attn.k_proj": (2 * HEAD, WIDTH),
    "layers.0.self_attn.v_proj": (2 * HEAD, WIDTH),
    "layers.0.self_attn.o_proj": (WIDTH, WIDTH),
    "layers.0.mlp.gate_proj": (WIDTH, WIDTH),
    "layers.0.mlp.up_proj": (WIDTH, WIDTH),
    "layers.0.mlp.down_proj": (WIDTH, WIDTH),
}


def write_checkpoint(folder, **changes):
    folder.mkdir()
    random = np.random.default_rng(1)
    weights = {name: random.normal(0, 0.2, shape) for name, shape in SHAPES.items()}
    norms = ("norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm")
    named = {f"model.{k}.weight": v.astype(np.float16) for k, v in weights.items()}
    save_file(named, folder / "model-00001-of-00002.safetensors")
    named = {f"model.{name}.weight": np.ones(WIDTH, np.float16) for name in norms}
    save_file(named, folder / "model-00002-of-00002.safetensors")
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(["the quick brown fox jumps over the lazy dog"] * 9),
        model_prefix=folder / "tokenizer",
        vocab_size=VOCABULARY,
        model_type="bpe",
        byte_fallback=True,
        minloglevel=2,
    )
    config = {
        "architectures": ["LlamaForCausalLM"],
        **{"hidden_size": WIDTH, "intermediate_size": WIDTH, "vocab_size": VOCABULARY},
        **{"num_hidden_layers": 1, "num_attention_heads": 4, "num_key_value_heads": 2},
        **{"max_position_embeddings": 256, "rms_norm_eps": 1e-5, "rope_theta": THETA},
    }
    (folder / "config.json").write_text(json.dumps(config | changes))
    return list(weights.values())


def reference_logits(weights, tokens, slowed):
    embeddings, query, key, value, out, gate, up, down = weights
    speeds = THETA ** (-np.arange(0, HEAD, 2) / HEAD)
    if slowed:
        blend = np.clip((16 * speeds / (2 * np.pi) - 1) / 3, 0, 1)
        speeds = (1 - blend) * speeds / 8 + blend * speeds
    turns = np.exp(1j * np.arange(len(tokens))[:, None, None] * speeds)

    def norm(x):
        return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5)

    def rotated(x):
        return (x[..., : HEAD // 2] + 1j * x[..., HEAD // 2 :]) * turns

    x = embeddings[tokens]
    q, k, v = ((norm(x) @ w.T).reshape(len(tokens), -1, HEAD) for w in (query, key, value))
    scores = np.exp((rotated(q)[-1] * rotated(k).repeat(2, 1).conj()).real.sum(-1) / HEAD**0.5)
    x = x[-1] + ((scores / scores.sum(0))[..., None] * v.repeat(2, 1)).sum(0).ravel() @ out.T
    gated = norm(x) @ gate.T
    x = x + (gated / (1 + np.exp(-gated)) * (norm(x) @ up.T)) @ down.T
    return norm(x) @ embeddings.T


@pytest.mark.parametrize("rope_scaling", [None, LLAMA_3])
async def test_a_converted_checkpoint_computes_what_the_original_does(tmp_path, rope_scaling):
    source = tmp_path / "checkpoint"
    weights = write_checkpoint(source, rope_scaling=rope_scaling)
    chosen = await choose(ModelHub(tmp_path / "models"), str(source), "en", this_machine())

    llama = llama_cpp.Llama(
        str(chosen.path), n_ctx=64, n_threads=1, n_threads_batch=1, logits_all=True, verbose=False
    )
    tokens = llama.tokenize(b"the lazy fox", add_bos=False)
    original = sentencepiece.SentencePieceProcessor(str(source / "tokenizer.model"))
    assert tokens == original.encode("the lazy fox")
    llama.eval(tokens)
    expected = reference_logits(weights, tokens, slowed=bool(rope_scaling))
    assert np.corrcoef(llama.scores[len(tokens) - 1], expected)[0, 1] > 0.995


async def test_another_architecture_is_refused_with_the_remedy(tmp_path):
    write_checkpoint(tmp_path / "checkpoint", architectures=["GPT2LMHeadModel"])
    hub = ModelHub(tmp_path / "models")
    with pytest.raises(BadInputError, match="only Llama-family checkpoints convert; use a GGUF"):
        await choose(hub, str(tmp_path / "checkpoint"), "en", this_machine())
    assert hub.stored() == []
