"""`argraft suggest`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from argraft_cli import inputs
from argraft_cli.mining import report_outcome, sensitivity_option, shown_side
from argraft_cli.output import json_option, print_json, print_table, wants_json
from argraft_core.progress import progress, warn
from argraft_core.suggestions import Suggestion

_MOST_TABLE_ROWS = 200


@click.command("suggest")
@inputs.map_option
@sensitivity_option
@json_option
@inputs.input_argument("POSTS")
def command(map_paths: Sequence[Path], sensitivity: float, as_json: bool, source: inputs.InputFile) -> None:
    """Find the arguments in a file of posts, and suggest where each belongs in a map.

    Needs no server. Only a post's last version counts, and a deleted post gives nothing.

    \b
    Example:
      argraft suggest --map cars.txt posts.jsonl > suggestions.jsonl
    """
    lanes: Counter[str] = Counter()
    rows: list[Sequence[str]] = []
    for suggestion in _suggestions(map_paths, sensitivity, source):
        lanes[suggestion.lane] += 1
        if wants_json(as_json):
            print_json(suggestion.model_dump(mode="json"))
            continue
        rows.append(_row(suggestion))
        if len(rows) == _MOST_TABLE_ROWS:
            _print_rows(rows)
    if rows:
        _print_rows(rows)
    warn(
        f"{lanes.total():,} suggestions: {lanes['new']:,} new, {lanes['repeats']:,} repeats, "
        f"{lanes['unsure']:,} unsure, {lanes['nowhere']:,} that fit nowhere"
    )
    source.finish()


def _suggestions(
    map_paths: Sequence[Path], sensitivity: float, source: inputs.InputFile
) -> Iterator[Suggestion]:
    from argraft_miner.service import open_miner
    from argraft_placer.service import open_file_placer
    from argraft_stream.discussion import open_discussion, suggest_jobs, with_theses

    maps = inputs.read_maps(map_paths)
    with open_discussion(with_theses(source.posts(maps, deletions=True), maps)) as discussion:
        if not discussion:
            return
        with (
            open_miner() as miner,
            open_file_placer(maps) as placer,
            progress("Posts", len(discussion)) as advance,
        ):
            for result in suggest_jobs(discussion.jobs(sensitivity), miner, placer):
                report_outcome(source, result.post, result)
                yield from result.suggestions
                advance(1)


def _row(suggestion: Suggestion) -> Sequence[str]:
    argument, parent = suggestion.argument, suggestion.candidates[0]
    return (
        suggestion.post_id,
        argument.node_text,
        f"repeats {suggestion.duplicate_of}" if suggestion.duplicate_of else suggestion.lane,
        shown_side(parent.relation, argument),
        f"{parent.node_id} {parent.text}",
        f"{parent.score:.2f}",
    )


def _print_rows(rows: list[Sequence[str]]) -> None:
    print_table(("Post", "Argument", "Lane", "Side", "Best parent", "Score"), rows)
    rows.clear()
