"""Facts from JSON Schemas, for what a caller sends (an input) and for what it gets (an output)."""

import re

from promises.facts import default_facts, fact, need

_BOUNDS = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "minLength", "maxLength")


def record_facts(record, direction):
    """Of a pydantic model, and of those in it."""
    schema = record.model_json_schema(mode="validation" if direction == "input" else "serialization")
    definitions = {**schema.get("$defs", {}), record.__name__: schema}
    return object_facts(record.__name__, definitions, direction)


def value_facts(path, schema, definitions, direction, within=()):
    """An input may come to take another type. An output may not come to give one, not even null."""
    kinds = sorted({_kind(option) for option in schema.get("anyOf", [schema])})
    for kind in kinds if direction == "input" else [" | ".join(kinds)]:
        yield fact(*path, kind)
    for part in _parts(schema):
        for choice in part.get("enum", [part["const"]] if "const" in part else []):
            yield fact(*path, f"may be {choice!r}")
        if direction == "input":
            yield from (fact(*path, f"{bound} {part[bound]:g}") for bound in _BOUNDS if bound in part)
            yield from default_facts(path, part.get("default"))
        if "$ref" in part and (name := part["$ref"].rpartition("/")[2]) not in within:
            yield from object_facts(name, definitions, direction, within)
        if "properties" in part:
            yield from _field_facts(path, part, definitions, direction, within)


def object_facts(name, definitions, direction, within=()):
    return value_facts(
        [f"{direction} {_plain(name)}"], definitions[name], definitions, direction, (*within, name)
    )


def _field_facts(path, schema, definitions, direction, within):
    for field, value in schema["properties"].items():
        yield from value_facts([*path, field], value, definitions, direction, within)
        if direction == "input":
            yield fact(*path, field, need(field in schema.get("required", ())))


def _parts(schema):
    yield schema
    for inner in (*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _parts(inner)


def _kind(schema):
    if "$ref" in schema:
        return _plain(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(sorted(map(_kind, schema["anyOf"])))
    inner = schema.get("items") or schema.get("additionalProperties")
    kind = schema.get("format") or schema.get("type", "any")
    return f"{kind} of {_kind(inner)}" if isinstance(inner, dict) else kind


def _plain(name):
    """FastAPI adds these as soon as a model is both sent and received."""
    return re.sub("-(Input|Output)$", "", name)
