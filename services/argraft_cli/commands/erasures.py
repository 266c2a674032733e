"""`argraft erasures`: what was erased, carried over to a restored store."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.local_server import local_data_dir
from argraft_cli.output import json_option, print_answer
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.progress import warn


@click.group("erasures")
def command() -> None:
    """Carry erasures and revocations over to a store that an older backup restored.

    \b
    Example:
      argraft erasures save erasures.json
      argraft erasures apply erasures.json --data restored
    """


@command.command()
@click.argument("path", metavar="FILE", type=flags.NEW_FILE)
@flags.store_option
@json_option
def save(path: Path, data_dir: Path | None, as_json: bool) -> None:
    """Add the store's erasures and revocations to a list of ids, times and hashes, also while it runs.

    \b
    Example:
      argraft erasures save erasures.json
    """
    from argraft_maps.privacy.erasure_lists import save_erasures
    from argraft_maps.settings import MapsSettings

    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file")
    counts = save_erasures(data_dir or local_data_dir(), path, MapsSettings())
    sentence = f"Deleted posts in the list: {counts['posts']:,}. Erased authors: {counts['authors']:,}."
    print_answer(counts, sentence, as_json)


@command.command()
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@flags.store_option
@json_option
def apply(path: Path, data_dir: Path | None, as_json: bool) -> None:
    """Erase and revoke what a list names and the store still holds. It is safe to repeat.

    \b
    Example:
      argraft erasures apply erasures.json --data restored
    """
    from argraft_maps.privacy.erasure_lists import apply_erasures
    from argraft_maps.settings import MapsSettings

    applied = apply_erasures(data_dir or local_data_dir(), path, MapsSettings(), Limits())
    for map_id in applied.other_maps:
        warn(f"the list also covers a map {map_id!r} that is not in this store")
    print_answer(applied._asdict(), applied.sentence, as_json)
