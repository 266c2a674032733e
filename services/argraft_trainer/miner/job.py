"""One training run in its own folder, which an interrupted run goes on from."""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from argraft_core.errors import BadInput
from argraft_core.progress import progress, warn
from argraft_models import hub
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
_FROZEN = "frozen"
_PROGRESS_STEPS = 1000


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
        return Manifest(
            profile="accurate" if self.name in ("accurate", "careful") else "fast",
            base=BASES[self.name],
            max_tokens=self.recipe.max_tokens,
        )


def _claim_folder(job: Job, inputs: str) -> None:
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
    _claim_folder(job, inputs)
    torch.set_num_threads(job.settings.threads)
    keeps = job.recipe.keep_frozen and device == "cpu"
    frozen = FrozenLayers(base, job.recipe, job.out / _FROZEN) if keeps else None
    run = AdapterRun(base, job.recipe, device, has_bf16(device), job.out / _PROGRESS, frozen)
    if start:
        run.start_from(start)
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
    (job.out / _PROGRESS).unlink()
    shutil.rmtree(job.out / _FROZEN, ignore_errors=True)
