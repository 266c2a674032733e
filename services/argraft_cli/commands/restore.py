"""`argraft restore`: an empty store, filled from a backup."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.local_server import local_data_dir
from argraft_cli.output import json_option, print_row_counts
from argraft_core.errors import BadInput, NotFound
from argraft_core.limits import Limits

_NEXT = "repeat the erasures and revocations made since this backup: see `argraft erasures --help`"


@click.command("restore")
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@flags.store_option
@click.option(
    "--replaces",
    type=flags.FOLDER,
    help="The data folder of the store that this replaces.  [default: that of `argraft up`]",
)
@json_option
def command(path: Path, data_dir: Path | None, replaces: Path | None, as_json: bool) -> None:
    """Fill an empty store from a backup, before the system first starts on it.

    A backup of either database fits the other, so this also moves an embedded store to PostgreSQL.
    Nothing is published afterwards, and nobody signed in. What was erased or revoked since the backup is
    taken from the store that it replaces, or else from a list: see `argraft erasures`.

    \b
    Example:
      argraft restore argraft.backup --data restored
      ARGRAFT_DATABASE_URL=postgresql://argraft@db/argraft argraft restore argraft.backup
    """
    from argraft_core.progress import warn
    from argraft_core.settings import StorageSettings
    from argraft_maps.privacy.erasure_lists import carry_erasures
    from argraft_maps.settings import MapsSettings
    from argraft_maps.store.backup import restore_backup

    data_dir, settings = StorageSettings(data_dir=data_dir).data_dir, MapsSettings()
    counts = restore_backup(data_dir, path, settings)
    print_row_counts(counts, as_json)
    if published := counts.get("publications"):
        warn(f"maps that were public, and are not until an admin publishes them again: {published:,}")
    replaced, applied = replaces or local_data_dir(), None
    try:
        if settings.database_url or replaced.resolve() != data_dir.resolve():
            applied = carry_erasures(replaced, data_dir, settings, Limits())
    except (BadInput, NotFound) as error:
        if replaces:
            raise BadInput(f"restored, but --replaces can't be read ({error}): {_NEXT}") from None
    if applied:
        warn(f"repeated what {replaced} has erased and revoked since. {applied.sentence}")
    elif replaces:
        raise BadInput(f"restored, but {replaces} is not the store that was backed up: {_NEXT}")
    else:
        warn(f"next, {_NEXT}")
