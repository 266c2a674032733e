"""`argraft model list`."""

import click

from argraft_cli.output import json_option
from argraft_cli.remote import Server
from argraft_cli.site_models import print_models
from argraft_core.api.learning import SiteModels


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the placer models of a running system, each beside the one that it was compared with.

    \b
    Example:
      argraft model list
    """
    with Server.find() as server:
        print_models(SiteModels.model_validate(server.request("GET", "/models")).models, as_json)
