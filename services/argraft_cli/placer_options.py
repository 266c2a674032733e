"""The flags that the placer's commands share."""

from pathlib import Path

import click

maps_option = click.option(
    "--maps",
    "--map",
    "map_paths",
    required=True,
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A folder of maps, or a map's file. May repeat.",
)
model_option = click.option(
    "--model",
    "model_folder",
    envvar="ARGRAFT_PLACER_MODEL",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder from `argraft train placer` or `train ranker`.  [default: the shipped model]",
)
