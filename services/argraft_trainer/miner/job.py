"""One training run in its own folder, which an interrupted run goes on from."""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import torch

from argraft_core.errors import BadInput
from argraft_core.progress import progress, warn
from argraft_models import hub
from argraft_models.checkpoint import read_base
from argraft_models.pairs import ADAPTER, MANIFEST, Manifest
from argraft_models.settings import ModelSettings
from argraft_trainer.miner.adapter import AdapterRun
from argraft_trainer.miner.calibrating import write_record
from argraft_trainer.miner.card import CARD
from argraft_trainer.miner.examples import Example
from argraft_trainer.miner.frozen import FrozenLayers
from argraft_trainer.miner.recipe import BASES, Recipe
from argraft_trainer.miner.remembering import RememberingModel

_PROGRESS = "progress.safetensors"
_PLAN = "progress.json"
FROZEN = "frozen"
_PROGRESS_STEPS = 1000
# The fast model's claim logit is this high for half of the sentences of IAM's dev, with 97% of its claims.
_MAY_BE_A_CLAIM = -6.1
_ANY_SENTENCE = -100


@dataclass(frozen=True)
class Job:
    name: str
    """Of the recipe and its base."""
    recipe: Recipe
    settings: ModelSettings
    out: Path
    command: str
    """As the card should give it."""

    @property
    def manifest(self) -> Manifest:
        # A site's own rows may call a claim what the fast model doesn't.
        reads_from = _MAY_BE_A_CLAIM if self.recipe.summary_layer else _ANY_SENTENCE
        return Manifest(
            profile="accurate" if self.name in ("accurate", "careful") else "fast",
            base=BASES[self.name],
            max_tokens=self.recipe.max_tokens,
            reads_from=reads_from if self.name == "accurate" else None,
        )


def claim_folder(job: Job, inputs: str) -> None:
    """Refuse to mix two runs, or to write over what isn't an unfinished run."""
    plan = json.dumps({"profile": job.name, "inputs": inputs, **asdict(job.recipe)})
    try:
        job.out.mkdir(parents=True, exist_ok=True)
        if not (job.out / _PLAN).exists():
            if any(job.out.iterdir()):
                raise BadInput(f"{job.out} is not empty: choose a new folder")
            (job.out / _PLAN).write_text(plan, encoding="utf-8")
        elif (job.out / _PLAN).read_text(encoding="utf-8") != plan:
            raise BadInput(
                f"{job.out} holds a run with other data or settings: repeat those, or choose a new folder"
            )
        else:
            warn(f"Going on with the run in {job.out}.")
    except OSError as error:
        raise BadInput(f"can't write to {job.out}: {error.strerror}") from error


def has_bf16(device: str) -> bool:
    return torch.cuda.is_bf16_supported() if device == "cuda" else bool(torch.cpu._is_avx512_bf16_supported())


def fingerprint_of(data: Path, corpora: list[str]) -> str:
    return hub.fingerprint(
        sorted(path for name in corpora for path in (data / name).rglob("*") if path.is_file())
    )


def train(
    job: Job, inputs: str, draw: Callable[[int], list[Example]], start: Path | None = None
) -> RememberingModel:
    device, base = job.settings.chosen_device(), hub.fetch(BASES[job.name], job.settings)
    claim_folder(job, inputs)
    torch.set_num_threads(job.settings.threads)
    keeps = job.recipe.keep_frozen and device == "cpu"
    checkpoint = partial(read_base, base, job.recipe.max_tokens)
    frozen = FrozenLayers(base, checkpoint, job.recipe.frozen_layers, job.out / FROZEN) if keeps else None
    run = AdapterRun(base, job.recipe, device, has_bf16(device), job.out / _PROGRESS, frozen, start)
    with progress("Training", _PROGRESS_STEPS) as advance:
        shown = 0

        def report(done: float, _loss: float) -> None:
            nonlocal shown
            advance(round(done * _PROGRESS_STEPS) - shown)
            shown = round(done * _PROGRESS_STEPS)

        run.train(draw, report)
    run.save_adapter(job.out / ADAPTER)
    write_record(job.manifest, job.out / MANIFEST)
    return RememberingModel(job.out, job.settings)


def finish(job: Job, card: str) -> None:
    (job.out / CARD).write_text(card, encoding="utf-8")
    (job.out / _PLAN).unlink()
    (job.out / _PROGRESS).unlink(missing_ok=True)
    shutil.rmtree(job.out / FROZEN, ignore_errors=True)
