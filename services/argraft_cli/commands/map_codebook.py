"""`argraft map codebook`."""

import click

from argraft_cli import flags
from argraft_cli.output import json_option, print_answer
from argraft_cli.remote import Server, route
from argraft_core.text import printable


@click.command("codebook")
@click.argument("map_id", metavar="ID")
@click.argument("path", metavar="[FILE]", type=flags.FILE_OR_INPUT, required=False)
@json_option
def command(map_id: str, path: str | None, as_json: bool) -> None:
    """Add themes that every answer to an open question is matched to, and show their counts.

    FILE has a theme on each line, or is CSV or Excel with a column headed Theme.

    \b
    Example:
      argraft map codebook town themes.txt
    """
    from argraft_formats.codebooks import read_codebook

    with Server.find() as server:
        if path:
            with flags.opened(path) as stream:
                themes = read_codebook(stream, path)
            server.request("POST", route("maps", map_id, "codebook"), json={"themes": themes})
        codebook = server.request("GET", route("maps", map_id, "codebook"))
    lines = [
        "{confirmed:>6,} confirmed {matched:>6,} matched  ".format_map(each["figures"])
        + printable(each["text"])
        for each in codebook["themes"]
    ]
    if codebook["unread"]:
        lines.append(f"Passages that the second reading has yet to match: {codebook['unread']:,}.")
    print_answer(codebook, "\n".join(lines) or "This map has no codebook.", as_json)
