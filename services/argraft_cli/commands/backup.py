"""`argraft backup`: the whole store in one file."""

from pathlib import Path

import click

from argraft_cli.output import json_option, print_json, print_table, wants_json

data_option = click.option(
    "--data",
    "data_dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The embedded store's folder. ARGRAFT_DATABASE_URL, if set, is used instead.",
)


@click.command("backup")
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@json_option
def command(path: Path, data_dir: Path | None, force: bool, as_json: bool) -> None:
    """Write the whole store to a file, also while the system runs.

    The file holds every post, and the hashes of passwords and tokens: keep it private.

    \b
    Example:
      argraft backup argraft.backup
    """
    from argraft_core.errors import BadInput
    from argraft_core.settings import StorageSettings
    from argraft_maps.backup import write_backup
    from argraft_maps.settings import MapsSettings

    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file")
    if path.exists() and not force:
        raise BadInput(f"{path} exists: give another name, or --force to replace it")
    print_rows(write_backup(StorageSettings(data_dir=data_dir).data_dir, path, MapsSettings()), as_json)


def print_rows(counts: dict[str, int], as_json: bool) -> None:
    if wants_json(as_json):
        print_json({"rows": counts})
    else:
        print_table(["Table", "Rows"], [(table, f"{rows:,}") for table, rows in counts.items()])
