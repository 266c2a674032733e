"""Packed files, read a piece at a time so that a bomb is refused before it fills memory."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from xopen import xopen

from argraft_core.errors import BadInput
from argraft_formats.limits import FileLimits

_CHUNK_BYTES = 2**17
_FREE_EXPANSION_BYTES = 32 * 2**20


class _Counted(io.RawIOBase):
    """Counts what is read of a stream, and hides its name, which says nothing sure of its content."""

    def __init__(self, stream: Any) -> None:
        self._stream, self.size = stream, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.size += (count := int(self._stream.readinto1(buffer)))
        return count


def unpacked(stream: IO[bytes], limits: FileLimits, limit: str | None = None) -> Iterator[bytes]:
    """A file's bytes, in chunks that end with a line where they can. `limit` names a setting for the size."""
    packed, size = _Counted(stream), 0
    try:
        file: Any = xopen(io.BufferedReader(packed), "rb", threads=0)
        # read1 gives what a pipe has now, so that a slow one of JSON Lines is followed.
        read = file.read1 if file.peek(2).startswith(b'{"') else file.read
        while chunk := read(_CHUNK_BYTES):
            chunk += b"" if chunk.endswith(b"\n") else file.readline(_CHUNK_BYTES)
            _check_size(size := size + len(chunk), packed.size, limits, limit)
            yield chunk
    except BadInput:
        raise
    except Exception as error:  # Each method of packing has errors of its own.
        raise BadInput(f"the file is damaged or cut short: {error}") from None


def open_archive(chunks: Iterator[bytes], file: IO[bytes], limits: FileLimits, limit: str) -> zipfile.ZipFile:
    """Kept in `file`, and refused by its stated sizes, past which zipfile never reads."""
    for chunk in chunks:
        limits.check(limit, file.tell() + file.write(chunk), "the file's size in bytes so far")
    try:
        archive = zipfile.ZipFile(file)
    except (OSError, zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise BadInput(f"the workbook or zip file is damaged or cut short: {error}") from None
    # zipfile unpacks its other methods without a cap on each step.
    if {member.compress_type for member in archive.filelist} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise BadInput("the zip file is packed by an unusual method: unpack it first")
    _check_size(sum(each.file_size for each in archive.filelist), file.seek(0, io.SEEK_END), limits, limit)
    return archive


def only_member(archive: zipfile.ZipFile) -> Iterator[bytes]:
    names = [name for name in archive.namelist() if not re.search(r"/$|(^|/)(__MACOSX/|\.)", name)]
    if "content.xml" in names:
        raise BadInput("this is an OpenDocument file: save it as .xlsx or CSV")
    if len(names) != 1:
        raise BadInput(f"the zip file holds {len(names)} files: unpack it, and give one of them")
    try:
        with archive.open(names[0]) as member:
            yield from iter(lambda: member.read(_CHUNK_BYTES) + member.readline(_CHUNK_BYTES), b"")
    except Exception as error:
        raise BadInput(f"the zip file is damaged or has a password: {error}") from None


def _check_size(size: int, packed: int, limits: FileLimits, limit: str | None) -> None:
    if size > _FREE_EXPANSION_BYTES:
        limits.check("max_expansion", size // packed, "the ratio of the file's unpacked to packed size")
    if limit:
        limits.check(limit, size, "the file's unpacked size in bytes")
