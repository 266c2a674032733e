"""The pair model in PyTorch: transformers' DeBERTa with the adapter merged in, under our heads."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from argraft_models import heads
from argraft_models.checkpoint import LAYER_PARTS, SUMMARY, Checkpoint


class Summary(nn.Module):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        hidden, width = checkpoint.tensors[f"{SUMMARY}.pool.weight"].shape
        self.pool = nn.Linear(width, hidden, device="meta")
        self.head = nn.Linear(hidden, heads.TASKS, device="meta")

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        shares = (mask / mask.sum(1, keepdim=True)).to(states.dtype)
        logits: Tensor = self.head(functional.gelu(self.pool((states * shares[..., None]).sum(1))))
        return logits


class Heads(nn.Module):
    """Stance and `SAYS` keep the base's NLI pooler. The other tasks share a second one."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        width = checkpoint.shape.width
        self.stance_pool = nn.Linear(width, width, device="meta")
        self.stance_head = nn.Linear(width, 1, device="meta")
        self.task_pool = nn.Linear(width, width, device="meta")
        self.task_head = nn.Linear(width, heads.TASKS, device="meta")
        self.says_head = nn.Linear(width, 3, device="meta")
        self.summary_layer = checkpoint.summary_layer
        self.summary = None if self.summary_layer is None else Summary(checkpoint)
        self.take_weights(checkpoint)

    def take_weights(self, checkpoint: Checkpoint) -> None:
        tensors = {name: torch.from_numpy(checkpoint.tensors[name]) for name in self.state_dict()}
        self.load_state_dict(tensors, assign=True)

    def logits(self, first_token: Tensor, lower: Tensor | None, mask: Tensor) -> Tensor:
        """`lower` has the states that the summary head reads."""
        pooled, tasks = (functional.gelu(pool(first_token)) for pool in (self.stance_pool, self.task_pool))
        tasks = self.task_head(tasks) + (self.summary(lower, mask) if self.summary else 0)
        return torch.cat([self.stance_head(pooled), tasks, self.says_head(pooled)], -1).float()


class PairNetwork(Heads):
    def __init__(self, base: Path, checkpoint: Checkpoint) -> None:
        from transformers import DebertaV2Model
        from transformers.utils import logging

        super().__init__(checkpoint)
        logging.disable_progress_bar()
        logging.set_verbosity_error()  # it would list the NLI head, which is ours to load
        self.deberta = DebertaV2Model.from_pretrained(base, use_safetensors=True, dtype=torch.float32)
        for number, layer in enumerate(self.deberta.encoder.layer):
            merged = {
                name: checkpoint.tensors[f"layers.{number}.{name}.weight"] for name in ("qkv", *LAYER_PARTS)
            }
            for name, weight in zip(
                ("query", "key", "value"), torch.from_numpy(merged["qkv"]).chunk(3), strict=True
            ):
                layer.get_submodule(f"attention.self.{name}_proj").weight.data = weight
            for ours, theirs in LAYER_PARTS.items():
                layer.get_submodule(theirs).weight.data = torch.from_numpy(merged[ours])

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        layer = self.summary_layer
        read = self.deberta(input_ids=ids, attention_mask=mask, output_hidden_states=layer is not None)
        lower = None if layer is None else read.hidden_states[layer]
        return self.logits(read.last_hidden_state[:, 0], lower, mask)
