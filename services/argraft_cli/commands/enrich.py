"""`argraft enrich`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from argraft_cli import flags
from argraft_cli.map_input import read_maps
from argraft_cli.map_output import format_to_write, output_option, put_map, to_option
from argraft_cli.output import print_json, print_table
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.errors import BadInput
from argraft_core.progress import warn

if TYPE_CHECKING:
    from argraft_api.enriching import Report, Thresholds

_THRESHOLD = 0.3


@click.command("enrich")
@click.option("--map", "map_path", required=True, type=flags.FILE_OR_FOLDER, help="The map's file.")
@output_option
@to_option
@click.option(
    "--report",
    "report_path",
    type=flags.NEW_FILE,
    help="Write the report to this file, as JSON. By default it goes where the map doesn't.",
)
@click.option(
    "--threshold",
    type=flags.SHARE,
    help=f"The score from which an argument is added. It is no promise.  [default: {_THRESHOLD}]",
)
@click.option(
    "--decisions",
    "data_dir",
    metavar="DATA_DIR",
    type=flags.FOLDER,
    help="Instead, take the threshold from the decisions on this map in a site's data folder.",
)
@click.option(
    "--target",
    type=flags.PRECISION,
    help="The precision to promise. Without --decisions, only a threshold.  [default: the map's]",
)
@click.option(
    "--post-links", is_flag=True, help="Add the addresses of a node's posts, which show who wrote them."
)
@flags.sensitivity_option
@flags.quick_option
@input_argument("POSTS")
def command(
    map_path: Path,
    output: Path | None,
    to: str | None,
    report_path: Path | None,
    threshold: float | None,
    data_dir: Path | None,
    target: float | None,
    post_links: bool,
    sensitivity: float,
    quick: bool,
    source: InputFile,
) -> None:
    """Add a discussion's surest arguments to a map, and report what was added, merged and left.

    Needs no server. A later argument may go under a node that was just added.
    Flagged and unsure arguments are always left. Every passage has its second reading, which is slow:
    with --quick, a new node has one source, and nothing is merged.

    \b
    Example:
      argraft enrich --map cars.txt posts.jsonl -o enriched.txt --report report.json
    """
    from argraft_api.enriching import enrich, unpromised
    from argraft_cli.suggesting import scratch_site_of
    from argraft_reader.opening import reader_if_any

    if data_dir and threshold is not None:
        raise click.UsageError("give --threshold or --decisions, not both")
    to = format_to_write(to, output)
    for path in filter(None, (output, report_path)):
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    maps = read_maps([map_path])
    if len(maps) > 1:
        raise BadInput(f"{map_path} holds {len(maps)} maps: enrich one at a time")
    if data_dir:
        _check_store(data_dir)

    site_model = data_dir / "models" / "placer" if data_dir else None
    model_folder = site_model if site_model and site_model.exists() else None
    (start,) = maps
    thresholds = unpromised(next(each for each in (threshold, target, _THRESHOLD) if each is not None))
    with scratch_site_of(source, maps, sensitivity, model_folder) as site:
        promised = partial(_promised, data_dir, start.id, target) if data_dir else None
        reader = reader_if_any() if site and not quick else None
        enriched, report = enrich(start, site, promised or (lambda models: thresholds), post_links, reader)
    put_map(enriched, to, output)
    _put_report(report, report_path, map_took_stdout=output is None)
    source.finish()


def _check_store(data_dir: Path) -> None:
    from argraft_maps.settings import MapsSettings
    from argraft_maps.store.database import store_exists

    if not store_exists(data_dir, MapsSettings()):
        raise BadInput(f"{data_dir} holds no store, and so no decisions")


def _promised(data_dir: Path, map_id: str, target: float | None, models: dict[str, str]) -> "Thresholds":
    from argraft_api.enriching import Thresholds
    from argraft_core.api.automatic import Automatic, AutoStatusRequest
    from argraft_maps.service import open_maps

    request = AutoStatusRequest(map_id=map_id, target=target, models=models)
    with open_maps(data_dir) as services:
        status = services[Automatic].get_auto_status(request)
    return Thresholds(
        accept=status.accept.threshold,
        merge=status.merge.threshold,
        promised_precision=status.target if status.accept.threshold else None,
        note=f"New nodes: {status.accept.message} Repeats: {status.merge.message}",
    )


def _put_report(report: "Report", path: Path | None, map_took_stdout: bool) -> None:
    parts = {"added": report.added, "merged": report.merged, "left": report.left}
    rows = [
        (what, line.post_id, line.text, line.node_id or "", line.why)
        for what, lines in parts.items()
        for line in lines
    ]
    if path:
        path.write_text(f"{report.model_dump_json(indent=2)}\n", encoding="utf-8")
    elif map_took_stdout:
        for what, post_id, text, _, why in rows:
            warn(f"{what}: post {post_id}: {' '.join(text.split())} ({why})")
    elif sys.stdout.isatty():
        print_table(("", "Post", "Argument", "Node", "Why"), rows)
    else:
        print_json(report.model_dump(mode="json"))
    warn(f"{', '.join(f'{len(lines):,} {what}' for what, lines in parts.items())}. {report.thresholds.note}")
