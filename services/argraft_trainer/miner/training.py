"""`argraft train miner`: an adapter, its calibration and its card, in a folder that the miner can serve."""

import shutil
from functools import partial
from pathlib import Path

from argraft_core.progress import warn
from argraft_miner.extraction import Extractor
from argraft_models import hub
from argraft_models.calibration import EVIDENCE_TREES
from argraft_models.pairs import ADAPTER, WEIGHTS
from argraft_trainer.miner import calibrating, card, eval_tasks, iam, own_rows
from argraft_trainer.miner.evaluation import evaluate
from argraft_trainer.miner.examples import own_examples
from argraft_trainer.miner.job import Job, fingerprint_of, finish, train
from argraft_trainer.miner.pair_threshold import fit_pair_threshold
from argraft_trainer.miner.remembering import RememberingModel
from argraft_trainer.reader import card as reading_card
from argraft_trainer.reader.calibrating import calibrate_reading, held_out_debates
from argraft_trainer.reader.mixture import epoch_examples


def train_on_corpora(job: Job, data: Path) -> None:
    iam.read_train(data / "iam")  # a fault in these should show now, not after the training
    passages = iam.read_passages(data / "iam", "dev")
    present = [name for name in card.CORPORA if (data / name).is_dir()]
    if absent := [name for name in card.CORPORA if name not in present]:
        warn(f"{data} has no {', '.join(absent)}. The miner will read forum prose less well without them.")
    reads = bool(job.recipe.says_rows)
    if reads:
        held_out_debates(data)
        present += reading_card.present(data)
    model = train(job, fingerprint_of(data, present), partial(epoch_examples, data, job.recipe))
    if reads:
        calibrate_reading(model, data)
    calibrating.calibrate_on_corpora(model, data, job.recipe)
    model = RememberingModel(job.out, job.settings)
    fit_pair_threshold(Extractor(model), passages)
    tasks = {"claims", "evidence", "cepe"} | ({"cmv"} & set(present))
    rows = list(evaluate(Extractor(model), data, "dev", tasks, slow=False))
    sources = [(card.CORPORA | reading_card.CORPORA)[name] for name in present]
    if not (data / "iam" / "claims" / "train.txt").exists():
        sources[0] += " The train split was partial: every claim, but few of the other sentences."
    if reads:
        sources += [reading_card.LABELLED, reading_card.WRITTEN]
    finish(job, card.write_card(job.name, job.recipe, job.command, sources, rows))


def train_on_rows(job: Job, path: Path) -> None:
    """Go on from the shipped weights, as a user's rows teach claims and stance but not the other heads."""
    learning, held_out = own_rows.hold_out(own_rows.read_rows(path), job.recipe.seed)
    shipped = WEIGHTS / f"miner-{job.name}"
    model = train(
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
    finish(job, card.write_card(job.name, job.recipe, job.command, sources, rows))
