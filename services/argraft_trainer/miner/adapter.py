"""Training a low-rank adapter and the heads over a frozen base: seeded, and resumable at any saved step."""

import math
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from argraft_models import heads
from argraft_models.checkpoint import SUMMARY, read_base, read_tensors
from argraft_models.tokens import batches_by_length, encode_pairs, load_tokenizer, pad
from argraft_models.torch_backend import move_to
from argraft_trainer.miner.examples import Example
from argraft_trainer.miner.network import NarrowNetwork
from argraft_trainer.miner.recipe import Recipe

SAVE_EVERY = 100
_UNLABELLED = -100
_WEIGHTS = {
    heads.FORUM: 0.3,
    heads.EVIDENTIAL: 0.5,
    heads.ARGUES: 0.7,
    heads.QUALITY: 1.5,
    heads.SAYS.start + 1: 0.5,
}
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class LowRank(nn.Module):
    """A frozen linear layer plus the product of two thin matrices (LoRA, Hu et al. 2021)."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        bound = 1 / math.sqrt(frozen.in_features)
        self.lora_a = nn.Parameter(torch.empty(rank, frozen.in_features).uniform_(-bound, bound))
        self.lora_b = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.to(self.frozen.weight.dtype).flatten(0, -2)
        result = torch.addmm(self.frozen(rows), functional.linear(rows, self.lora_a), self.lora_b.T)
        return result.view(*states.shape[:-1], -1)


def _adapt(network: NarrowNetwork, recipe: Recipe, precision: torch.dtype) -> dict[str, nn.Parameter]:
    network.requires_grad_(False)
    for number, layer in enumerate(network.layers):
        for name in ("qkv", "attended", "up", "down"):
            linear = getattr(layer, name).to(precision)
            if number >= recipe.frozen_layers:
                setattr(layer, name, LowRank(linear, recipe.rank))
    mining = () if recipe.mining_rows == 0 else (network.task_pool, network.task_head)
    for head in (network.stance_head, *mining, network.says_head):
        head.requires_grad_(True)
    return {name: weights for name, weights in network.named_parameters() if weights.requires_grad}


def _loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    # Saying and denying are each learnt against the other two answers, as a row may label only one.
    answers = logits[:, heads.SAYS]
    odds = torch.stack(
        [answers[:, 0] - answers[:, 1:].logsumexp(1), answers[:, 1] - answers[:, ::2].logsumexp(1)], 1
    )
    logits, says = torch.cat([logits[:, : heads.SAYS.start], odds], 1), heads.SAYS.start
    labels, weights = np.zeros((2, *logits.shape), np.float32)
    for row, example in enumerate(examples):
        for column, label in {**example.labels, says: example.says, says + 1: example.denies}.items():
            if label is not None:
                labels[row, column], weights[row, column] = float(label), _WEIGHTS.get(column, 1.0)
    device = logits.device
    loss = functional.binary_cross_entropy_with_logits(
        logits, torch.from_numpy(labels).to(device), torch.from_numpy(weights).to(device), reduction="sum"
    )
    for columns, weight, classes in (
        (heads.CESC, 0.5, [example.cesc for example in examples]),
        (heads.KIND, 0.7, [example.kind for example in examples]),
    ):
        wanted = torch.tensor([_UNLABELLED if label is None else label for label in classes], device=device)
        loss = loss + weight * functional.cross_entropy(logits[:, columns], wanted, reduction="sum")
    return loss / 32  # not the batch's own size, or a long row would count for more than a short one


class AdapterRun:
    """One run's state. `progress_file` holds all that is needed to go on after an interruption."""

    def __init__(
        self,
        base: Path,
        recipe: Recipe,
        device: str,
        bf16: bool,
        progress_file: Path,
        frozen: Callable[[Sequence[list[int]]], list[NDArray[np.float16]]] | None = None,
        start: Path | None = None,
    ) -> None:
        """`frozen` gives what the recipe's frozen layers make of rows, in place of running them here.

        `start` is a finished adapter to go on from. Its summary head stays as it is.
        """
        torch.manual_seed(recipe.seed)
        self._frozen = frozen
        self._recipe, self._device, self._bf16, self._progress_file = recipe, device, bf16, progress_file
        self._tokenizer = load_tokenizer(base, recipe.max_tokens)
        checkpoint, earlier = read_base(base, recipe.max_tokens), read_tensors(start) if start else {}
        self._summary = {name: each for name, each in earlier.items() if name.startswith(SUMMARY)}
        checkpoint.tensors.update(self._summary)
        self._network = NarrowNetwork(checkpoint)
        self._trained = _adapt(self._network, recipe, torch.bfloat16 if bf16 else torch.float32)
        for name in earlier.keys() - self._summary.keys():
            self._trained[name].data.copy_(torch.from_numpy(earlier[name]))
        move_to(device, self._network)
        self._optimizer = torch.optim.AdamW(self._trained.values(), weight_decay=0.01, fused=True)
        self._epoch = self._step = 0
        if progress_file.exists():
            self._resume()

    def train(self, draw: Callable[[int], list[Example]], report: Callable[[float, float], None]) -> None:
        """Train to the last epoch, reporting the share done and the loss after each step."""
        while self._epoch < self._recipe.epochs:
            examples = draw(self._epoch)
            rng = random.Random(f"{self._recipe.seed} {self._epoch}")
            rng.shuffle(examples)
            rows = encode_pairs(self._tokenizer, [(example.text, example.target) for example in examples])
            batches = list(batches_by_length([len(row) for row in rows], self._recipe.batch_tokens))
            rng.shuffle(batches)
            for batch in batches[self._step :]:
                done = (self._epoch + (self._step + 0.5) / len(batches)) / self._recipe.epochs
                loss = self._learn([rows[row] for row in batch], [examples[row] for row in batch], done)
                self._step += 1
                if self._step % SAVE_EVERY == 0:
                    self._save_progress()
                report(done, loss)
            self._epoch, self._step = self._epoch + 1, 0
            self._save_progress()

    def save_adapter(self, path: Path) -> None:
        tensors = {name: torch.from_numpy(each) for name, each in self._summary.items()} | self._trained
        _save({name: weights.half() for name, weights in tensors.items()}, path)

    def _learn(self, rows: list[list[int]], examples: list[Example], done: float) -> float:
        for group in self._optimizer.param_groups:
            group["lr"] = self._recipe.rate_at(done)
        ids, mask = (torch.from_numpy(array).to(self._device) for array in pad(rows))
        with torch.autocast(self._device, torch.bfloat16, enabled=self._bf16):
            if self._frozen:
                states = pad_sequence(list(map(torch.from_numpy, self._frozen(rows))), batch_first=True)
                logits = self._network.above(
                    self._recipe.frozen_layers, states.float().to(self._device), mask
                )
            else:
                logits = self._network(ids, mask)
        loss = _loss(logits, examples)
        self._optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._trained.values(), 1.0)
        self._optimizer.step()
        return loss.item()

    def _save_progress(self) -> None:
        tensors: dict[str, Tensor] = dict(self._trained)
        for name, weights in self._trained.items():
            tensors |= {f"{name}/{moment}": self._optimizer.state[weights][moment] for moment in _MOMENTS}
        _save(tensors, self._progress_file, {"epoch": str(self._epoch), "step": str(self._step)})

    def _resume(self) -> None:
        with safe_open(self._progress_file, "pt") as file:
            self._epoch, self._step = (int(file.metadata()[key]) for key in ("epoch", "step"))
        tensors = load_file(self._progress_file, self._device)
        for name, weights in self._trained.items():
            weights.data.copy_(tensors[name])
            self._optimizer.state[weights] = {
                moment: tensors[f"{name}/{moment}"].clone() for moment in _MOMENTS
            }


def _save(tensors: dict[str, Tensor], path: Path, metadata: dict[str, str] | None = None) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(
        save({name: each.detach().cpu().contiguous() for name, each in tensors.items()}, metadata)
    )
    partial.replace(path)
