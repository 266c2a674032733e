"""The maps that commands read from files."""

from collections.abc import Sequence
from pathlib import Path

from argraft_cli.flags import name_of, opened
from argraft_cli.read_flags import LABELS, read_flags
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.progress import warn
from argraft_formats.maps import READ_FORMATS, stream_map
from argraft_formats.options import DETECT, ReadOptions

map_flags = read_flags(READ_FORMATS, LABELS)


def read_map_file(path: str, map_id: str | None = None, options: ReadOptions = DETECT) -> ArgumentMap:
    """The map in a file or on standard input. What it held that a map can't goes to standard error."""
    with opened(path) as stream:
        reading = stream_map(stream, name_of(path), map_id, options)
    for note in reading.notes:
        warn(f"{name_of(path)}: {note}")
    return reading.map


def read_maps(paths: Sequence[Path], options: ReadOptions = DETECT) -> list[ArgumentMap]:
    """The maps in files and in folders. Two files may not give one id."""
    files = {file.resolve(): file for path in paths for file in _map_files(path)}
    maps: dict[str, tuple[Path, ArgumentMap]] = {}
    for file in files.values():
        argument_map = read_map_file(str(file), options=options)
        if (first := maps.setdefault(argument_map.id, (file, argument_map))[0]) != file:
            raise BadInput(
                f"{first} and {file} are both the map {argument_map.id!r}: give one, or rename one"
            )
    return [argument_map for _, argument_map in maps.values()]


def _map_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Hidden files and Office's lock files are no maps, and nor are the posts that are often kept beside them.
    files = [
        file
        for file in sorted(path.iterdir())
        if file.is_file() and not file.name.startswith((".", "~$")) and ".jsonl" not in file.suffixes
    ]
    if not files:
        raise BadInput(f"{path}: the folder holds no map, and the folders in it are not read")
    return files
