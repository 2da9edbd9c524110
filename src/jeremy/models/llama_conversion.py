"""Turns a Llama-family safetensors checkpoint into a quantized GGUF file, without torch.

It runs as a child process, `python -m jeremy.models.llama_conversion CHECKPOINT FILE`, and holds
one tensor at a time.
"""

import json
import math
import os
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - Teaches numpy the bfloat16 that most checkpoints use.
import numpy as np
from gguf import GGMLQuantizationType as Kind
from gguf.vocab import SentencePieceVocab
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from jeremy.core.errors import BadInputError

_ARCHITECTURES = {"LlamaForCausalLM", "MistralForCausalLM"}
_FOUR_BITS_FROM = 10**9  # Weights. Smaller models lose too much at four bits.
_EMBEDDINGS = {"token_embd.weight", "output.weight"}
_ROWS_AT_ONCE = 2048
_BLOCK = 32


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if not _ARCHITECTURES & set(config.get("architectures", ())):
        raise BadInputError("only Llama-family checkpoints convert; use a GGUF file of this model")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors: dict[str, tuple[Path, str, list[int]]] = {}
    for shard in sorted(source.glob("model*.safetensors")):
        with safe_open(shard, "numpy") as weights:
            for key in weights.offset_keys():
                if name := names.get_name(key, try_suffixes=(".weight", ".bias")):
                    tensors[name] = (shard, key, weights.get_slice(key).get_shape())
    large = sum(math.prod(shape) for *_, shape in tensors.values()) >= _FOUR_BITS_FROM

    writer = gguf.GGUFWriter(target, "llama")
    _describe(writer, config, large)
    _add_vocabulary(writer, source, config["vocab_size"])
    kinds = {name: _kind(name, shape, large) for name, (*_, shape) in tensors.items()}
    for name, (*_, shape) in tensors.items():
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, kinds[name]))
        writer.add_tensor_info(name, shape, np.dtype(np.float32), size, kinds[name])
    if (factors := _rope_factors(config)) is not None:
        writer.add_tensor_info("rope_freqs.weight", factors.shape, factors.dtype, factors.nbytes)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, (shard, key, _) in tensors.items():
        with safe_open(shard, "numpy") as weights:
            values = _in_llama_cpp_order(name, weights.get_tensor(key), config)
        writer.write_tensor_data(_quantize(values, kinds[name]))
    if factors is not None:
        writer.write_tensor_data(factors)
    writer.close()


def _kind(name: str, shape: list[int], large: bool) -> Kind:
    if len(shape) == 1 or shape[-1] % _BLOCK:
        return Kind.F32
    return Kind.Q4_0 if large and name not in _EMBEDDINGS else Kind.Q8_0


def _quantize(values: NDArray[Any], kind: Kind) -> NDArray[Any]:
    slabs = (values[row : row + _ROWS_AT_ONCE] for row in range(0, len(values), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(slab.astype(np.float32), kind) for slab in slabs])


def _in_llama_cpp_order(name: str, values: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """A checkpoint keeps a head's rotary pairs in two halves; llama.cpp interleaves them."""
    if ".attn_q." not in name and ".attn_k." not in name:
        return values
    halves = values.reshape(-1, 2, _head_size(config) // 2, *values.shape[1:])
    return halves.swapaxes(1, 2).reshape(values.shape)


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10_000), **given}


def _rope_factors(config: dict[str, Any]) -> NDArray[np.float32] | None:
    """Llama 3.1 and later slow down their longest waves, and blend those in between."""
    rope = _rope(config)
    if rope.get("rope_type") != "llama3":
        return None
    size = _head_size(config)
    wavelengths = 2 * np.pi * rope["rope_theta"] ** (np.arange(0, size, 2) / size)
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    blend = ((rope["original_max_position_embeddings"] / wavelengths - low) / (high - low)).clip(
        0, 1
    )
    return np.asarray(1 / ((1 - blend) / rope["factor"] + blend), np.float32)


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any], large: bool) -> None:
    heads = config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(_rope(config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    types = gguf.LlamaFileType
    writer.add_file_type(types.MOSTLY_Q4_0 if large else types.MOSTLY_Q8_0)


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path, size: int) -> None:
    tokens = [f"[PAD{number}]".encode() for number in range(size)]
    types = [gguf.TokenType.UNUSED] * size
    by_pieces = (source / "tokenizer.model").exists()
    if by_pieces:
        scores = [0.0] * size
        for number, entry in zip(
            range(size), SentencePieceVocab(source).all_tokens(), strict=False
        ):
            tokens[number], scores[number], types[number] = entry
        writer.add_tokenizer_model("llama")
        writer.add_token_scores(scores)
    else:
        tokenizer = json.loads((source / "tokenizer.json").read_bytes())
        for text, number in tokenizer["model"]["vocab"].items():
            tokens[number], types[number] = text.encode(), gguf.TokenType.NORMAL
        for added in tokenizer["added_tokens"]:
            kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
            tokens[added["id"]], types[added["id"]] = added["content"].encode(), kind
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(_word_splitter(tokenizer["pre_tokenizer"] or {}))
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    gguf.SpecialVocab(source, load_merges=not by_pieces, n_vocab=size).add_to_gguf(writer, True)


def _word_splitter(rules: dict[str, Any]) -> str:
    """llama.cpp's name for a tokenizer's way of splitting text into words."""
    steps = [step.get("type") for step in rules.get("pretokenizers", [rules])]
    if "ByteLevel" not in steps:
        raise BadInputError("it needs its tokenizer.model")
    return {"Digits": "smollm", "Split": "llama-bpe"}.get(steps[0], "gpt-2")


if __name__ == "__main__":
    os.nice(15)
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except KeyError as error:
        sys.exit(f"its files don't give {error}")
    except (BadInputError, OSError, ValueError, SafetensorError) as error:
        sys.exit(str(error))
