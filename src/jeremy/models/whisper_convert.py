"""Turns a Whisper checkpoint in safetensors into an int8 CTranslate2 model, without torch."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer


class _Checkpoint:
    """Copies named tensors into the layers of a specification."""

    def __init__(self, tensors: Any) -> None:
        self._tensors = tensors
        self._names = set(tensors.keys())

    def tensor(self, name: str) -> Any:
        return self._tensors.get_tensor(f"model.{name}").astype(np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer. The keys' projection has no bias of its own."""
        weights = [self.tensor(f"{name}.weight") for name in names]
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate(
            [
                self.tensor(f"{name}.bias")
                if f"model.{name}.bias" in self._names
                else np.zeros(len(weight), np.float32)
                for name, weight in zip(names, weights, strict=True)
            ]
        )

    def attention(self, spec: Any, name: str, groups: tuple[str, ...]) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(spec.linear, groups, strict=False):
            self.linear(layer, *(f"{name}.{part}_proj" for part in group))
        self.linear(spec.linear[-1], f"{name}.out_proj")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.tensor(f"{side}.embed_positions.weight")
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            self.attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")


def convert(source: Path, target: Path) -> None:
    """Write into `target`, which exists, a folder that faster-whisper can load."""
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", "numpy") as tensors:
        checkpoint = _Checkpoint(tensors)
        checkpoint.stack(spec.encoder, "encoder")
        checkpoint.stack(spec.decoder, "decoder")
        checkpoint.linear(spec.encoder.conv1, "encoder.conv1")
        checkpoint.linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = checkpoint.tensor("decoder.embed_tokens.weight")
        spec.decoder.projection.weight = spec.decoder.embeddings.weight

    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    # An older tokenizer leaves out the timestamps that end the vocabulary.
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get(
        "alignment_heads", [[config["decoder_layers"] - 1, 0]]
    )
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / name, target / name)


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
