"""`argraft train reader`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from argraft_cli import flags


@click.command("reader")
@flags.corpora_option("comments/, and any of debates/, polis/, argkp/ and perspectrum/")
@flags.out_option
@click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]), help="Default: a GPU if there is one.")
@click.option("--seed", type=click.IntRange(0, 2**32), help="Default: 13.")
@click.option("--epochs", type=click.IntRange(1), help="Each draws new rows. Default: 1.")
@click.option("--frozen-layers", type=click.IntRange(0, 23), help="Of 24. Default: 18.")
def command(data: Path, out: Path, device: str | None, **changes: int | None) -> None:
    """Train the careful model of the second reading, and write its weights and card.

    Run the same command again to go on after an interruption. To serve the result, set
    ARGRAFT_READER_WEIGHTS to its folder.

    \b
    Example:
      argraft train reader --data corpora --out my-reader
    """
    from argraft_core.progress import warn
    from argraft_models.settings import ModelSettings
    from argraft_trainer.miner.job import Job
    from argraft_trainer.miner.recipe import RECIPES
    from argraft_trainer.reader.training import train_reader

    given: dict[str, Any] = {name: value for name, value in changes.items() if value is not None}
    options = [f"--{name.replace('_', '-')} {value}" for name, value in given.items()]
    words = " ".join(["argraft train reader --data DIR", *options, "--out DIR"])
    recipe = replace(RECIPES["careful"], **given)
    train_reader(Job("careful", recipe, ModelSettings(device=device), out, words), data)
    warn(
        f"The weights and their card are in {out}. To serve them, set ARGRAFT_READER_WEIGHTS to that folder."
    )
