"""Rows from JSON Lines, from one long JSON list, or from indented JSON, all in bounded memory."""

import re
from collections.abc import Iterator

import json_stream

from argraft_core.errors import Advice, BadInput
from argraft_core.posts import decode_json
from argraft_formats.decoding import UNDECODABLE, UNDECODABLE_CAUSE, TextFile
from argraft_formats.limits import FileLimits
from argraft_formats.rows import Row, check_text

COMMENT = re.compile(r"\s*+(?://[^\n]*+|#[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)")
HAS_A_COMMENT = "JSON can't hold a comment: remove it"
_NO_OBJECT = "a row must be a JSON object"
AFTER_COMMENTS = re.compile(rf'(?:{COMMENT.pattern})++\s*+(?P<list>\[\s*+)?\{{\s*+"')
_OBJECT_LINE = re.compile(r'\s*+(?:.*+\n){0,4}?\{\s*+".*\},?[ \t]*+(?:\n|\Z)')
# A list, or an object that its first line leaves open. A row that was cut short stops anywhere.
_DOCUMENT = re.compile(r'\s*+(?:\[\s*+[{\]]|\{(?:(?:.*[\[{]|[^]\n]*\[[^]\n]*+)? *+\n|.*+\n\s*+["}]))')
# Half an emoji, from a text that was cut to length, and a comma after a list's last item.
_SLIPS = re.compile(r"(?<!\\)\\u[dD][89abAB]\w\w(?=[^\\])|(?<=\}),(?=\s*+\]\s*+\Z)")


def is_json(head: str) -> bool:
    signs = (_DOCUMENT, AFTER_COMMENTS, _OBJECT_LINE)
    return head.lstrip().startswith("{") or any(sign.match(head) for sign in signs)


def json_rows(file: TextFile, limits: FileLimits) -> Iterator[Row]:
    commented = AFTER_COMMENTS.match(file.head)
    if commented and (commented["list"] or not _OBJECT_LINE.match(file.head)):
        yield Row(1, fault=HAS_A_COMMENT)
    elif _DOCUMENT.match(file.head):
        yield from _items(file.chunks, limits)
    else:
        for number, line in enumerate(file.lines(limits.max_row_characters), 1):
            try:
                check_text(line, limits)
                if not line.isspace():
                    yield _row(number, decode_json(line.strip().removesuffix(",")), "line")
            except BadInput as error:
                yield Row(number, fault=HAS_A_COMMENT if COMMENT.match(line) else Advice.of(error))


def _row(number: int, value: object, unit: str) -> Row:
    return Row(number, value, None, unit) if isinstance(value, dict) else Row(number, {}, _NO_OBJECT, unit)


def _items(chunks: Iterator[str], limits: FileLimits) -> Iterator[Row]:
    """After a fault nothing tells where the next item starts, so it ends the file."""
    number, size, refusal = 1, 0, None

    def feed() -> Iterator[str]:
        nonlocal size, refusal
        try:
            for chunk in filter(None, chunks):
                limits.check("max_row_characters", size, "the JSON value's length in characters so far")
                size += len(chunk)
                if UNDECODABLE in chunk:
                    raise BadInput(UNDECODABLE_CAUSE)
                yield _SLIPS.sub("", chunk)
        except BadInput as error:  # The tokenizer would hide it inside an error of its own.
            refusal = error

    try:
        for value in json_stream.load_many(feed()):
            for item in value if isinstance(value, json_stream.base.StreamingJSONList) else [value]:
                yield _row(number, json_stream.to_standard_types(item), "item")
                number, size = number + 1, 0
    except (ValueError, OSError, RuntimeError) as error:
        if not refusal:
            yield Row(number, {}, f"not valid JSON, or cut short: {error}; nothing after it is read", "item")
    if refusal:
        raise refusal
