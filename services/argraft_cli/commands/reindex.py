"""`argraft reindex`."""

from time import sleep

import click

from argraft_cli.remote import Server
from argraft_cli.site_models import index_status
from argraft_core.api.placer import IndexStatus
from argraft_core.errors import Outage
from argraft_core.progress import progress, warn


@click.command("reindex")
def command() -> None:
    """Drop the vector index of a running system, and build it again from the maps.

    Placing goes on meanwhile, and so does the rebuild if this command is interrupted.

    \b
    Example:
      argraft reindex
    """
    with Server.find() as server, progress("Indexing maps") as advance:
        status, counted = IndexStatus.model_validate(server.request("POST", "/index/rebuild")), 0
        while status.building:
            sleep(0.5)
            status = index_status(server)
            advance(max(0, status.maps_built - counted))
            counted = max(counted, status.maps_built)
    if status.fault:
        raise Outage(f"the rebuild failed: {status.fault}")
    warn(f"Indexed {status.maps_built:,} {'map' if status.maps_built == 1 else 'maps'}.")
