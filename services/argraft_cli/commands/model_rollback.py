"""`argraft model rollback`."""

import click

from argraft_cli.remote import Server
from argraft_cli.site_models import await_switch
from argraft_core.api.learning import SiteModels


@click.command("rollback")
def command() -> None:
    """Go back to the model that served before the last promotion. Again, and it goes back one more.

    \b
    Example:
      argraft model rollback
    """
    with Server.find() as server:
        await_switch(server, SiteModels.model_validate(server.request("POST", "/models/rollback")))
