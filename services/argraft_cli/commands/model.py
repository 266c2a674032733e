"""`argraft model`."""

import click

from argraft_cli.lazy_group import LazyGroup


@click.group(
    "model",
    cls=LazyGroup,
    modules={
        "download": ("model_download", "Fetch the base models, for use offline."),
        "list": ("model_list", "List the placer models of a running system."),
        "promote": ("model_promote", "Have a running system serve another placer model."),
        "rollback": ("model_rollback", "Take back the last promotion."),
    },
)
def command() -> None:
    """Download, list, promote and roll back models.

    \b
    Example:
      argraft model list
    """
