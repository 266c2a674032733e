"""`argraft train placer`."""

import re
from pathlib import Path
from typing import Any

import click

from argraft_cli import flags
from argraft_cli.map_input import read_maps
from argraft_core.progress import warn
from argraft_models.placing.templates import TEMPLATES


def _few_shot(context: click.Context, option: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    if not (match := re.fullmatch(r"([1-9]\d*)[x×]([1-9]\d*)", value.lower())):
        raise click.BadParameter("write MAPSxNODES, such as 8x16")
    return int(match[1]), int(match[2])


@click.command("placer")
@flags.map_option("--maps")
@flags.out_option
@click.option("--template", type=click.Choice(list(TEMPLATES)), default="parent-child", show_default=True)
@click.option(
    "--few-shot", metavar="MAPSxNODES", callback=_few_shot, help="Train on this many maps, and nodes of each."
)
@click.option(
    "--base",
    type=flags.FOLDER,
    help="A mean-pooling sentence-transformers model to start from.  [default: all-MiniLM-L6-v2]",
)
@click.option("--epochs", type=click.IntRange(min=1), default=1, show_default=True)
@click.option("--batch-size", type=click.IntRange(min=2), help="[default: 64, or 8 with --few-shot]")
@click.option(
    "--learning-rate",
    "rate",
    type=flags.Number(0, 1, min_open=True),
    default=2e-5,
    show_default=True,
)
@click.option(
    "--max-tokens",
    type=click.IntRange(16, 512),
    default=128,
    show_default=True,
    help="Where texts are cut in training.",
)
@click.option(
    "--refit/--keep-ranker",
    default=True,
    show_default=True,
    help="Hold out a fifth, and adapt the ranker to the new encoder on it.",
)
@flags.seed_option
def command(
    map_paths: tuple[Path, ...],
    out: Path,
    few_shot: tuple[int, int] | None,
    base: Path | None,
    batch_size: int | None,
    refit: bool,
    **options: Any,
) -> None:
    """Train the encoder that finds parents, on your own maps.

    A run that was stopped resumes when the same command is given again.

    \b
    Example:
      argraft train placer --maps exports/ --out models/spring
      argraft eval placer --maps other-exports/ --model models/spring
    """
    from argraft_trainer.placer.training import Recipe, train_placer

    maps, nodes = few_shot or (None, None)
    recipe = Recipe(
        few_maps=maps, few_nodes=nodes, batch_size=batch_size or (8 if few_shot else 64), **options
    )
    train_placer(read_maps(map_paths), base, out, recipe, refit)
    warn(f"Wrote {out}. Measure it with `argraft eval placer --model {out}` before you serve it.")
