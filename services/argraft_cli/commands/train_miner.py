"""`argraft train miner`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from argraft_cli import flags

_ABOVE_ZERO = flags.Number(0, 1000, min_open=True)
# A small step, as the weights that a user's rows start from are already trained.
_ON_ROWS = {"learning_rate": 2e-4, "epochs": 3, "summary_layer": 0}


@click.command("miner")
@flags.corpora_option("iam/, and any of argq/, argkp/, perspectrum/, cmv/ and comments/", required=False)
@click.option(
    "--rows",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Instead, go on from the shipped weights with your own sentences: a table or JSON Lines with "
    "topic, text and label (pro, con or none).",
)
@flags.out_option
@click.option("--profile", type=flags.PROFILE, help="Default: fast on a CPU.")
@click.option(
    "--multilingual",
    is_flag=True,
    help="Instead of a profile, the model for both readings of other languages. It needs comments/ too.",
)
@click.option(
    "--taught",
    is_flag=True,
    help="Instead of a profile, give the `fast` weights in use a claim head that `accurate` teaches.",
)
@click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]), help="Default: a GPU if there is one.")
@click.option("--seed", type=click.IntRange(0, 2**32), help="Default: 13.")
@click.option("--epochs", type=click.IntRange(1), help="Default: 3, or 10 where only a head is trained.")
@click.option("--learning-rate", type=flags.Number(0, 1, min_open=True), help="Default: the profile's.")
@click.option("--claim-negatives", type=_ABOVE_ZERO, help="Non-claims drawn for each claim. Default: 5.")
@click.option("--evidence-negatives", type=_ABOVE_ZERO, help="The same for evidence. Default: 1.")
@click.option(
    "--evidence-input",
    "evidence_inputs",
    multiple=True,
    type=click.Choice(["claim", "topic", "both"]),
    help="What a candidate for evidence is read against. May repeat. Default: all three.",
)
def command(
    data: Path | None,
    rows: Path | None,
    out: Path,
    profile: str | None,
    multilingual: bool,
    taught: bool,
    device: str | None,
    **changes: Any,
) -> None:
    """Train the model that finds claims, stance and evidence, and write its weights and card.

    Run the same command again to go on after an interruption. To serve the result, set
    ARGRAFT_MINER_WEIGHTS to its folder.

    \b
    Examples:
      argraft train miner --data corpora --profile fast --out my-miner
      argraft train miner --rows labelled.csv --out my-miner
    """
    if not (data or rows):
        raise click.UsageError("give --data or --rows")
    if (multilingual or taught) and (profile or rows or multilingual == taught):
        raise click.UsageError("--multilingual and --taught each stand alone, with no --profile or --rows")

    from argraft_core.progress import warn
    from argraft_models.settings import ModelSettings
    from argraft_trainer.miner.job import Job
    from argraft_trainer.miner.recipe import RECIPES
    from argraft_trainer.miner.training import train_on_corpora, train_on_rows

    settings = ModelSettings(profile=profile, device=device)
    given = {name: value for name, value in changes.items() if value not in (None, ())}
    defaults: dict[str, Any] = _ON_ROWS if rows else {}
    model = "multilingual" if multilingual else "taught" if taught else settings.chosen_profile()
    recipe = replace(RECIPES[model], **defaults | given)
    words = ["argraft train miner", "--rows FILE" if rows else "--data DIR"]
    words.append(f"--{model}" if multilingual or taught else f"--profile {model}")
    words += [f"--evidence-input {name}" for name in given.pop("evidence_inputs", ())]
    words += [f"--{name.replace('_', '-')} {value}" for name, value in given.items()]
    job = Job(model, recipe, settings, out, " ".join([*words, "--out DIR"]))
    if rows:
        train_on_rows(job, rows)
    elif data:
        train_on_corpora(job, data)
    setting = f"ARGRAFT_{'MULTILINGUAL' if multilingual else 'MINER'}_WEIGHTS"
    warn(f"The weights and their card are in {out}. To serve them, set {setting} to that folder.")
