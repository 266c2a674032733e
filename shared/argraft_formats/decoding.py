"""From a file as people save it, packed or not and in any encoding, to text or a workbook.

Every reader starts here, so that they all take the same files.
"""

import codecs
import io
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, NamedTuple

from argraft_core.errors import Advice, BadInput
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.unpacking import only_member, open_archive, unpacked

UNDECODABLE = "\udfff"
"""Stands for bytes that the file's encoding lacks, so that one bad row doesn't stop the others."""
UNDECODABLE_CAUSE = Advice(
    "it holds bytes that aren't text in the file's encoding", "name that with --encoding", "encoding"
)
codecs.register_error("argraft-mark", lambda error: (UNDECODABLE, getattr(error, "end", 0)))

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_REFUSED: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": "this is an .xls workbook, or has a password: save it as plain .xlsx or CSV",
    b"%PDF-": "this is a PDF: export text, CSV or JSON instead",
    b"{\\rtf": "this is rich text: save it as plain text",
    (*_ZIP, b"\x1f\x8b"): "the file is packed twice: unpack it once first",
}
# What Excel and Notepad save as, by the language of Windows, and on DOS and older Macs.
_ENCODINGS = (
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5hkscs", "mac-roman", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
)
# Text that was pasted from a chat or a wiki, with its code fence.
_FENCED = re.compile(r"```\w*+(?P<text>\n.*\n)```", re.DOTALL)
_DOS_END_OF_FILE = "\x1a"


class Workbook(NamedTuple):
    file: IO[bytes]

    def whole(self) -> str:
        raise BadInput("this is a workbook, not a text")


class TextFile(NamedTuple):
    head: str
    """The start of the text, by which to tell its format."""
    chunks: Iterator[str]
    """All the text, the head too. It can be read once."""

    def whole(self) -> str:
        text = "".join(self.chunks).removesuffix(_DOS_END_OF_FILE)
        if (fault := text.find(UNDECODABLE)) >= 0:
            line = text.count("\n", 0, fault) + 1
            raise BadInput(UNDECODABLE_CAUSE.at(f"line {line}"))
        return text

    def lines(self, most_characters: int) -> Iterator[str]:
        """Each line with its end. One past `most_characters` is cut short just past it, to bound memory."""
        rest = ""
        for chunk in self.chunks:
            if len(rest) <= most_characters or "\n" in chunk:
                *ended, rest = (rest + chunk).split("\n")
                # Files that were joined keep their byte order marks.
                yield from (line.removeprefix("\ufeff") + "\n" for line in ended)
        if last := rest.removeprefix("\ufeff").removesuffix(_DOS_END_OF_FILE):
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
    chunks = unpacked(stream, limits, size_limit)
    with tempfile.SpooledTemporaryFile(2**24) as file:
        if (head := next(chunks, b"")).startswith(_ZIP):
            archive = open_archive(chain([head], chunks), file, limits, size_limit or "max_archive_bytes")
            if "xl/workbook.xml" in archive.namelist():
                yield Workbook(file)
                return
            head = next(chunks := only_member(archive), b"")
        for signature, advice in _REFUSED.items():
            if head.startswith(signature):
                raise BadInput(advice)
        texts = _decoded(chain([head], chunks), options.encoding, note)
        start = next(texts, "").lstrip("\ufeff")
        fenced = _FENCED.fullmatch(start.rstrip())
        start = fenced["text"] if fenced else start
        yield TextFile(start, chain([start], texts))


def _decoded(chunks: Iterator[bytes], encoding: str | None, note: Callable[[str], None]) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in chunks:
        # ASCII reads the same in every candidate, so the choice waits for the first chunk beyond it.
        if not encoding and chunk.isascii() and 0 not in chunk[:2]:
            yield newlines.decode(chunk.decode())
            continue
        encoding = encoding or _encoding_of(chunk, note)
        texts = codecs.iterdecode(chain([chunk], chunks), encoding, "argraft-mark")
        try:
            "a".encode(encoding)
            yield from map(newlines.decode, texts)
        except (LookupError, ValueError) as error:
            raise BadInput(
                Advice(
                    f"the encoding {encoding!r} is unknown or wrong ({error})",
                    "try --encoding cp1252",
                    "encoding",
                )
            ) from None
    yield newlines.decode("", final=True)


def _encoding_of(sample: bytes, note: Callable[[str], None]) -> str:
    # A damaged row doesn't make a UTF-8 file another encoding.
    text = sample.decode(errors="argraft-mark")
    if 0 not in sample[:4] and len(re.findall("[^\0-\x7f]", text)) >= 2 * text.count(UNDECODABLE):
        return "utf-8"
    import chardet

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if not encoding:
        raise BadInput(
            Advice("this is not a text file", "if it is one, name its encoding with --encoding", "not_text")
        )
    if not encoding.startswith("utf"):
        note(
            Advice(
                f"not UTF-8, so read as {encoding}",
                "if letters look wrong, name the encoding with --encoding",
                "encoding",
            )
        )
    return encoding
