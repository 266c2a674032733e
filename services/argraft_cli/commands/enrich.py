"""`argraft enrich`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from argraft_cli import inputs
from argraft_cli.map_output import output_option, put_map, to_option
from argraft_cli.mining import report_outcome, sensitivity_option
from argraft_cli.output import print_json, print_table
from argraft_cli.targets import check_share
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.progress import progress, warn
from argraft_core.suggestions import Suggestion

if TYPE_CHECKING:
    from argraft_stream.enriching import Report, Thresholds

_THRESHOLD = 0.3


@click.command("enrich")
@click.option(
    "--map", "map_path", required=True, type=click.Path(exists=True, path_type=Path), help="The map's file."
)
@output_option
@to_option
@click.option(
    "--report",
    "report_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the report to this file, as JSON. By default it goes where the map doesn't.",
)
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    help=f"The score from which an argument is added. It is no promise.  [default: {_THRESHOLD}]",
)
@click.option(
    "--decisions",
    "data_dir",
    metavar="DATA_DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Instead, take the threshold from the decisions on this map in a site's data folder.",
)
@click.option(
    "--target",
    type=float,
    callback=check_share,
    help="The precision to promise. Without --decisions, only a threshold.  [default: the map's]",
)
@sensitivity_option
@inputs.input_argument("POSTS")
def command(
    map_path: Path,
    output: Path | None,
    to: str | None,
    report_path: Path | None,
    threshold: float | None,
    data_dir: Path | None,
    target: float | None,
    sensitivity: float,
    source: inputs.InputFile,
) -> None:
    """Add a discussion's surest arguments to a map, and report what was added, merged and left.

    Needs no server. Flagged and unsure arguments are always left.

    \b
    Example:
      argraft enrich --map cars.txt posts.jsonl -o enriched.txt --report report.json
    """
    from argraft_formats.maps import format_for
    from argraft_stream.enriching import enrich, unpromised

    output = None if output == Path("-") else output
    if data_dir and threshold is not None:
        raise click.UsageError("give --threshold or --decisions, not both")
    if output and not (to or format_for(output.name)):
        raise click.UsageError("the output's extension names no format: add --to")
    for path in filter(None, (output, report_path)):
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no such folder")
    maps = inputs.read_maps([map_path])
    if len(maps) > 1:
        raise BadInput(f"{map_path} holds {len(maps)} maps: enrich one at a time")

    suggestions, leaders, urls = _suggestions(maps[0], sensitivity, source, data_dir)
    if data_dir:
        thresholds = _promised(data_dir, maps[0].id, target, suggestions)
    else:
        thresholds = unpromised(next(each for each in (threshold, target, _THRESHOLD) if each is not None))
    enriched, report = enrich(maps[0], suggestions, leaders, urls, thresholds)
    put_map(enriched, to, output)
    _put_report(report, report_path, map_took_stdout=output is None)
    source.finish()


def _suggestions(
    argument_map: ArgumentMap, sensitivity: float, source: inputs.InputFile, data_dir: Path | None
) -> tuple[list[Suggestion], list[int], dict[str, str]]:
    """The surest first, each with its group's leader, and the posts' links."""
    from argraft_miner.service import open_miner
    from argraft_placer.service import open_file_placer
    from argraft_stream.discussion import open_discussion, suggest_jobs, with_theses
    from argraft_stream.enriching import in_groups

    site_model = data_dir / "models" / "placer" if data_dir else None
    suggestions, urls = [], {}
    with open_discussion(
        with_theses(source.posts([argument_map], deletions=True), [argument_map])
    ) as discussion:
        if not discussion:
            return [], [], {}
        with (
            open_miner() as miner,
            open_file_placer(
                [argument_map], site_model if site_model and site_model.exists() else None
            ) as placer,
            progress("Posts", len(discussion)) as advance,
        ):
            for result in suggest_jobs(discussion.jobs(sensitivity), miner, placer):
                report_outcome(source, result.post, result)
                suggestions += result.suggestions
                if result.post.url and result.suggestions:
                    urls[result.post.id] = result.post.url
                advance(1)
            return *in_groups(suggestions, placer), urls


def _promised(
    data_dir: Path, map_id: str, target: float | None, suggestions: Sequence[Suggestion]
) -> "Thresholds":
    from argraft_core.api.automatic import Automatic, AutoStatusRequest
    from argraft_maps.database import store_exists
    from argraft_maps.service import open_maps
    from argraft_maps.settings import MapsSettings
    from argraft_stream.enriching import Thresholds

    if not store_exists(data_dir, MapsSettings()):
        raise BadInput(f"{data_dir} holds no store, and so no decisions")
    request = AutoStatusRequest(
        map_id=map_id, target=target, models=suggestions[0].models if suggestions else {}
    )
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
