"""Training a summary head over a finished adapter. Its layers and its other answers stay as they are."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save
from torch import Tensor, nn
from torch.nn import functional

from argraft_core.progress import progress
from argraft_models import heads, hub
from argraft_models.checkpoint import SUMMARY, Floats, read_adapted
from argraft_models.pairs import ADAPTER, WEIGHTS
from argraft_models.tokens import encode_pairs, load_tokenizer
from argraft_points.vectors import sigmoid
from argraft_trainer.miner.examples import Example, claim_examples
from argraft_trainer.miner.frozen import FrozenLayers
from argraft_trainer.miner.job import FROZEN, Job
from argraft_trainer.miner.recipe import BASES, Recipe
from argraft_trainer.miner.remembering import RememberingModel

_HIDDEN = 512
_BATCH = 128
_COLUMNS = (heads.CLAIM, heads.EVIDENTIAL)
# A pupil keeps its own claim head. What it is taught joins the three-way one, at twice that one's weight.
_LESSON = -2


def _mean_states(job: Job, start: Path, examples: Sequence[Example]) -> Floats:
    base, recipe = hub.fetch(BASES[job.name], job.settings), job.recipe
    checkpoint = partial(read_adapted, base, start / ADAPTER, recipe.max_tokens)
    lower = FrozenLayers(base, checkpoint, recipe.summary_layer, job.out / FROZEN)
    rows = encode_pairs(load_tokenizer(base, recipe.max_tokens), [(row.text, row.target) for row in examples])
    means: list[Floats] = []
    with progress("Reading sentences", len(rows)) as advance:
        for first in range(0, len(rows), _BATCH):
            part = lower(rows[first : first + _BATCH])
            means += (states.mean(0, np.float32) for states in part)
            advance(len(part))
    return np.array(means)


def _fit(states: Tensor, labels: Tensor, recipe: Recipe) -> tuple[nn.Linear, nn.Linear]:
    """A label that is not a number teaches nothing."""
    torch.manual_seed(recipe.seed)
    pool, head = nn.Linear(states.shape[1], _HIDDEN), nn.Linear(_HIDDEN, labels.shape[1])
    network = nn.Sequential(nn.Dropout(recipe.dropout), pool, nn.GELU(), nn.Dropout(0.5), head)
    mean, spread = states.mean(0), states.std(0).clamp(min=1e-3)
    batches = [batch for _ in range(recipe.epochs) for batch in torch.randperm(len(states)).split(_BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    for step, batch in enumerate(batches):
        optimizer.param_groups[0]["lr"] = recipe.rate_at((step + 0.5) / len(batches))
        loss = functional.binary_cross_entropy_with_logits(
            network((states[batch] - mean) / spread), labels[batch].nan_to_num(), ~labels[batch].isnan()
        )
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
    pool.weight.data /= spread
    pool.bias.data -= pool.weight.data @ mean
    return pool, head


def train_summary(job: Job, data: Path, start: Path) -> None:
    """Write the adapter in `start` with the new head. `accurate` learns from IAM, and `fast` from it."""
    examples = claim_examples(data, job.recipe)
    placing = np.zeros((heads.TASKS, len(_COLUMNS)), np.float32)  # stance's column is not among the tasks
    labels = np.array([[row.labels.get(column, np.nan) for column in _COLUMNS] for row in examples], "f")
    if job.name == "accurate":
        placing[np.subtract(_COLUMNS, 1), range(len(_COLUMNS))] = 1
    else:
        teacher = RememberingModel(WEIGHTS / "miner-accurate", job.settings)
        said = teacher.logits([(row.text, row.target) for row in examples])[:, heads.CLAIM]
        labels[:, 0], placing[heads.CESC.start - 1, 0] = sigmoid(said), _LESSON
    states = torch.from_numpy(_mean_states(job, start, examples))
    pool, head = _fit(states, torch.from_numpy(labels), job.recipe)
    summary = {
        "layer": np.array([job.recipe.summary_layer]),
        "pool.weight": pool.weight.detach().numpy(),
        "pool.bias": pool.bias.detach().numpy(),
        "head.weight": placing @ head.weight.detach().numpy(),
        "head.bias": placing @ head.bias.detach().numpy(),
    }
    tensors = {f"{SUMMARY}.{name}": values.astype(np.float16) for name, values in summary.items()}
    (job.out / ADAPTER).write_bytes(save(load_file(start / ADAPTER) | tensors))
