"""`argraft map export`."""

from pathlib import Path

import click

from argraft_cli.map_output import output_option, put_map, to_option
from argraft_cli.remote import Server


@click.command("export")
@click.argument("map_id")
@to_option
@output_option
def command(map_id: str, to: str | None, output: Path | None) -> None:
    """Write a map of a running system, with the nodes that moderators have added.

    \b
    Example:
      argraft map export cars --output cars.html
    """
    with Server.find() as server:
        argument_map = server.get_map(map_id)
    put_map(argument_map, to, output)
