"""Posts in records that have an operator's own field names: as the stream reads them, and a replay does."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import field_validator
from pydantic_settings import NoDecode

from argraft_core.posts import Post
from argraft_core.settings import Settings

FieldPaths = Mapping[str, str]
"""For a field of a post, where an operator's records keep it: a name, or a dotted path."""


class FieldSettings(Settings):
    kafka_fields: Annotated[dict[str, str], NoDecode] = {}
    """Where your records keep a post's fields: `id:uuid,text:body.raw,map_id:=cars`. `=` gives a default."""

    @field_validator("kafka_fields", mode="before")
    @classmethod
    def _read_pairs(cls, pairs: object) -> object:
        if not isinstance(pairs, str):
            return pairs
        paths = {}
        for pair in filter(None, map(str.strip, pairs.split(","))):
            name, _, path = (part.strip() for part in pair.partition(":"))
            if name not in Post.model_fields or not path:
                raise ValueError(f"{pair!r} is not FIELD:PATH, with one of {', '.join(Post.model_fields)}")
            paths[name] = path
        return paths


def renamed(fields: object, paths: FieldPaths) -> object:
    """A record that lacks a path keeps the field under its usual name, so Argraft's own posts still pass."""
    if not isinstance(fields, Mapping):
        return fields
    named = dict(fields)
    for name, path in paths.items():
        if path.startswith("="):
            named[name] = named.get(name) or path[1:]
        elif (value := _follow(fields, path)) is not None:
            named[name] = value
    return named


def _follow(fields: Mapping[str, object], path: str) -> object:
    if path in fields:
        return fields[path]
    step, _, rest = path.partition(".")
    inner = fields.get(step)
    return _follow(inner, rest) if rest and isinstance(inner, Mapping) else None
