"""`argraft up`: the whole system in one process."""

from pathlib import Path

import click

from argraft_cli import flags


@click.command("up")
@click.option(
    "--data",
    "data_dir",
    type=flags.NEW_FOLDER,
    help="Where everything is stored.  [default: ~/.local/share/argraft]",
)
@click.option("--host", help="The address that the console listens on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="The console's port.  [default: 7410]")
@click.option("--demo", is_flag=True, help="Add a small model-written map and discussion.")
def command(data_dir: Path | None, host: str | None, port: int | None, demo: bool) -> None:
    """Run the whole system in one process, until Ctrl-C. It needs no Docker or Java.

    It prints a link that signs you in. Other commands on this machine find it by themselves. The admin's API
    token is ARGRAFT_ADMIN_TOKEN, or else the one in the data folder's file admin-token.

    \b
    Example:
      argraft up --demo
    """
    from argraft_cli.embedded import run_embedded

    run_embedded(data_dir, host, port, demo)
