"""`argraft train`."""

import click

from argraft_cli.lazy_group import LazyGroup


@click.group(
    "train",
    cls=LazyGroup,
    modules={
        "miner": ("train_miner", "The model that finds claims, stance and evidence."),
        "placer": ("train_placer", "The encoder that finds parents, on your own maps."),
        "ranker": ("train_ranker", "The ranker that orders parents by a map's structure."),
    },
)
def command() -> None:
    """Train a model.

    \b
    Example:
      argraft train placer --help
    """
