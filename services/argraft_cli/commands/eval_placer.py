"""`argraft eval placer`."""

from pathlib import Path
from typing import Any

import click

from argraft_cli import flags, output
from argraft_cli.map_input import read_maps


@click.command("placer")
@flags.map_option("--maps")
@flags.model_option
@click.option(
    "--sides",
    type=click.IntRange(min=0),
    default=20,
    show_default=True,
    help="Leaves of each map whose side to their true parent is judged.",
)
@click.option(
    "--quarter", is_flag=True, help="Instead, take a quarter of the leaves out at once and place them."
)
@click.option(
    "--duplicates",
    "corpora",
    metavar="DATA",
    type=flags.FOLDER,
    help="Also measure duplicates, on the test claims of DATA/perspectrum.",
)
@flags.seed_option
@output.json_option
def command(
    map_paths: tuple[Path, ...],
    model_folder: Path | None,
    sides: int,
    quarter: bool,
    corpora: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    """Take each leaf out of its map, place it, and see where its true parent ranks.

    Gives top-1, top-5 and MRR, averaged by map as in Jundi et al. (2023), with side and fit.

    \b
    Example:
      argraft eval placer --maps kialo/test --json
    """
    from argraft_trainer.placer import evaluating, paraphrases

    maps = read_maps(map_paths)
    debates = paraphrases.read_perspectrum(corpora, "test") if corpora else []
    if quarter:
        report = evaluating.evaluate_quarter(maps, model_folder, seed)
    else:
        report = evaluating.evaluate(maps, model_folder, sides, seed)
    if debates:
        report["duplicates"] = evaluating.evaluate_duplicates(debates, model_folder)
    if output.wants_json(as_json):
        output.print_json(report)
    else:
        _print_tables(report)


def _print_tables(report: dict[str, Any]) -> None:
    rows = {
        "Argraft": report,
        "the encoder's cosine alone": report.get("cosine_alone"),
        "the paper's best, on its own crawl": report.get("paper"),
    }
    for part, label in (
        ("by_depth", "depth {}"),
        ("by_map_size", "maps of {} nodes"),
        ("by_parent", "parent: {}"),
    ):
        rows |= {label.format(name): row for name, row in report.get(part, {}).items()}
    output.print_table(
        ["", "Top-1", "Top-5", "MRR", "Leaves"],
        [
            [name, *(_shown(row.get(key)) for key in ("top1", "top5", "mrr", "leaves"))]
            for name, row in rows.items()
            if row
        ],
    )
    others = {
        "true parent was childless": report.get("childless_share"),
        "calibration error of the first choice": report.get("calibration_error"),
        "side to the true parent": (report["side"] or {}).get("accuracy"),
        "leaves taken for duplicates": report.get("duplicate_share"),
        "fit, AUROC": (report.get("fit") or {}).get("auroc"),
        "duplicates, precision": report.get("duplicates", {}).get("precision"),
        "duplicates, recall": report.get("duplicates", {}).get("recall"),
    }
    output.print_table(
        ["", ""], [(name, _shown(value)) for name, value in others.items() if value is not None]
    )


def _shown(value: float | None) -> str:
    return "" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.3f}"
