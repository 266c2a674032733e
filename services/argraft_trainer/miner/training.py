"""`argraft train miner`: an adapter, its calibration and its card, in a folder that the miner can serve."""

import shutil
from functools import partial
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_core.progress import warn
from argraft_miner.extraction import Extractor
from argraft_models import hub
from argraft_models.calibration import EVIDENCE_TREES
from argraft_models.careful import READING, reader_folder
from argraft_models.gate import GATE
from argraft_models.pairs import ADAPTER, MANIFEST, WEIGHTS, Manifest, read_record
from argraft_trainer.miner import calibrating, card, eval_tasks, iam, own_rows
from argraft_trainer.miner.evaluation import evaluate
from argraft_trainer.miner.examples import own_examples
from argraft_trainer.miner.gate import fit_gate
from argraft_trainer.miner.job import Job, claim_folder, fingerprint_of, finish, train
from argraft_trainer.miner.pair_threshold import fit_pair_threshold
from argraft_trainer.miner.remembering import RememberingModel
from argraft_trainer.miner.summary import train_summary
from argraft_trainer.reader import card as reading_card
from argraft_trainer.reader.calibrating import calibrate_reading, held_out_debates
from argraft_trainer.reader.mixture import epoch_examples


def train_on_corpora(job: Job, data: Path) -> None:
    iam.read_train(data / "iam")  # a fault in these should show now, not after the training
    passages = iam.read_passages(data / "iam", "dev")
    present = [name for name in card.CORPORA if (data / name).is_dir()]
    if absent := [name for name in card.CORPORA if name not in present]:
        warn(f"{data} has no {', '.join(absent)}. The miner will read forum prose less well without them.")
    train_weights = _train_head if job.recipe.summary_layer else _train_adapter
    sources = train_weights(job, data, present)
    if not (data / "iam" / "claims" / "train.txt").exists():
        sources[0] += " The train split was partial: every claim, but few of the other sentences."
    calibrating.calibrate_on_corpora(RememberingModel(job.out, job.settings), data, job.recipe)
    model = RememberingModel(job.out, job.settings)
    fit_pair_threshold(Extractor(model), passages)
    if job.name in ("fast", "taught"):
        if "cmv" in present and (data / "comments").is_dir():
            fit_gate(Extractor(model), data)
            sources.append(card.GATE)
        else:
            warn(f"{data} lacks cmv/ or comments/, so this miner has no gate, and reads every sentence.")
    tasks = {"claims", "evidence", "cepe"} | ({"cmv"} & set(present))
    rows = list(evaluate(Extractor(model), data, "dev", tasks, slow=False))
    finish(job, card.write_card(job.name, job.recipe, job.command, sources, rows))


def _train_adapter(job: Job, data: Path, present: list[str]) -> list[str]:
    """Return the card's lines on the data."""
    reads = bool(job.recipe.says_rows)
    if reads:
        held_out_debates(data)
        present = [*present, *reading_card.present(data)]
    model = train(job, fingerprint_of(data, present), partial(epoch_examples, data, job.recipe))
    sources = [(card.CORPORA | reading_card.CORPORA)[name] for name in present]
    if reads:
        calibrate_reading(model, data)
        sources += [reading_card.LABELLED, reading_card.WRITTEN]
    return [*sources, card.CHATTER]


def _train_head(job: Job, data: Path, present: list[str]) -> list[str]:
    """`accurate` is a head over the second reader's adapter, and a taught `fast` one over its own."""
    fast = job.settings.miner_weights or WEIGHTS / "miner-fast"
    start = reader_folder(job.settings) if job.name == "accurate" else fast
    if (base := read_record(Manifest, start / MANIFEST).base) != job.manifest.base:
        raise BadInput(f"{start} was trained over {base.name}, and not {job.manifest.base.name}")
    claim_folder(job, f"{fingerprint_of(data, present)} {hub.fingerprint([start / ADAPTER])}")
    train_summary(job, data, start)
    calibrating.write_record(job.manifest, job.out / MANIFEST)
    for path in start.glob(READING):
        shutil.copyfile(path, job.out / READING)
    if job.name == "accurate":
        return [card.CORPORA["iam"], *([card.FORUM_CLAIMS] if "cmv" in present else [])]
    return [*(card.CORPORA[name] for name in present), card.CHATTER]


def train_on_rows(job: Job, path: Path) -> None:
    """Go on from the shipped weights, as a user's rows teach claims and stance but not the other heads."""
    learning, held_out = own_rows.hold_out(own_rows.read_rows(path), job.recipe.seed)
    shipped = WEIGHTS / f"miner-{job.name}"
    model = train(
        job, hub.fingerprint([path]), partial(own_examples, learning, job.recipe), shipped / ADAPTER
    )
    for kept in (shipped / EVIDENCE_TREES, *shipped.glob(GATE)):
        shutil.copyfile(kept, job.out / kept.name)
    calibrating.calibrate_on_rows(model, held_out, shipped)
    model = RememberingModel(job.out, job.settings)
    sources = [
        f"{len(learning):,} labelled rows of your own, and {len(held_out):,} more to calibrate on.",
        "Before those, the data on the card of the shipped weights, whose evidence trees this keeps.",
        card.CHATTER,
    ]
    rows = eval_tasks.labelled_rows(Extractor(model), held_out)
    finish(job, card.write_card(job.name, job.recipe, job.command, sources, rows))
