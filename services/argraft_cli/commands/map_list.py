"""`argraft map list`."""

import click

from argraft_cli.output import json_option, print_json, print_table, wants_json
from argraft_cli.remote import Server
from argraft_core.progress import warn


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the maps of a running system.

    \b
    Example:
      argraft map list
    """
    with Server.find() as server:
        maps = server.request("GET", "/maps")["maps"]
    if not maps:
        warn("There is no map yet: add one with `argraft map import FILE`.")
    elif wants_json(as_json):
        for each in maps:
            print_json(each)
    else:
        print_table(
            ["Map", "Title", "Nodes", "Pending", "Mode"],
            (
                [
                    each["id"],
                    each["title"] or each["thesis"],
                    each["nodes"],
                    each["pending"],
                    each["settings"]["mode"],
                ]
                for each in maps
            ),
        )
