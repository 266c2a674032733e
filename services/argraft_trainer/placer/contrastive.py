"""Trains a sentence-transformers model with the batch contrastive loss, and resumes where it stopped."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from torch import Tensor
from torch.nn import functional

from argraft_core.progress import progress, warn
from argraft_models.tokens import batches_by_length, clip, load_tokenizer, pad
from argraft_trainer.placer.batches import Batch

_SCALE = 20
_WARM_UP = 0.1
_SECONDS_BETWEEN_CHECKPOINTS = 120
_TOKENS_AT_ONCE = {"cpu": 640, "cuda": 16_384}


class _Learner:
    def __init__(self, base: Path, device: str, max_tokens: int) -> None:
        # On a CPU, fused attention and dropout each slow training down, and one epoch doesn't overfit.
        options = {"attn_implementation": "eager"} if device == "cpu" else {}
        self.model = SentenceTransformer(
            str(base), device=device, local_files_only=True, model_kwargs=options
        ).eval()
        # Half of the weights, and few of them would see a gradient.
        self.model[0].auto_model.get_input_embeddings().requires_grad_(False)
        self._tokenizer, self._max_tokens, self._device = load_tokenizer(base, max_tokens), max_tokens, device
        self._bf16 = (
            torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
        )

    def loss(self, batch: Batch) -> Tensor:
        vectors = self._encode([*batch.anchors, *batch.parents])
        logits = _SCALE * vectors[: len(batch.anchors)] @ vectors[len(batch.anchors) :].T
        for row, column in batch.selves:
            logits[row, column] = -torch.inf
        return functional.cross_entropy(logits, torch.tensor(batch.answers, device=self._device))

    def _encode(self, texts: Sequence[str]) -> Tensor:
        """In groups of like lengths, since padding costs as much as text."""
        rows = [self._tokenizer.encode(clip(text, self._max_tokens)).ids for text in texts]
        groups = list(batches_by_length([len(row) for row in rows], _TOKENS_AT_ONCE[self._device]))
        parts = []
        with torch.autocast(self._device, torch.bfloat16, enabled=self._bf16):
            for group in groups:
                ids, mask = (
                    torch.from_numpy(part).to(self._device) for part in pad([rows[n] for n in group])
                )
                parts.append(self.model({"input_ids": ids, "attention_mask": mask})["sentence_embedding"])
        order = torch.tensor([number for group in groups for number in group]).argsort()
        return functional.normalize(torch.cat(parts).float()[order])


def train_encoder(
    base: Path,
    batches: Sequence[Batch],
    out: Path,
    checkpoint: Path,
    *,
    device: str,
    threads: int,
    rate: float,
    max_tokens: int,
    seed: int,
) -> None:
    """Write the model to `out`. The checkpoint is taken up only if it is of the same run."""
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    learner = _Learner(base, device, max_tokens)
    weights = [weight for weight in learner.model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, rate, fused=True)
    run = hashlib.sha256(ascii((base.name, batches, rate, max_tokens, seed)).encode()).hexdigest()
    out.mkdir(parents=True, exist_ok=True)
    done = _resume(checkpoint, run, learner.model, optimizer)

    saved_at = monotonic()
    with progress("Training the encoder", len(batches)) as advance:
        advance(done)
        for step in range(done, len(batches)):
            share = (step + 0.5) / len(batches)
            optimizer.param_groups[0]["lr"] = rate * min(share / _WARM_UP, (1 - share) / (1 - _WARM_UP))
            learner.loss(batches[step]).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            advance(1)
            if monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS or step + 1 == len(batches):
                state = {
                    "run": run,
                    "done": step + 1,
                    "model": learner.model.state_dict(),
                    "optimizer": optimizer.state_dict(),
                }
                torch.save(state, checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
                saved_at = monotonic()
    learner.model.save(str(out), create_model_card=False)


def _resume(path: Path, run: str, model: Any, optimizer: torch.optim.Optimizer) -> int:
    state = torch.load(path, map_location="cpu", weights_only=True) if path.exists() else {}
    if state.get("run") != run:
        return 0
    model.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    warn(f"Resuming after step {state['done']:,}")
    return int(state["done"])
