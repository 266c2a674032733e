"""The posts inside a JSON value: under a wrapper such as {"comments": [...]}, and as each other's replies."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from argraft_formats.posts.columns import SURE_TEXTS, PostColumns, is_among
from argraft_formats.posts.discourse_files import is_discourse
from argraft_formats.rows import Row, as_text

_POSTS = re.compile(
    r"repl|child|comment|response|answer|post|message|thread|\b(kids|items|results|rows|data|entries)$", re.I
)
_NO_POSTS = re.compile(
    r"histor|revision|edits|version|attach|block|quote|reaction|translation"
    r"|private|direct|draft|whisper|internal|pending|deleted|removed|hidden|spam",
    re.I,
)
_DEEPEST_PATH = 8
_DEEPEST_REPLY = 200


def posts_within(
    row: Row, columns: PostColumns, left_out: Callable[[str], None], depth: int = 0
) -> list[Row]:
    """Each with its fields under dotted paths. `left_out` hears of a list with texts that are no posts."""
    if row.fault or is_discourse(row.fields):
        return [row]
    if not any(isinstance(value, dict | list) for value in row.fields.values()):
        return [row]
    if depth > _DEEPEST_REPLY:
        return [row._replace(fault=f"replies are nested more than {_DEEPEST_REPLY} deep")]
    fields, lists = _flattened(row.fields)
    row, found = row._replace(fields=fields), columns.find(fields)

    def rows_of(item: object) -> list[Row]:
        if not isinstance(item, dict):
            return [row._replace(fields={}, fault="a post must be a JSON object")]
        return posts_within(row._replace(fields=item, parent=row), columns, left_out, depth + 1)

    inner = {name: [each for item in items for each in rows_of(item)] for name, items in lists.items()}
    with_text = [name for name, rows in inner.items() if any(_has_text(each, columns) for each in rows)]
    named = [name for name in inner if _POSTS.search(name)]
    is_post, is_wrapper = _is_post(row, found, bool(with_text)), not {"id", "author"} & found.keys()
    if is_post:
        own = {found.get("id"), found.get("text")}
        chosen = [name for name in with_text if name in named or own <= inner[name][0].fields.keys()]
    elif with_text:
        chosen = [name for name in with_text if name in named] or with_text
    else:
        # With no text found, the likeliest list gives the rows, so that their paths can be offered.
        chosen = [name for name in named or inner if inner[name] and (named or is_wrapper)][:1]
        if not chosen and not (named and is_wrapper):
            return [row]
    chosen = [name for name in chosen if name not in with_text or not _NO_POSTS.search(name)]
    for name in with_text:
        if name not in chosen:
            left_out(name)
    return [row] * is_post + [each for name in chosen for each in inner[name]]


def _has_text(row: Row, columns: PostColumns) -> bool:
    found = columns.find(row.fields)
    return (
        isinstance(row.fields.get(found.get("text", "")), str)
        or "deleted" in found
        or is_discourse(row.fields)
    )


def _is_post(row: Row, found: Mapping[str, str], holds_texts: bool) -> bool:
    """A wrapper may have a `message` or a count of `comments` of its own."""
    if "deleted" in found or is_among(found.get("text", ""), SURE_TEXTS):
        return True
    has_text = isinstance(row.fields.get(found.get("text", "")), str)
    return has_text and (not holds_texts or "id" in found or "author" in found)


def _flattened(value: Mapping[str, Any], path: str = "") -> tuple[dict[str, Any], dict[str, list[Any]]]:
    """`{"author": {"id": 7}}` as `{"author.id": 7}`, and apart from those, the lists of objects."""
    fields: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {}
    for name, inner in value.items():
        if isinstance(inner, dict) and _is_keyed_list(inner):
            inner = [{"id": key, **item} for key, item in inner.items()]
        if name == "text" and isinstance(inner, list) and any(isinstance(run, dict) for run in inner):
            # A text in runs, such as ["See ", {"type": "link", "text": "this"}].
            inner = "".join(as_text(run.get("text") if isinstance(run, dict) else run) for run in inner)
        if isinstance(inner, list) and (not inner or any(isinstance(item, dict) for item in inner)):
            lists[path + name] = inner
        elif isinstance(inner, dict) and path.count(".") < _DEEPEST_PATH:
            own_fields, own_lists = _flattened(inner, f"{path}{name[:200]}.")
            fields |= own_fields
            lists |= own_lists
            if path + name in ("id", "map_id", "deleted"):
                fields[name] = inner
        else:
            fields[path + name] = inner
    return fields, lists


def _is_keyed_list(value: Mapping[str, Any]) -> bool:
    """Such as {"c1": {"text": ...}, "c2": {"text": ...}}."""
    items = list(value.values())
    alike = all(isinstance(item, dict) for item in items) and len(items) > 1
    return alike and all(any(is_among(name, "text body message comment") for name in item) for item in items)
