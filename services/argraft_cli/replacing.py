"""Says what a file would do to stored posts, and lets nothing be replaced on a guess."""

import sys
from pathlib import Path
from typing import NamedTuple

import click

from argraft_cli.post_input import InputFile
from argraft_cli.remote import Server, route
from argraft_core.api.known_posts import PostChanges, PostComparison, PostIds, PostIdsRequest
from argraft_core.errors import Conflict
from argraft_core.limits import Limits
from argraft_formats.posts.staging import IN_DOUBT, PAST_RETENTION, Staged, check_source, describe


class Intent(NamedTuple):
    """What the user said of the file, by the flags of these names."""

    source: str = ""
    complete: bool = False
    replace: bool = False
    past_retention: bool = False


def settle(staged: Staged, file: InputFile, intent: Intent, server: Server, limits: Limits) -> None:
    """Returns once the posts may go. Only a person at a terminal is asked."""

    def compare(request: PostComparison) -> PostChanges:
        body = request.model_dump(mode="json", exclude={"map_id"}, exclude_none=True)
        return PostChanges(**server.request("POST", route("maps", request.map_id, "post-changes"), json=body))

    def list_ids(request: PostIdsRequest) -> PostIds:
        query = request.model_dump(exclude={"map_id"})
        return PostIds(**server.request("GET", route("maps", request.map_id, "post-ids"), params=query))

    staged.keep_made_ids(list_ids)
    while True:
        changes = staged.changes(compare, limits)
        lacking = staged.find_lacking(list_ids) if intent.complete else 0
        for line in describe(changes, lacking):
            file.tally.report(line)
        if changes.past_retention and not intent.past_retention:
            raise Conflict(PAST_RETENTION)
        if intent.replace or not (
            changes.replaced or changes.restated or changes.erased or changes.doubtful or lacking
        ):
            return
        if not (_at_a_terminal() and Path(file.path).is_file()):
            if changes.doubtful:
                raise Conflict(IN_DOUBT)
            return
        answer = click.prompt(
            "Make these changes, keep the file apart as a source of its own, or stop?",
            type=click.Choice(["change", "apart", "stop"]),
            default="stop",
            err=True,
        )
        if answer == "change":
            return
        if answer == "stop":
            raise click.Abort
        name = click.prompt("The source's name", default=Path(file.path).stem, err=True)
        staged.source = check_source(name)
        file.tally.report(f"pass --source {name!r} whenever you send this source again")


def _at_a_terminal() -> bool:
    return all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
