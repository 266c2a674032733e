"""`argraft eval forum`."""

from pathlib import Path
from typing import Any

import click

from argraft_cli import flags
from argraft_cli.output import json_option, print_json, print_table, wants_json


@click.command("forum")
@flags.corpora_option("forum/ and kialo/")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
@click.option("--only", type=click.Choice(["posts", "leaves"]), help="Run one of the two measures.")
@click.option(
    "--leaf-maps", type=click.IntRange(1), default=10, show_default=True, help="Maps to take ten leaves from."
)
@click.option("--seed", default=0, show_default=True, help="Draws the maps, the leaves and their chatter.")
@flags.sensitivity_option
@json_option
def command(
    data: Path, split: str, only: str | None, leaf_maps: int, seed: int, sensitivity: float, as_json: bool
) -> None:
    """Measure the queue on model-labelled forum posts, and on map leaves wrapped in chatter.

    Each figure is a count, a share and its 95% interval. The baseline offers each post's first sentence.

    \b
    Example:
      argraft eval forum --data corpora --split dev --only posts
    """
    from argraft_miner.service import open_miner
    from argraft_trainer.forum.evaluation import measure_leaves, measure_posts

    with open_miner() as miner:
        measures = {} if only == "leaves" else measure_posts(data, split, sensitivity, miner)
        if only != "posts":
            measures["leaves"] = measure_leaves(data, leaf_maps, seed, sensitivity, miner)

    if wants_json(as_json):
        report: dict[str, Any] = {"split": split, "sensitivity": sensitivity, "seed": seed}
        for part, shares in measures.items():
            report[part] = {name: share.model_dump() for name, share in shares.items()}
        print_json(report)
        return
    if ours := measures.get("argraft"):
        rows = [(name.replace("_", " "), ours[name], measures["first_sentence"][name]) for name in ours]
        print_table(("", "Argraft", "First sentence"), rows, title=f"Model-labelled posts, {split} half")
    if leaves := measures.get("leaves"):
        cells = [(name.replace("_", " "), share) for name, share in leaves.items()]
        print_table(("", "Argraft"), cells, title="Leaves wrapped in chatter")
