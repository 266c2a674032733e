"""`argraft map`."""

import click

from argraft_cli.lazy_group import LazyGroup


@click.group(
    "map",
    cls=LazyGroup,
    modules={
        "create": ("map_create", "Start a map in a running system from its question."),
        "codebook": ("map_codebook", "Give an open question themes that every answer is matched to."),
        "import": ("map_import", "Add maps to a running system, or update them."),
        "export": ("map_export", "Write a map of a running system."),
        "list": ("map_list", "List the maps of a running system."),
        "convert": ("map_convert", "Write a map's file in another format."),
        "audit": ("map_audit", "Find a map's likely duplicates and misplaced nodes."),
    },
)
def command() -> None:
    """Create, import, export, list, convert and audit maps.

    \b
    Example:
      argraft map import cars.txt
    """
