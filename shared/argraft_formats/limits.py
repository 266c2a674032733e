"""The sizes past which a file is refused."""

from pydantic import PositiveInt

from argraft_core.limits import Limits


class FileLimits(Limits):
    max_row_characters: PositiveInt = 4 * 2**20
    """The longest row of a file of posts, with all its columns."""
    max_expansion: PositiveInt = 500
    """How many times its own size a compressed file may unpack to, after its first 32 MB."""
    max_workbook_bytes: PositiveInt = 512 * 2**20
    """The largest Excel workbook of posts, unpacked."""
