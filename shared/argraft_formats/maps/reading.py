"""Tells a map's format from its content, and hands it to that format's reader."""

import io
import json
import re
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from argraft_core.errors import Advice, BadInput
from argraft_core.maps import ArgumentMap
from argraft_formats.decoding import TextFile, Workbook, open_content
from argraft_formats.json_rows import AFTER_COMMENTS, COMMENT, HAS_A_COMMENT
from argraft_formats.limits import FileLimits
from argraft_formats.maps import aif, argdown, kialo, markdown, native, table
from argraft_formats.maps.draft import Draft
from argraft_formats.options import DETECT, ReadOptions
from argraft_formats.rows import Columns, SeenColumns
from argraft_formats.tables import table_fields, table_rows

READ_FORMATS = ("json", "kialo", "argdown", "aif", "csv", "markdown")

_PICTURE = re.compile(r"\s*+(?:<!doctype|<html|<svg|<\?xml|(?:strict )?digraph\b)", re.IGNORECASE)
_OPENINGS = {"json": r"\s*+\{", "kialo": r"\s*+(?i:Discussion (?:Title|Name)):", "argdown": r"\s*+==="}
_DASH_LIST = r"^[^\s#*+-].*+\n[ \t]++[+-] "
# For a text with no such opening, and no table's header: the surest signs first.
_SIGNS = (
    ("kialo", r"^[ \t]*+1\.1\.?[ \t]++[^\W\d][\w ]{0,20}[:：]"),
    (
        "argdown",
        r"^[ \t]*+(?:[<>+_-]{1,2}[ \t]*+)?(?:\[[^\]\n]++\]|<[^>\n]++>):(?! ++<?\w+://)|^[ \t]++[+_-]> ",
    ),
    (
        "markdown",
        r"^[ \t]*+(?:[-*+•]|[0-9]++[.)])[ \t]++[*_(\[]*+(?i:pro|con|thesis|question)\b[*_)\]]*+[:)\]]",
    ),
    ("argdown", r"^[ \t]*+\([0-9]++\) .*+\n[ \t]*+--"),
    ("markdown", r"^[*_]*+(?i:(?:arguments |reasons )?(?:pros?|cons?|for|against))[*_: ]*+$"),
    ("argdown", _DASH_LIST),
    ("markdown", r"^[ \t]*+(?:#++|[-*+•])[ \t]"),
    ("kialo", r"^[ \t]*+1\.[ \t]"),
)


class MapReading(NamedTuple):
    map: ArgumentMap
    format: str
    notes: list[str]
    """What the file held that a map can't, and what was guessed."""


def read_map(path: Path | str, map_id: str | None = None) -> ArgumentMap:
    """The map in a file. Its id is `map_id`, else the file's own, else the file's stem."""
    with Path(path).open("rb") as stream:
        return stream_map(stream, str(path), map_id).map


def parse_map(
    data: bytes,
    name: str,
    map_id: str | None = None,
    options: ReadOptions = DETECT,
    seen: SeenColumns | None = None,
) -> MapReading:
    """The map in an upload called `name`. `seen` is told of a table's columns."""
    return stream_map(io.BytesIO(data), name, map_id, options, seen)


def stream_map(
    stream: IO[bytes],
    name: str,
    map_id: str | None = None,
    options: ReadOptions = DETECT,
    seen: SeenColumns | None = None,
) -> MapReading:
    draft = Draft(FileLimits(), name=_stem(name), seen=seen or SeenColumns())
    try:
        with open_content(stream, options, draft.limits, draft.notes.append, "max_map_bytes") as content:
            format = _read(content, draft, options)
        return MapReading(draft.finish(map_id), format, draft.notes)
    except BadInput as error:
        raise type(error)(Advice.of(error).at(name)) from None


def _stem(name: str) -> str:
    unpacked = re.sub(r"\.(gz|zst|bz2|xz|zip)$", "", name.replace("\\", "/"), flags=re.IGNORECASE)
    return re.sub(r"\.x?aif$", "", PurePosixPath(unpacked).stem) or "map"


def _read(content: TextFile | Workbook, draft: Draft, options: ReadOptions) -> str:
    if options.format not in (None, *READ_FORMATS):
        raise BadInput(f"--format {options.format} is not read: the formats are {', '.join(READ_FORMATS)}")
    columns = Columns(table.USUAL_NAMES, options.columns)
    format = (
        "xlsx"
        if isinstance(content, Workbook)
        else options.format or _detect(content, columns, options, draft)
    )
    if isinstance(content, Workbook) or format == "csv":
        rows = table_rows(content, columns, options, draft.limits, draft.notes.append, needs_text=False)
        table.read(rows, columns, draft, options, guarded=format == "csv")
        return format

    text = content.whole()
    is_json = format in ("json", "aif")
    parts = text.count("{") + text.count("[") if is_json else text.count("\n")
    draft.limits.check("max_map_parts", parts, f"the number of {'objects and lists' if is_json else 'lines'}")
    if is_json:
        document = _json_object(text)
        if format == "aif" or aif.is_aif(document):
            aif.read(document, draft)
            return "aif"
        native.read(document, draft, options)
    elif format == "argdown":
        argdown.read(text, draft)
    else:
        {"kialo": kialo.read, "markdown": markdown.read}[format](text, draft, options)
    return format


def _detect(file: TextFile, columns: Columns, options: ReadOptions, draft: Draft) -> str:
    if not file.head.strip():
        raise BadInput("the file is empty")
    if _PICTURE.match(file.head):
        raise BadInput("DOT, SVG, HTML and XML are not read: export the map as JSON, Kialo text or CSV")
    if AFTER_COMMENTS.match(file.head):
        return "json"
    for format, opening in _OPENINGS.items():
        if re.match(opening, file.head):
            return format
    fields = table_fields(file, columns, options, draft.limits)
    if options.columns or options.delimiter or len(fields) > 1:
        return "csv"
    for format, sign in _SIGNS:
        if re.search(sign, file.head, re.MULTILINE):
            if sign == _DASH_LIST:
                draft.notes.append(
                    "read as Argdown, where `-` attacks the line above and `+` supports it: "
                    "if the dashes are only bullets, start each item with Pro: or Con:"
                )
            return format
    raise BadInput(
        Advice(
            "this looks like no map",
            f"name its format with --format ({', '.join(READ_FORMATS)}), "
            "or a table's columns with --column text=NAME",
            "format",
        )
    )


def _json_object(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] == "{":
            raise BadInput(
                f"line {error.lineno}: a map is one JSON object, and this has more: is it posts?"
            ) from None
        cause = HAS_A_COMMENT if COMMENT.match(text, error.pos) else f"not valid JSON: {error.msg}"
        raise BadInput(f"line {error.lineno}, column {error.colno}: {cause.removesuffix(' at')}") from None
    except (RecursionError, ValueError):
        raise BadInput("the JSON is nested too deep, or holds too long a number") from None
    if not isinstance(document, dict):
        raise BadInput("a map must be a JSON object")
    return document
