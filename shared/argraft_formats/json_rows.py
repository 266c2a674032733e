"""Rows from JSON Lines, from one long JSON array, or from indented JSON, all in bounded memory."""

import json
import re
from collections.abc import Iterator

from argraft_core.errors import BadInput
from argraft_core.posts import decode_json
from argraft_formats.decoding import TextFile
from argraft_formats.limits import FileLimits
from argraft_formats.rows import Row, check_text

_ARRAY = re.compile(r"\s*+\[\s*+[{\]]")
_OBJECT_LINE = re.compile(r'\{\s*+".*\},?\s*+')
_INDENTED = re.compile(r'\s*+\{\s*+(?:".*)?\n\s*+["{\[}]')
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*+")
_COMMENT = re.compile(r"\s*+(?://[^\n]*+|#[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)")
_AFTER_COMMENTS = re.compile(rf'(?:{_COMMENT.pattern})++\s*+(?P<json>(?:\[\s*+)?\{{\s*+")')
_HAS_A_COMMENT = "JSON can't hold a comment: remove it"


def starts_with_a_comment(head: str) -> bool:
    """Whether this is JSON but for the comments above it."""
    return bool(_AFTER_COMMENTS.match(head))


def json_fault(error: json.JSONDecodeError) -> str:
    if _COMMENT.match(error.doc, error.pos):
        return _HAS_A_COMMENT
    return f"not valid JSON: {error.msg.removesuffix(' at')}"


def is_json(head: str) -> bool:
    head = _without_comments(head)
    return head.lstrip().startswith("{") or bool(_ARRAY.match(head)) or _has_object_line(head)


def json_rows(file: TextFile, limits: FileLimits) -> Iterator[Row]:
    head = _without_comments(file.head)
    if _ARRAY.match(head) or (_INDENTED.match(head) and not _has_object_line(head)):
        return _values(file.chunks, limits)
    return _lines(file, limits)


def _without_comments(head: str) -> str:
    found = _AFTER_COMMENTS.match(head)
    return head[found.start("json") :] if found else head


def _has_object_line(head: str) -> bool:
    return any(_OBJECT_LINE.fullmatch(line) for line in head.lstrip().split("\n", 5)[:5])


def _lines(file: TextFile, limits: FileLimits) -> Iterator[Row]:
    for number, line in enumerate(file.lines(limits.max_row_characters), 1):
        if line.isspace():
            continue
        try:
            check_text(line, limits)
            if _COMMENT.match(line):
                raise BadInput(_HAS_A_COMMENT)
            yield _row(number, decode_json(line.strip().removesuffix(",")))
        except BadInput as error:
            yield Row(number, fault=str(error))


def _row(line: int, value: object) -> Row:
    return Row(line, value) if isinstance(value, dict) else Row(line, fault="a row must be a JSON object")


def _values(chunks: Iterator[str], limits: FileLimits) -> Iterator[Row]:
    """Values that span lines. After a fault nothing tells where the next one starts, so it ends the file."""
    decoder = json.JSONDecoder(strict=False)
    text, start, line, open_arrays, ended = "", 0, 1, 0, False
    while True:
        gap = _BETWEEN_VALUES.match(text, start)
        assert gap
        line, start = line + gap[0].count("\n"), gap.end()
        open_arrays += gap[0].count("[") - gap[0].count("]")
        if ended and start == len(text):
            if open_arrays:
                yield Row(line, fault="the file ends before its list does, so it was cut short")
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            if ended or len(text) - start > limits.max_row_characters:
                at = line + text.count("\n", start, error.pos)
                cause = json_fault(error)
                if not ended:
                    cause += ", or a value longer than ARGRAFT_MAX_ROW_CHARACTERS"
                yield Row(at, fault=f"{cause}; nothing after it is read")
                return
            text, ended = _doubled(text[start:], chunks)
            start = 0
            continue
        except (RecursionError, ValueError):
            yield Row(
                line,
                fault="the JSON is nested too deep, or holds too long a number; nothing after it is read",
            )
            return
        try:
            check_text(text[start:end], limits)
            yield _row(line, value)
        except BadInput as error:
            yield Row(line, fault=str(error))
        line, start = line + text.count("\n", start, end), end


def _doubled(text: str, chunks: Iterator[str]) -> tuple[str, bool]:
    """Twice the text, so that a long value is parsed few times over, and whether the file has ended."""
    pieces, added = [text], 0
    for chunk in chunks:
        pieces.append(chunk)
        added += len(chunk)
        if added > len(text):
            return "".join(pieces), False
    return "".join(pieces), True
