"""`argraft eval points`."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Literal

import click

from argraft_cli import flags
from argraft_cli.output import json_option, print_json, print_table, wants_json
from argraft_core.errors import BadInput

_PARTS = ("grouping", "draft", "learning", "debates")
_TITLES = {
    "grouping": "The first 30 points, with a map of the thesis alone",
    "draft": "A draft of 30 nodes at most, from the thesis alone",
    "untaught": "Labelled passages that are found, with no decisions",
    "taught": "The same, after passages of the dev half are merged into their reasons",
    "automatic": "Automatic mode, with a moderator who decides by the labels",
}


@click.command("points")
@flags.corpora_option("reasons/ and, if you have it, debates/")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
@click.option(
    "--only",
    type=click.Choice([*_PARTS, "automatic"]),
    multiple=True,
    help="Run this measure alone. May repeat. `automatic` runs only when it is named.",
)
@click.option(
    "--decisions", type=click.IntRange(1, 1000), default=200, show_default=True, help="To teach each map."
)
@click.option("--seed", default=0, show_default=True, help="Draws the passages that are decided.")
@click.option(
    "--target", type=click.FloatRange(0.5, 0.99), default=0.7, show_default=True, help="Of automatic mode."
)
@flags.quick_option
@flags.batch_option
@click.option(
    "--answers",
    type=flags.NEW_FILE,
    help="Keep the second reader's answers in this file, and read nothing that it holds.",
)
@json_option
def command(
    data: Path,
    split: Literal["dev", "test"],
    only: Sequence[str],
    decisions: int,
    seed: int,
    target: float,
    quick: bool,
    batch_folder: Path | None,
    answers: Path | None,
    as_json: bool,
) -> None:
    """Measure points, sides and repeats on forum posts that people labelled.

    Gives purity, filed and reasons found, for points and for a draft; how alike a point's matched voices
    are; the side, and how often a passage's own reason is among its repeats, before and after decisions;
    and the first reading's side in debates. ARGRAFT_PROFILE and ARGRAFT_READER choose the models.

    \b
    Example:
      argraft eval points --data corpora --split dev --only grouping
    """
    from argraft_miner.service import open_miner
    from argraft_reader.opening import reader_for
    from argraft_trainer.points import evaluation
    from argraft_trainer.points.answers import CachedReader
    from argraft_trainer.points.automatic import measure_automatic
    from argraft_trainer.points.corpora import read_debates, read_reasons

    if answers and batch_folder:
        raise click.UsageError("--batch keeps its own answers, so leave out --answers")
    if answers and not answers.parent.is_dir():
        raise BadInput(f"{answers}: there is no such folder")
    wanted, topics = only or _PARTS, read_reasons(data)
    by_topic: dict[str, dict[str, dict[str, float]]] = {topic.map.id: {} for topic in topics}
    report: dict[str, Any] = {"split": split}
    with open_miner() as miner, nullcontext() if quick else reader_for(batch_folder) as reader:
        reader = CachedReader(reader, answers) if reader and answers else reader
        for topic in topics:
            if "grouping" in wanted:
                by_topic[topic.map.id]["grouping"] = evaluation.measure_grouping(topic, split, miner, reader)
            if "draft" in wanted:
                by_topic[topic.map.id]["draft"] = evaluation.measure_draft(topic, split, miner)
            if "learning" in wanted:
                by_topic[topic.map.id] |= evaluation.measure_learning(
                    topic, split, decisions, seed, miner, reader
                )
            if "automatic" in wanted:
                by_topic[topic.map.id]["automatic"] = measure_automatic(topic, split, target, miner, reader)
        if "debates" in wanted and (debates := read_debates(data)):
            report["debates"] = evaluation.mean_of([evaluation.measure_debates(debates, miner)])
    parts = [part for part in _TITLES if part in by_topic[topics[0].map.id]]
    report |= {part: evaluation.mean_of([own[part] for own in by_topic.values()]) for part in parts}
    if wants_json(as_json):
        print_json({**report, "topics": by_topic})
        return
    for part in parts:
        rows = [
            (name.replace("_", " "), f"{mean:g}", *(f"{own[part][name]:.3g}" for own in by_topic.values()))
            for name, mean in report[part].items()
        ]
        print_table(("", "Mean", *by_topic), rows, title=f"{_TITLES[part]} ({split} half)")
    if "debates" in report:
        print_table(
            ("", "Mean"), [(name, f"{value:g}") for name, value in report["debates"].items()], "Debates"
        )
