"""`argraft place`."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import click

from argraft_cli import flags, output
from argraft_cli.map_input import read_maps
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.api.placer import Placement, Placer, PlaceRequest, Query
from argraft_core.posts import Post
from argraft_core.progress import progress

_ROWS_AT_ONCE = 64


@click.command("place")
@flags.map_option()
@click.option(
    "--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many parents to give."
)
@flags.model_option
@output.json_option
@input_argument("ARGUMENTS")
def command(
    map_paths: tuple[Path, ...], top: int, model_folder: Path | None, as_json: bool, source: InputFile
) -> None:
    """Rank the parents of finished arguments, with no server.

    ARGUMENTS has rows of {"id", "map_id", "text"}, or is - for standard input. With one map, rows need no
    map_id. Each gives {"id", "candidates", "fit", "duplicate_of"}, in order.

    \b
    Example:
      echo '{"id": "a", "text": "Shops would lose trade."}' | argraft place --map cars.txt -
    """
    from argraft_placer.service import open_file_placer

    maps = read_maps(map_paths)
    rows = source.posts(maps)
    with open_file_placer(maps, model_folder) as placer, progress("Placing") as advance:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            for row in batch:
                if not row.text.strip():
                    source.refuse(row, "an argument needs some text")
            good = [row for row in batch if row.text.strip()]
            for row, placement in zip(good, _place(placer, good, top), strict=True):
                if output.wants_json(as_json):
                    output.print_json({"id": row.id, "map_id": row.map_id, **placement.model_dump()})
                else:
                    _print_table(row, placement)
            advance(len(batch))
    source.finish()


def _place(placer: Placer, rows: Sequence[Post], top: int) -> list[Placement]:
    queries = defaultdict(list)
    for row in rows:
        queries[row.map_id].append(Query(text=row.text))
    placements = {
        map_id: iter(placer.place(PlaceRequest(map_id=map_id, queries=own, top=top)).placements)
        for map_id, own in queries.items()
    }
    return [next(placements[row.map_id]) for row in rows]


def _print_table(row: Post, placement: Placement) -> None:
    verdict = f"repeats {placement.duplicate_of}" if placement.duplicate_of else f"fit: {placement.fit}"
    output.print_table(
        ["Score", "Side", "Node", "Parent"],
        [(f"{each.score:.0%}", each.relation, each.node_id, each.text) for each in placement.candidates],
        title=f"{row.id} ({verdict}): {row.text}",
    )
