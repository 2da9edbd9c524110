"""Tunes the judges with low-rank updates, on stories that the answerer's heads never see."""

import math
import random
import sys
from collections.abc import Sequence
from itertools import product

import numpy as np
import torch
from torch.nn.utils import parametrize
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from jeremy.models import judge
from training.pairs import Pair, pairs_of
from training.staleness import digest, judge_sources
from training.stories import read_contrasts

_LANGUAGES = {judge.ENGLISH: "en", judge.MULTILINGUAL: "zh"}
_PASSES = 2  # More makes it go by the style of the stories.
_TUNED = ("attention.self.query", "attention.self.value", "intermediate.dense", "output.dense")
_RANK = 4
_BATCH = 32
_RATE = 2e-3
_WARM_UP = 0.06
_LEVELS = 15  # On each side of zero. The updates ship in the wheel, and this compresses well.
_SOFTER = 0.25  # The pretrained score runs from -11 to 11, which is far too sure of a near miss.


class _Update(torch.nn.Module):
    def __init__(self, outputs: int, inputs: int) -> None:
        super().__init__()
        self.up = torch.nn.Parameter(torch.zeros(outputs, _RANK))
        self.down = torch.nn.Parameter(torch.randn(_RANK, inputs) / math.sqrt(inputs))

    def forward(self, weight: torch.Tensor) -> torch.Tensor:
        return torch.addmm(weight, self.up.to(weight.dtype), self.down.to(weight.dtype))


class Pupil:
    def __init__(self, name: str) -> None:
        torch.manual_seed(0)
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        # Without dropout, and with the attention that is quickest on a processor.
        self._model = AutoModelForSequenceClassification.from_pretrained(
            name, attn_implementation="eager", dtype=torch.bfloat16
        ).eval()
        self._model.requires_grad_(requires_grad=False)
        self._updates: dict[str, _Update] = {}
        depth = self._model.config.num_hidden_layers
        for number, part in product(range(depth // 4, depth), _TUNED):  # The lowest stay.
            place = f"encoder.layer.{number}.{part}"
            layer = self._model.base_model.get_submodule(place)
            self._updates[place] = _Update(*layer.weight.shape)
            parametrize.register_parametrization(layer, "weight", self._updates[place])
        self._top = getattr(self._model.classifier, "out_proj", self._model.classifier)
        self._top.weight = torch.nn.Parameter(self._top.weight.float().repeat(2, 1) * _SOFTER)
        self._top.bias = torch.nn.Parameter(torch.zeros(2))
        self._top.register_forward_pre_hook(lambda _, inputs: inputs[0].float())

    def logits(self, pairs: Sequence[Pair]) -> torch.Tensor:
        texts = [each.first for each in pairs], [each.second for each in pairs]
        both = self._model(**self._tokenizer(*texts, padding=True, return_tensors="pt")).logits
        return both[range(len(pairs)), [each.output for each in pairs]]

    def learn(self, pairs: Sequence[Pair], chance: random.Random) -> None:
        batches = self._batches(pairs, chance)
        learning = [each for each in self._model.parameters() if each.requires_grad]
        optimizer = torch.optim.AdamW(learning, _RATE, weight_decay=0.02)
        surprises = []
        for step, batch in enumerate(batches, 1):
            done = step / (len(batches) + 1)
            optimizer.param_groups[0]["lr"] = _RATE * min(done / _WARM_UP, 1 - done)
            truths = torch.tensor([0.98 if each.holds else 0.02 for each in batch])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(self.logits(batch), truths)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(learning, 1)
            optimizer.step()
            optimizer.zero_grad()
            surprises.append(loss.item())
            if not step % 100:
                print(f"{done:.0%}: loss {np.mean(surprises[-100:]):.3f}", file=sys.stderr)

    def tuning(self) -> dict[str, np.ndarray]:
        """As `bert_convert` reads it."""
        top = {"top.weight": self._top.weight, "top.bias": self._top.bias}
        arrays = {name: each.detach().numpy() for name, each in top.items()}
        for place, update in self._updates.items():
            up, down = update.up.detach().numpy().T, update.down.detach().numpy()
            steps = [np.abs(each).max(axis=1, keepdims=True) / _LEVELS for each in (up, down)]
            codes = np.rint(np.hstack([up / steps[0], down / steps[1]])).astype(np.int8)
            arrays |= {place: codes, f"{place}.steps": steps[0] * steps[1]}
        return arrays

    def _batches(self, pairs: Sequence[Pair], chance: random.Random) -> list[list[Pair]]:
        """Of like lengths, since padding costs as much as words."""
        texts = [each.first for each in pairs], [each.second for each in pairs]
        sizes = [len(ids) + chance.random() for ids in self._tokenizer(*texts)["input_ids"]]
        ordered = [pairs[at] for at in np.argsort(sizes)]
        batches = [ordered[at : at + _BATCH] for at in range(0, len(ordered), _BATCH)]
        return chance.sample(batches, len(batches))


def tune(name: str) -> Pupil:
    chance, pupil = random.Random(0), Pupil(name)
    households = _PASSES * list(read_contrasts(_LANGUAGES[name]))
    pupil.learn([pair for each in households for pair in pairs_of(each, chance)], chance)
    return pupil


def train() -> None:
    for name in _LANGUAGES:
        sources = digest(judge_sources())
        np.savez_compressed(judge.tuning_path(name), sources=sources, **tune(name).tuning())
