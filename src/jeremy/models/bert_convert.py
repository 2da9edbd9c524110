"""Turns a BERT checkpoint into an int8 ONNX graph for one unpadded text, without torch.

A judge is converted with its tuning, which `training/judge.py` makes: a new last layer under `top`,
and for some dense layers the two factors of a low-rank update, side by side, with their steps.
"""

import json
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from jeremy.core.errors import BadInputError
from jeremy.models.bert import GRAPH, PIECES, TOKENIZER

_ROWS_AT_ONCE = 10_000  # The multilingual word table is 384 MB as floats.
_EXTENSIONS = "com.microsoft"
_WORDS = "embeddings.word_embeddings.weight"
_POOLERS = {"bert": "pooler.dense", "xlm-roberta": "classifier.dense"}
_Shape = list[int | str]


def _quantize(values: NDArray[Any], axis: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    values = values.astype(np.float32)
    scale = np.maximum(np.abs(values).max(axis=axis, keepdims=True), 1e-8) / 127
    return np.rint(values / scale).astype(np.int8), scale.astype(np.float32)


class _Bert:
    """Each method adds operators and returns the name of their output."""

    def __init__(
        self, config: dict[str, Any], weights: Any, tuning: Mapping[str, NDArray[Any]]
    ) -> None:
        self._config = config
        self._tuning = tuning
        self._weights = weights
        # A checkpoint with a classifier has the encoder's weights under a name of their own.
        table = next(name for name in weights.keys() if name.endswith(_WORDS))  # noqa: SIM118
        self._prefix = table.removesuffix(_WORDS)
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def embedder(self) -> onnx.ModelProto:
        kinds = self._weight("embeddings.token_type_embeddings.weight")
        states = self._layers(self._op("Add", self._words(), kinds[0]))[-1]
        return self._model(["input_ids"], {states: [1, "tokens", self._config["hidden_size"]]})

    def judge(self) -> onnx.ModelProto:
        """Gives the scores, and each token's state before the layers and after each third."""
        kinds = self._weight("embeddings.token_type_embeddings.weight")
        words, sides = self._words(), self._op("Gather", kinds[[0, -1]], "token_type_ids")
        layers = self._layers(self._op("Add", words, sides))
        third = len(layers) // 3
        states = self._op("Concat", words, *layers[third - 1 :: third], axis=0)
        first = self._op("Gather", layers[-1], np.array(0), axis=1)
        pooled = self._op("Tanh", self._dense(first, _POOLERS[self._config["model_type"]]))
        top = (self._tuning[f"top.{part}"] for part in ("weight", "bias"))
        scores = self._op("Gemm", pooled, *top, transB=1)
        shapes: dict[str, _Shape] = {scores: [1, "scores"], states: [4, "tokens", "width"]}
        return self._model(["input_ids", "token_type_ids"], shapes)

    def _model(self, inputs: list[str], outputs: dict[str, _Shape]) -> onnx.ModelProto:
        describe = helper.make_tensor_value_info
        graph = helper.make_graph(
            self._nodes,
            "bert",
            [describe(name, TensorProto.INT64, [1, "tokens"]) for name in inputs],
            [describe(name, TensorProto.FLOAT, shape) for name, shape in outputs.items()],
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
        name = name if name.startswith("classifier") else self._prefix + name
        return np.asarray(self._weights.get_tensor(name), dtype=np.float32)

    def _words(self) -> str:
        table = self._weights.get_slice(self._prefix + _WORDS)
        rows = table.get_shape()[0]
        parts = [
            _quantize(table[start : min(start + _ROWS_AT_ONCE, rows)], axis=1)
            for start in range(0, rows, _ROWS_AT_ONCE)
        ]
        codes, scales = (np.concatenate(column) for column in zip(*parts, strict=True))
        words = self._op("Cast", self._op("Gather", codes, "input_ids"), to=TensorProto.FLOAT)
        return self._op("Mul", words, self._op("Gather", scales, "input_ids"))

    def _layers(self, tokens: str) -> list[str]:
        places = self._weight("embeddings.position_embeddings.weight")
        if self._config["model_type"] == "xlm-roberta":
            places = places[self._config["pad_token_id"] + 1 :]
        used = self._op("Slice", places, np.array([0]), self._op("Shape", "input_ids", start=1))
        states = [self._normed(self._op("Add", tokens, used), "embeddings")]
        for layer in range(self._config["num_hidden_layers"]):
            states.append(self._layer(states[-1], f"encoder.layer.{layer}"))
        return states[1:]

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
        weight = self._weight(f"{name}.weight")
        if name in self._tuning:
            up, down = np.hsplit(self._tuning[name].astype(np.float32), [len(weight)])
            weight = weight + up.T @ (down * self._tuning[f"{name}.steps"])
        codes, scales = _quantize(weight.T, axis=0)
        inputs = (values, codes, scales[0], "", self._weight(f"{name}.bias"))
        return self._op("DynamicQuantizeMatMul", *inputs, domain=_EXTENSIONS)

    def _normed(self, values: str, name: str) -> str:
        scale, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._op("LayerNormalization", values, scale, bias, epsilon=epsilon)


def convert(source: Path, target: Path, tuning: Path | None = None) -> None:
    """With a tuning it makes a judge, and otherwise an embedder."""
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") not in (_POOLERS if tuning else ["bert"]):
        raise BadInputError("Only a BERT checkpoint, such as a MiniLM, can be converted.")
    with safe_open(source / "model.safetensors", "numpy") as weights:
        bert = _Bert(config, weights, dict(np.load(tuning)) if tuning else {})
        model = bert.judge() if tuning else bert.embedder()
    (target / GRAPH).parent.mkdir()
    onnx.save(model, target / GRAPH)
    shutil.copy(source / (PIECES if (source / PIECES).exists() else TOKENIZER), target)


if __name__ == "__main__":
    os.nice(10)
    convert(*map(Path, sys.argv[1:]))
