"""The sizes past which a file is refused."""

from pydantic import PositiveInt

from argraft_core.limits import Limits


class FileLimits(Limits):
    max_row_characters: PositiveInt = 16 * 2**20
    """The longest row or JSON value in a file, with all its fields."""
    max_map_parts: PositiveInt = 1_500_000
    """The most lines in a map's text, or objects and lists in its JSON. Each takes memory, however short."""
    max_expansion: PositiveInt = 500
    """How many times its own size a compressed file may unpack to, after its first 32 MB."""
    max_archive_bytes: PositiveInt = 512 * 2**20
    """The largest Excel workbook or zip file of posts, unpacked."""
