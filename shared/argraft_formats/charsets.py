"""Which encoding a file is in, and its text."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

from argraft_core.errors import BadInput

UNDECODABLE = "\udfff"
"""Stands for bytes that the file's encoding lacks, so that one bad row doesn't stop the others."""
UNDECODABLE_CAUSE = (
    "it holds bytes that aren't text in the file's encoding: name the encoding with --encoding"
)

_MARK_ERRORS = "argraft-mark"
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# What Excel and Notepad save as, by the language of Windows, and on DOS and older Macs.
_WESTERN = "cp1252"
_LEGACY = (
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5hkscs", "mac-roman"),
)
# A few accented letters score about the same in every Latin page, and most such files are Western.
_WESTERN_HEAD_START = 0.015
_SAMPLE_BYTES = 2**16

codecs.register_error(_MARK_ERRORS, lambda error: (UNDECODABLE, getattr(error, "end", 0)))


def decode(
    head: bytes, chunks: Iterator[bytes], encoding: str | None, note: Callable[[str], None]
) -> Iterator[str]:
    """The text of `chunks`, which start with `head`, with every line ending as "\\n"."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decoded(chunks, _marked(head) or _known(encoding) or _wide(head), note):
        yield newlines.decode(text)
    yield newlines.decode("", final=True)


def _decoded(chunks: Iterator[bytes], encoding: str | None, note: Callable[[str], None]) -> Iterator[str]:
    if encoding is None:
        # ASCII reads the same in every candidate, so the choice waits for the first byte beyond it.
        for chunk in chunks:
            if not chunk.isascii():
                break
            yield chunk.decode("ascii")
        else:
            return
        if not chunk.endswith(b"\n"):
            chunk += next(chunks, b"")
        encoding, chunks = _guess(chunk, note), chain([chunk], chunks)
    decoder = codecs.getincrementaldecoder(encoding)(_MARK_ERRORS)
    try:
        yield from map(decoder.decode, chunks)
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise BadInput(f"the file is not in {encoding}: {error}") from None


def _marked(head: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS if head.startswith(mark)), None)


def _known(encoding: str | None) -> str | None:
    try:
        if encoding:
            "a".encode(encoding)
    except (LookupError, ValueError):
        raise BadInput(f"--encoding {encoding!r} is unknown: try utf-8, utf-16, cp1252 or cp932") from None
    return encoding or None


def _wide(head: bytes) -> str | None:
    """UTF-16 without its mark shows by the zero bytes of its ASCII characters."""
    even, odd = head[0:200:2].count(0), head[1:200:2].count(0)
    if max(even, odd) > max(min(len(head), 200) // 8, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _guess(sample: bytes, note: Callable[[str], None]) -> str:
    text = codecs.getincrementaldecoder("utf-8")(_MARK_ERRORS).decode(sample, final=sample.endswith(b"\n"))
    faults = text.count(UNDECODABLE)
    sound = len(text) - len(text.encode("ascii", "ignore")) - faults
    if sound > 2 * faults or (
        sound and not re.search(f"{UNDECODABLE}.?{UNDECODABLE}", text) and sound >= faults
    ):
        return "utf-8"

    import chardet

    telling = b"\n".join(line for line in sample.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    scores = {
        codecs.lookup(found["encoding"]).name: found["confidence"]
        for found in chardet.detect_all(telling, ignore_threshold=True, include_encodings=_LEGACY)
        if found["encoding"]
    }
    encoding = max(
        scores, key=lambda name: scores[name] + _WESTERN_HEAD_START * (name == _WESTERN), default=_WESTERN
    )
    note(f"not UTF-8, so read as {encoding}; if letters look wrong, name the encoding with --encoding")
    return encoding
