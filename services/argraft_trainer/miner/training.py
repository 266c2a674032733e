"""`argraft train miner`: an adapter, its calibration and its card, in a folder that the miner can serve."""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import torch

from argraft_core.errors import BadInput
from argraft_core.progress import progress, warn
from argraft_miner.extraction import Extractor
from argraft_models import hub
from argraft_models.calibration import EVIDENCE_TREES
from argraft_models.pairs import ADAPTER, MANIFEST, WEIGHTS, Manifest
from argraft_models.settings import ModelSettings
from argraft_trainer.miner import calibrating, card, eval_tasks, iam, own_rows
from argraft_trainer.miner.adapter import AdapterRun
from argraft_trainer.miner.evaluation import evaluate
from argraft_trainer.miner.examples import Example, corpus_examples, own_examples
from argraft_trainer.miner.pair_threshold import fit_pair_threshold
from argraft_trainer.miner.recipe import Recipe
from argraft_trainer.miner.remembering import RememberingModel

BASES = {"fast": hub.NLI_XSMALL, "accurate": hub.NLI_BASE}
PROGRESS = "progress.safetensors"
_PLAN = "progress.json"
_PROGRESS_STEPS = 1000


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    settings: ModelSettings
    out: Path
    command: str
    """As the card should give it."""


def train_on_corpora(job: Job, data: Path) -> None:
    iam.read_train(data / "iam")  # a fault in these should show now, not after the training
    passages = iam.read_passages(data / "iam", "dev")
    present = [name for name in card.CORPORA if (data / name).is_dir()]
    if absent := [name for name in card.CORPORA if name not in present]:
        warn(f"{data} has no {', '.join(absent)}. The miner will read forum prose less well without them.")
    inputs = hub.fingerprint(
        sorted(path for name in present for path in (data / name).rglob("*") if path.is_file())
    )
    model = _train(job, inputs, partial(corpus_examples, data, job.recipe), start=None)
    calibrating.calibrate_on_corpora(model, data, job.recipe)
    model = RememberingModel(job.out, job.settings)
    fit_pair_threshold(Extractor(model), passages)
    tasks = {"claims", "evidence", "cepe"} | ({"cmv"} & set(present))
    rows = list(evaluate(Extractor(model), data, "dev", tasks, slow=False))
    sources = [card.CORPORA[name] for name in present]
    if not (data / "iam" / "claims" / "train.txt").exists():
        sources[0] += " The train split was partial: every claim, but few of the other sentences."
    _finish(job, card.write_card(model.manifest, job.recipe, job.command, sources, rows))


def train_on_rows(job: Job, path: Path) -> None:
    """Go on from the shipped weights, as a user's rows teach claims and stance but not the other heads."""
    learning, held_out = own_rows.hold_out(own_rows.read_rows(path), job.recipe.seed)
    shipped = WEIGHTS / f"miner-{job.settings.chosen_profile()}"
    model = _train(
        job, hub.fingerprint([path]), partial(own_examples, learning, job.recipe), shipped / ADAPTER
    )
    shutil.copyfile(shipped / EVIDENCE_TREES, job.out / EVIDENCE_TREES)
    calibrating.calibrate_on_rows(model, held_out, shipped)
    model = RememberingModel(job.out, job.settings)
    sources = [
        f"{len(learning):,} labelled rows of your own, and {len(held_out):,} more to calibrate on.",
        "Before those, the data on the card of the shipped weights, whose evidence trees this keeps.",
    ]
    rows = eval_tasks.labelled_rows(Extractor(model), held_out)
    _finish(job, card.write_card(model.manifest, job.recipe, job.command, sources, rows))


def _claim_folder(job: Job, inputs: str) -> None:
    """Refuse to mix two runs, or to write over what isn't an unfinished run."""
    plan = json.dumps({"profile": job.settings.chosen_profile(), "inputs": inputs, **asdict(job.recipe)})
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


def _train(
    job: Job, inputs: str, draw: Callable[[int], list[Example]], start: Path | None
) -> RememberingModel:
    profile, device = job.settings.chosen_profile(), job.settings.chosen_device()
    base = hub.fetch(BASES[profile], job.settings)
    _claim_folder(job, inputs)
    torch.set_num_threads(job.settings.threads)
    run = AdapterRun(base, job.recipe, device, has_bf16(device), job.out / PROGRESS)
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
    calibrating.write_record(Manifest(profile=profile, base=BASES[profile]), job.out / MANIFEST)
    return RememberingModel(job.out, job.settings)


def _finish(job: Job, card_text: str) -> None:
    (job.out / card.CARD).write_text(card_text, encoding="utf-8")
    (job.out / _PLAN).unlink()
    (job.out / PROGRESS).unlink()
