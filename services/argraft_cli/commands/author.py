"""`argraft author`: what a running server holds of one person."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from argraft_cli.output import json_option, print_json, print_table, wants_json

if TYPE_CHECKING:
    from argraft_cli.remote import Server

_map_option = click.option(
    "--map", "map_ids", metavar="ID", multiple=True, help="Only this map. May repeat.  [default: every map]"
)


@click.group("author")
def command() -> None:
    """Export or erase what is held of one author.

    \b
    Example:
      argraft author export ann > ann.jsonl
    """


@command.command()
@click.argument("name")
@_map_option
def export(name: str, map_ids: Sequence[str]) -> None:
    """Print an author's posts and the arguments found in them, as JSON Lines.

    \b
    Example:
      argraft author export ann --map cars
    """
    from argraft_cli.remote import Server

    with Server.find() as server:
        for row in _held(server, name, map_ids or _all_maps(server)):
            print_json(row)


@command.command()
@click.argument("name")
@_map_option
@click.option("--yes", is_flag=True, help="Don't ask first.")
@json_option
def erase(name: str, map_ids: Sequence[str], yes: bool, as_json: bool) -> None:
    """Erase an author's posts, their words in nodes, and other posts' quotes of them.

    This can't be undone. The name must be exactly as their posts have it.

    \b
    Example:
      argraft author erase ann
    """
    from argraft_cli.remote import Server, route

    with Server.find() as server:
        map_ids = map_ids or _all_maps(server)
        posts = sum("argument" not in row for row in _held(server, name, map_ids))
        if not yes:
            click.confirm(f"Erase everything by {name!r} for good (posts: {posts:,})?", abort=True, err=True)
        rows = [
            {
                "map_id": each,
                **server.request("POST", route("maps", each, "author", "erase"), json={"author": name}),
            }
            for each in map_ids
        ]
    if wants_json(as_json):
        for row in rows:
            print_json(row)
    else:
        headers = ["map", "posts erased", "posts with a quote blanked", "posts that still name them"]
        print_table(headers, (list(row.values()) for row in rows))


def _all_maps(server: "Server") -> list[str]:
    return [each["id"] for each in server.request("GET", "/maps")["maps"]]


def _held(server: "Server", name: str, map_ids: Sequence[str]) -> Iterator[dict[str, Any]]:
    from argraft_cli.remote import route
    from argraft_core.progress import warn

    for map_id in map_ids:
        query = {"author": name, "cursor": 0}
        while True:
            page = server.request("GET", route("maps", map_id, "author"), params=query)
            for other in page["other_spellings"]:
                warn(f"map {map_id!r} also has the author {other!r}, who is left out")
            for kind, key in (("post", "posts"), ("argument", "arguments"), ("unprocessed", "unprocessed")):
                yield from ({"map_id": map_id, kind: each} for each in page[key])
            if not page["next_cursor"]:
                break
            query["cursor"] = page["next_cursor"]
