"""From a file as people save it, packed or not and in any encoding, to text or a workbook.

Every reader starts here, so that they all take the same files.
"""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from argraft_core.errors import BadInput
from argraft_formats import charsets
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.unpacking import CHUNK_BYTES, compression_of, only_member, open_archive, unpack

_HEAD_BYTES = 2**16
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_REFUSED = {
    b"\xd0\xcf\x11\xe0": "this is an .xls workbook, or has a password: save it as plain .xlsx or CSV",
    b"%PDF-": "this is a PDF: export text, CSV or JSON instead",
    b"{\\rtf": "this is rich text: save it as plain text",
}
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
# Text that was pasted from a chat or a wiki, with its code fence.
_FENCED = re.compile(r"```\w*+(?P<text>\n.*\n)```", re.DOTALL)
_DOS_END_OF_FILE = "\x1a"


@dataclass(frozen=True)
class Workbook:
    file: IO[bytes]


@dataclass(frozen=True)
class TextFile:
    head: str
    """The start of the text, by which to tell its format."""
    chunks: Iterator[str]
    """All the text, the head too. It can be read once."""

    def whole(self) -> str:
        text = "".join(self.chunks).removesuffix(_DOS_END_OF_FILE)
        if (fault := text.find(charsets.UNDECODABLE)) >= 0:
            line = text.count("\n", 0, fault) + 1
            raise BadInput(f"line {line}: {charsets.UNDECODABLE_CAUSE}")
        return text

    def lines(self, most_characters: int) -> Iterator[str]:
        """Each line with its end. One past `most_characters` is cut short just past it, to bound memory."""
        started: list[str] = []
        size = 0
        for chunk in self.chunks:
            *ended, rest = chunk.split("\n")
            for line in ended:
                if started:
                    line, started, size = "".join(started) + line, [], 0
                # Files that were joined keep their byte order marks.
                yield line.removeprefix("\ufeff") + "\n"
            if rest and size <= most_characters:
                started.append(rest)
                size += len(rest)
        if last := "".join(started).removeprefix("\ufeff").removesuffix(_DOS_END_OF_FILE):
            yield last


@contextmanager
def open_content(
    stream: IO[bytes],
    options: ReadOptions,
    limits: FileLimits,
    note: Callable[[str], None],
    size_limit: str | None = None,
) -> Iterator[TextFile | Workbook]:
    """`note` hears of guesses. `size_limit` names the setting that bounds the unpacked size, if one does."""
    archive_limit = size_limit or "max_archive_bytes"
    # read1 gives what a pipe has now, without waiting for a full chunk.
    read = getattr(stream, "read1", stream.read)
    head, chunks = _peek(iter(partial(read, CHUNK_BYTES), b""))
    if compression := compression_of(head):
        head, chunks = _peek(unpack(chunks, compression, limits))
    with ExitStack() as stack:
        if head.startswith(_ZIP):
            file = stack.enter_context(tempfile.SpooledTemporaryFile(2**24))
            for chunk in _bounded(chunks, limits, archive_limit):
                file.write(chunk)
            archive = open_archive(file, limits, archive_limit)
            if "xl/workbook.xml" in archive.namelist():
                yield Workbook(file)
                return
            head, chunks = _peek(only_member(archive))
        if compression_of(head) or head.startswith(_ZIP):
            raise BadInput("the file is packed twice: unpack it once first")
        for signature, advice in _REFUSED.items():
            if head.startswith(signature):
                raise BadInput(advice)
        if size_limit:
            chunks = _bounded(chunks, limits, size_limit)
        yield _text_file(charsets.decode(head, chunks, options.encoding, note))


def read_text(path: Path, options: ReadOptions, note: Callable[[str], None]) -> str:
    """The whole of a text file that is no larger than a map's may be."""
    with (
        path.open("rb") as stream,
        open_content(stream, options, FileLimits(), note, "max_map_bytes") as content,
    ):
        if isinstance(content, Workbook):
            raise BadInput("this is a workbook, not a text")
        return content.whole()


def _text_file(chunks: Iterator[str]) -> TextFile:
    head = next(chunks, "").lstrip("\ufeff")
    if len(_BINARY.findall(head)) > len(head) // 20 + 1:
        raise BadInput("this is not a text file; if it is one, name its encoding with --encoding")
    if fenced := _FENCED.fullmatch(head.rstrip()):
        head = fenced["text"]
    return TextFile(head, chain([head], chunks))


def _peek(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    head = b""
    for chunk in chunks:
        head += chunk
        # One row of JSON is enough, so that a slow pipe gets its first answer at once.
        if len(head) >= _HEAD_BYTES or (head.startswith(b"{") and head.endswith(b"}\n")):
            break
    return head, chain([head] if head else [], chunks)


def _bounded(chunks: Iterator[bytes], limits: FileLimits, limit: str) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        limits.check(limit, size, "the file's size in bytes so far")
        yield chunk
