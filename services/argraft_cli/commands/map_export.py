"""`argraft map export`."""

from pathlib import Path

import click

from argraft_cli.map_output import output_option, put_map, to_option
from argraft_cli.remote import Server, route
from argraft_core.api.holdings import PostLinks
from argraft_core.progress import warn
from argraft_formats.maps.post_links import with_post_links


@click.command("export")
@click.argument("map_id")
@to_option
@output_option
@click.option(
    "--post-links/--no-post-links", default=True, help="Add the addresses of a node's posts to its sources."
)
def command(map_id: str, to: str | None, output: Path | None, post_links: bool) -> None:
    """Write a map of a running system, with the nodes that moderators have added.

    \b
    Example:
      argraft map export cars --output cars.html
    """
    with Server.find() as server:
        links = PostLinks(**server.request("GET", route("maps", map_id, "post-links"))).links
        argument_map, losses = with_post_links(server.get_map(map_id), links, post_links)
    put_map(argument_map, to, output)
    for loss in losses:
        warn(loss)
