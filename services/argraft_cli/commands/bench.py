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
@click.option("--rounds", type=_COUNT, default=3, show_default=True, help="How often each pipeline runs.")
@click.option("--seed", default=0, show_default=True, help="Chooses the posts.")
@click.option("--sorted-baselines", is_flag=True, help="Let the baselines sort their batches by length too.")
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

    All three do the whole job on the same posts and cores, and remember no result. The first run downloads
    the papers' models, about 1 GB.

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
            title=f"{report['posts']} posts, {report['claims']} claims, {report['threads']} threads",
        )
        output.print_table(("Stage", "ms a post"), report["argraft"]["stage_milliseconds_a_post"].items())
    source.finish()
