"""`argraft bench`."""

from collections.abc import Sequence
from pathlib import Path

import click

from argraft_cli import flags, output
from argraft_cli.map_input import read_maps
from argraft_cli.post_input import InputFile, input_argument

_COUNT = click.IntRange(min=1)


@click.command("bench")
@flags.map_option()
@click.option("--posts", "count", type=_COUNT, default=60, show_default=True, help="How many posts to draw.")
@click.option(
    "--rounds", type=_COUNT, default=3, show_default=True, help="The turns that each pipeline takes."
)
@click.option("--seed", default=0, show_default=True, help="Chooses the posts.")
@click.option(
    "--sorted-baselines/--unsorted-baselines",
    default=True,
    help="Whether the baselines sort their batches by length. By default they do.",
)
@output.json_option
@input_argument("POSTS")
def command(
    map_paths: Sequence[Path],
    count: int,
    rounds: int,
    seed: int,
    sorted_baselines: bool,
    as_json: bool,
    source: InputFile,
) -> None:
    """Measure posts a second: as served, in plain PyTorch, and with the papers' models.

    All three do the whole job on the same posts and cores, in turns of 20 seconds or more, and remember no
    result. The first run downloads the papers' models, about 1 GB.

    \b
    Example:
      argraft bench --map cars.txt posts.jsonl --json
    """
    from argraft_trainer.bench.comparison import PIPELINES, compare
    from argraft_trainer.bench.workload import draw

    maps = read_maps(map_paths)
    report = compare(draw(source.posts(maps, deletions=True), maps, count, seed), rounds, sorted_baselines)
    if output.wants_json(as_json):
        output.print_json({**report, "seed": seed})
    else:
        columns = ("posts_per_second", "slowest", "fastest", "peak_memory_mb")
        output.print_table(
            ("Pipeline", "Posts a second", "Slowest", "Fastest", "Peak MB"),
            [(name, *(report[name][column] for column in columns)) for name in PIPELINES],
            title="{posts} posts, {claims} claims, {threads} threads of {processor}".format_map(report),
        )
        output.print_table(("Stage", "ms a post"), report["argraft"]["stage_milliseconds_a_post"].items())
        if inference := report["inference"]:
            click.echo(
                "The pair model runs at {share:.0%} of this processor's 8-bit matrix rate, "
                "{matrix_rate:.0f} billion operations a second.".format_map(inference)
            )
    source.finish()
