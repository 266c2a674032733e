"""`argraft points`."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from argraft_cli import flags
from argraft_cli.map_input import read_maps
from argraft_cli.output import json_option, print_json, print_table, wants_json
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.points import Point
from argraft_core.progress import warn

if TYPE_CHECKING:
    from argraft_api.scratch_site import ScratchSite

_MOST_TABLE_ROWS = 30


@click.command("points")
@flags.map_option()
@flags.sensitivity_option
@flags.quick_option
@json_option
@input_argument("POSTS")
def command(
    map_paths: Sequence[Path], sensitivity: float, quick: bool, as_json: bool, source: InputFile
) -> None:
    """Gather a file's posts into points: first what many people say and the map lacks.

    Needs no server. JSON has a point a line, with all its voices. A terminal shows each map's first 30,
    which have had their second reading: People counts the authors who were found to say the wording.

    \b
    Example:
      argraft points --map cars.txt posts.jsonl > points.jsonl
    """
    from argraft_cli.suggesting import scratch_site_of
    from argraft_reader.opening import reader_if_any

    with scratch_site_of(source, read_maps(map_paths), sensitivity, by_question=True) as scratch:
        if scratch:
            if reader := None if quick else reader_if_any():
                scratch.read(reader)
            for map_id in scratch.map_ids:
                _print_points(scratch, map_id, as_json)
    source.finish()


def _print_points(scratch: "ScratchSite", map_id: str, as_json: bool) -> None:
    from argraft_core.api.points import Points, PointsRequest

    if wants_json(as_json):
        for point in scratch.points(map_id):
            print_json(point.model_dump(mode="json"))
    else:
        rows = map(_row, islice(scratch.points(map_id), _MOST_TABLE_ROWS))
        print_table(("People", "Near", "Point", "Side", "Best parent", "May repeat"), rows)
    page = scratch.store[Points].list_points(PointsRequest(map_id=map_id, limit=1, voices=0))
    warn(
        f"{map_id}: {page.total:,} points. Near voices were not found to say the wording, or are unread. "
        "What probably restates a node is in none: `argraft suggest` lists that too."
    )


def _row(point: Point) -> Sequence[object]:
    parent = point.candidates[0]
    place = f"{parent.node_id} {parent.text}" if point.fit == "good" else f"none is good ({parent.node_id})"
    repeat = f"{point.repeats[0].node_id} ({point.repeats[0].score:.2f})" if point.repeats else ""
    near = sum(not voice.matched for voice in point.voices)
    return point.authors, near, point.wording, parent.relation, place, repeat
