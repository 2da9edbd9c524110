"""Turns a BERT checkpoint into an int8 ONNX graph for one unpadded text, without torch."""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from jeremy.core.errors import BadInputError
from jeremy.models.embedder import GRAPH, PIECES, TOKENIZER

_ROWS_AT_ONCE = 10_000  # The multilingual word table is 384 MB as floats.
_EXTENSIONS = "com.microsoft"


def _quantize(values: NDArray[Any], axis: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    values = values.astype(np.float32)
    scale = np.maximum(np.abs(values).max(axis=axis, keepdims=True), 1e-8) / 127
    return np.rint(values / scale).astype(np.int8), scale.astype(np.float32)


class _Bert:
    """Each method adds operators and returns the name of their output."""

    def __init__(self, config: dict[str, Any], weights: Any) -> None:
        self._config = config
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        states = self._embeddings("input_ids")
        for layer in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"encoder.layer.{layer}")
        shape: list[int | str] = [1, "tokens", self._config["hidden_size"]]
        graph = helper.make_graph(
            self._nodes,
            "embedder",
            [helper.make_tensor_value_info("input_ids", TensorProto.INT64, shape[:2])],
            [helper.make_tensor_value_info(states, TensorProto.FLOAT, shape)],
            self._constants,
        )
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_EXTENSIONS, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)

    def _op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self._constants.append(numpy_helper.from_array(value, f"c{len(self._constants)}"))
                value = self._constants[-1].name
            names.append(value)
        output = f"v{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(name), dtype=np.float32)

    def _embeddings(self, ids: str) -> str:
        table = self._weights.get_slice("embeddings.word_embeddings.weight")
        rows = table.get_shape()[0]
        parts = [
            _quantize(table[start : min(start + _ROWS_AT_ONCE, rows)], axis=1)
            for start in range(0, rows, _ROWS_AT_ONCE)
        ]
        codes, scales = (np.concatenate(column) for column in zip(*parts, strict=True))
        words = self._op("Cast", self._op("Gather", codes, ids), to=TensorProto.FLOAT)
        words = self._op("Mul", words, self._op("Gather", scales, ids))
        places = self._weight("embeddings.position_embeddings.weight")
        places = places + self._weight("embeddings.token_type_embeddings.weight")[0]
        used = self._op("Slice", places, np.array([0]), self._op("Shape", ids, start=1))
        return self._normed(self._op("Add", words, used), "embeddings")

    def _layer(self, states: str, name: str) -> str:
        heads, width = self._config["num_attention_heads"], self._config["hidden_size"]

        def split(part: str, order: list[int]) -> str:
            values = self._dense(states, f"{name}.attention.self.{part}")
            values = self._op("Reshape", values, np.array([1, -1, heads, width // heads]))
            return self._op("Transpose", values, perm=order)

        scores = self._op("MatMul", split("query", [0, 2, 1, 3]), split("key", [0, 2, 3, 1]))
        scores = self._op("Mul", scores, np.array((width / heads) ** -0.5, dtype=np.float32))
        mixed = self._op("MatMul", self._op("Softmax", scores), split("value", [0, 2, 1, 3]))
        mixed = self._op("Transpose", mixed, perm=[0, 2, 1, 3])
        mixed = self._op("Reshape", mixed, np.array([1, -1, width]))
        states = self._added(states, mixed, f"{name}.attention.output")
        wide = self._dense(states, f"{name}.intermediate.dense")
        return self._added(states, self._op("Gelu", wide, domain=_EXTENSIONS), f"{name}.output")

    def _added(self, states: str, update: str, name: str) -> str:
        return self._normed(self._op("Add", states, self._dense(update, f"{name}.dense")), name)

    def _dense(self, values: str, name: str) -> str:
        codes, scales = _quantize(self._weight(f"{name}.weight").T, axis=0)
        inputs = (values, codes, scales[0], "", self._weight(f"{name}.bias"))
        return self._op("DynamicQuantizeMatMul", *inputs, domain=_EXTENSIONS)

    def _normed(self, values: str, name: str) -> str:
        scale, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._op("LayerNormalization", values, scale, bias, epsilon=epsilon)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") != "bert":
        raise BadInputError("Only a BERT checkpoint, such as a MiniLM, can be converted.")
    with safe_open(source / "model.safetensors", "numpy") as weights:
        model = _Bert(config, weights).model()
    (target / GRAPH).parent.mkdir()
    onnx.save(model, target / GRAPH)
    shutil.copy(source / (PIECES if (source / PIECES).exists() else TOKENIZER), target)


if __name__ == "__main__":
    os.nice(10)
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
