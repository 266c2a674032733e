"""`argraft eval auto`."""

from pathlib import Path
from typing import Any

import click

from argraft_cli import flags, output
from argraft_cli.map_input import read_maps
from argraft_core.progress import warn


@click.command("auto")
@flags.map_option("--maps")
@flags.model_option
@click.option(
    "--target",
    type=flags.PRECISION,
    default=0.6,
    show_default=True,
    help="The precision to promise.",
)
@click.option(
    "--replay", is_flag=True, help="Instead, replay the nodes as decisions, and measure what they teach."
)
@flags.seed_option
@output.json_option
def command(
    map_paths: tuple[Path, ...],
    model_folder: Path | None,
    target: float,
    replay: bool,
    seed: int,
    as_json: bool,
) -> None:
    """Calibrate automatic mode on half of the maps, and place the other half's leaves by it.

    Precision is the share of placed leaves that get their exact parent, and coverage the share that is
    placed. Both are given again with the side counted.

    \b
    Example:
      argraft eval auto --maps kialo/test --target 0.6 --json
    """
    from argraft_models.placing.model import PlacerModel
    from argraft_models.settings import ModelSettings
    from argraft_trainer.auto import evaluating
    from argraft_trainer.auto import replay as replaying

    maps = read_maps(map_paths)
    if replay:
        report = replaying.replay(maps, PlacerModel(model_folder, ModelSettings()), seed)
        headers = ["Decisions", "Top-1", "Top-5", "MRR"]
        rows = [[point[key] for key in ("decisions", "top1", "top5", "mrr")] for point in report["points"]]
    else:
        report = evaluating.evaluate(maps, model_folder, target, seed)
        parts = {"the exact parent": report, "parent and side": report["with_side"]}
        headers = ["Right is", "Threshold", "Precision", "Coverage", "Placed"]
        rows = [[name, *_cells(part)] for name, part in parts.items()]
        for name, part in parts.items():
            if part["threshold"] is None:
                best = f"The best that can is {part['best_target']}." if part["best_target"] else "None can."
                warn(f"For {name}, a precision of {target} can't be promised on these maps. {best}")
    if output.wants_json(as_json):
        output.print_json(report)
    else:
        output.print_table(headers, rows)


def _cells(part: dict[str, Any]) -> list[object]:
    return [
        "" if part[key] is None else part[key] for key in ("threshold", "precision", "coverage", "placed")
    ]
