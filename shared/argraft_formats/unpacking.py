"""Compressed files, unpacked a piece at a time so that a bomb is refused before it fills memory."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

from argraft_core.errors import BadInput
from argraft_formats.limits import FileLimits

CHUNK_BYTES = 2**17
_FREE_EXPANSION_BYTES = 32 * 2**20
_SIGNATURE = re.compile(
    rb"(?P<gzip>\x1f\x8b)|(?P<bzip2>BZh[1-9](?:1AY&SY|\x17rE8P))|(?P<xz>\xfd7zXZ\0)"
    rb"|(?P<zstd>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)
_DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
# Reddit's dumps are packed with the largest window that zstd has.
_ZSTD_WINDOW_BYTES = 2**31
# zstd has no cap on one call's output, but this much input can't unpack to more than 8 MB.
_ZSTD_STEP_BYTES = 256


def compression_of(head: bytes) -> str | None:
    found = _SIGNATURE.match(head)
    return found.lastgroup if found else None


def unpack(chunks: Iterator[bytes], compression: str, limits: FileLimits) -> Iterator[bytes]:
    packed = _ChunkReader(chunks)
    size = 0
    try:
        for chunk in _unpacked(packed, compression):
            size += len(chunk)
            _check_expansion(size, packed.position, limits)
            yield chunk
    except _DAMAGE as error:
        raise BadInput(f"the {compression} file is damaged or cut short: {error}") from None


def open_archive(file: IO[bytes], limits: FileLimits, limit: str) -> zipfile.ZipFile:
    """Refused by its stated sizes, past which zipfile never reads. `limit` names the setting that applies."""
    packed = file.seek(0, io.SEEK_END)
    try:
        archive = zipfile.ZipFile(file)
    except (*_DAMAGE, ValueError, NotImplementedError) as error:
        raise BadInput(f"the workbook or zip file is damaged or cut short: {error}") from None
    members = archive.infolist()
    # zipfile unpacks its other methods without a cap on each step.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise BadInput("the zip file is packed by an unusual method: unpack it first")
    size = sum(member.file_size for member in members)
    limits.check(limit, size, "the file's unpacked size in bytes")
    _check_expansion(size, packed, limits)
    return archive


def only_member(archive: zipfile.ZipFile) -> Iterator[bytes]:
    names = [name for name in archive.namelist() if not re.search(r"/$|(^|/)(__MACOSX/|\.)", name)]
    if "content.xml" in names:
        raise BadInput("this is an OpenDocument file: save it as .xlsx or CSV")
    if len(names) != 1:
        raise BadInput(f"the zip file holds {len(names)} files: unpack it, and give one of them")
    try:
        with archive.open(names[0]) as member:
            yield from iter(partial(member.read, CHUNK_BYTES), b"")
    except (*_DAMAGE, ValueError, RuntimeError) as error:
        raise BadInput(f"the zip file is damaged or has a password: {error}") from None


def _check_expansion(size: int, packed: int, limits: FileLimits) -> None:
    if size > _FREE_EXPANSION_BYTES:
        limits.check(
            "max_expansion", size // max(packed, 1), "the ratio of the file's unpacked to packed size"
        )


def _unpacked(packed: Any, compression: str) -> Iterator[bytes]:
    if compression == "zstd":
        return _unzstd(packed)
    opener: Any = {"gzip": gzip.open, "bzip2": bz2.open, "xz": lzma.open}[compression]
    return iter(partial(opener(packed).read1, CHUNK_BYTES), b"")


def _unzstd(packed: "_ChunkReader") -> Iterator[bytes]:
    import zstandard

    decompressor = zstandard.ZstdDecompressor(max_window_size=_ZSTD_WINDOW_BYTES)
    frame = decompressor.decompressobj()
    try:
        while step := packed.read(_ZSTD_STEP_BYTES):
            while step:
                if frame.eof:
                    frame = decompressor.decompressobj()
                if chunk := frame.decompress(step):
                    yield chunk
                step = frame.unused_data if frame.eof else b""
    except zstandard.ZstdError as error:
        raise OSError(error) from None
    if not frame.eof:
        raise EOFError("it ends inside a frame")


class _ChunkReader:
    """Chunks as a file that counts what was read of it."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._chunk = io.BytesIO()
        self.position = 0

    def read(self, size: int) -> bytes:
        piece = self._chunk.read(size)
        while len(piece) < size and (chunk := next(self._chunks, b"")):
            self._chunk = io.BytesIO(chunk)
            piece += self._chunk.read(size - len(piece))
        self.position += len(piece)
        return piece
