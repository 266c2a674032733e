"""`argraft train reader`: the careful model's adapter, calibration and card."""

from functools import partial
from pathlib import Path

from argraft_trainer.miner.job import Job, fingerprint_of, finish, train
from argraft_trainer.reader import card
from argraft_trainer.reader.calibrating import calibrate_reading, held_out_debates
from argraft_trainer.reader.mixture import epoch_examples


def train_reader(job: Job, data: Path) -> None:
    held_out_debates(data)  # their lack should show now, not after the training
    corpora = [*card.present(data), *(name for name in ("argkp", "perspectrum") if (data / name).is_dir())]
    model = train(job, fingerprint_of(data, corpora), partial(epoch_examples, data, job.recipe))
    calibrate_reading(model, data)
    finish(job, card.write_card(job.recipe, job.command, corpora))
