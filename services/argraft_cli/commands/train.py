"""`argraft train`."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.lazy_group import LazyGroup
from argraft_cli.output import json_option


@click.group(
    "train",
    cls=LazyGroup,
    invoke_without_command=True,
    no_args_is_help=True,
    modules={
        "miner": ("train_miner", "The model that finds claims, stance and evidence."),
        "reader": ("train_reader", "The careful model of the second reading."),
        "placer": ("train_placer", "The encoder that finds parents, on your own maps."),
        "ranker": ("train_ranker", "The ranker that orders parents by a map's structure."),
        "points": ("train_points", "The few numbers behind a passage's side and its repeats."),
        "bridge": ("train_bridge", "The map that puts other languages among English vectors."),
    },
)
@click.option("--from-decisions", is_flag=True, help="Fit the placer to a running system's decisions.")
@click.option(
    "--out",
    type=flags.NEW_FOLDER,
    help="With it, a new folder for the model.  [default: among the site's models]",
)
@click.option(
    "--encoder/--no-encoder",
    default=None,
    help="With it, train the encoder too.  [default: from 5,000 accepted suggestions]",
)
@flags.seed_option
@json_option
@click.pass_context
def command(
    context: click.Context,
    from_decisions: bool,
    out: Path | None,
    encoder: bool | None,
    seed: int,
    as_json: bool,
) -> None:
    """Train a model.

    With --from-decisions, the placer learns from the moderators of a running system, and is compared with
    the current one on the latest decisions, which it doesn't see. It serves once it is promoted.

    \b
    Example:
      argraft train --from-decisions
      argraft train placer --help
    """
    if context.invoked_subcommand:
        if from_decisions or out or encoder is not None or seed or as_json:
            raise click.UsageError(f"put the options of `train {context.invoked_subcommand}` after its name")
    elif not from_decisions:
        raise click.UsageError("give --from-decisions, or name a model to train")
    else:
        from argraft_cli.learning import train_from_decisions

        train_from_decisions(out, encoder, seed, as_json)
