"""`argraft map convert`."""

from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.map_input import map_flags, read_map_file
from argraft_cli.map_output import output_option, put_map, to_option
from argraft_formats.options import ReadOptions


@click.command("convert")
@click.argument("file", type=flags.FILE_OR_INPUT)
@to_option
@output_option
@click.option("--map-id", metavar="ID", help="The map's id. By default the file's own, or else its stem.")
@map_flags
def command(file: str, to: str | None, output: Path | None, map_id: str | None, options: ReadOptions) -> None:
    """Write a map's file in another format, and say what that format can't hold. Needs no server.

    Reads Kialo text, Argdown, AIF, xAIF, CSV, Excel, a Markdown outline and Argraft's JSON.

    \b
    Example:
      argraft map convert cars.txt --to argdown
    """
    put_map(read_map_file(file, map_id, options), to, output)
