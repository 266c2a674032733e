"""The guard of the interfaces, on small ones that are changed in each way."""

from typing import Literal

import click
import pytest
from fastapi import FastAPI
from google.protobuf import descriptor_pb2, descriptor_pool
from pydantic import create_model

from argraft_core.settings import Settings
from promises.facts import breaches
from promises.interfaces import commands, protos, python_api, rest, settings
from promises.snapshot import extend_snapshot

Side = Literal["pro", "con"]
Field = descriptor_pb2.FieldDescriptorProto


def check(before, after, breach):
    found = breaches(set(before), set(after))
    assert any(breach in line for line in found) if breach else found == []


def route(sent=None, given=None, path="/posts", query=lambda top=5: None):
    """A field that is None is left out."""

    def model(name, fields):
        return create_model(name, **{field: kind for field, kind in fields.items() if kind})

    app, body = FastAPI(), model("Sent", {"text": str, "side": (Side, "pro"), **(sent or {})})

    def answer(fields: body) -> model("Given", {"id": str, **(given or {})}): ...

    app.post(path)(answer)
    app.get(path)(query)
    return rest.facts_of(app.openapi())


@pytest.mark.parametrize(
    ("change", "breach"),
    [
        ({"sent": {"url": (str, "")}, "given": {"score": float}}, None),
        ({"sent": {"text": (str | None, None)}}, None),
        ({"sent": {"side": (Literal["pro", "con", "neither"], "pro")}}, None),
        ({"sent": {"origin": (create_model("Origin", url=str) | None, None)}}, None),
        ({"query": lambda top=5, words="": None}, None),
        ({"path": "/messages"}, "POST /posts : route"),
        ({"sent": {"url": str}}, "is new and required: input Sent > url"),
        ({"sent": {"side": Side}}, "input Sent > side : optional"),
        ({"sent": {"side": (Literal["pro"], "pro")}}, "may be 'con'"),
        ({"sent": {"text": None}}, "input Sent > text : string"),
        ({"given": {"id": None}}, "output Given > id"),
        ({"given": {"id": str | None}}, "output Given > id : string"),
        ({"query": lambda words, top=5: None}, "is new and required: GET /posts > query words"),
        ({"query": lambda top=3: None}, "default 5"),
    ],
)
def test_a_route_may_only_grow(change, breach):
    check(route(), route(**change), breach)


def command(*parameters):
    return commands.facts_of(click.Context(click.Command("place", params=parameters), info_name="place"))


POSTS, TOP = click.Argument(["posts"]), click.Option(["--top", "-n"], default=5)


@pytest.mark.parametrize(
    ("parameters", "breach"),
    [
        (
            [POSTS, TOP, click.Option(["--json"], is_flag=True), click.Argument(["more"], required=False)],
            None,
        ),
        ([click.Argument(["renamed"], required=False), TOP], None),
        ([POSTS], "place > --top"),
        ([POSTS, click.Option(["--top"], default=5)], "place > -n"),
        ([POSTS, click.Option(["--top", "-n"], is_flag=True)], "--top : integer"),
        ([POSTS, TOP, click.Option(["--map"], required=True)], "is new and required: place > --map"),
        ([POSTS, TOP, click.Argument(["more"])], "is new and required: place > argument 2"),
    ],
)
def test_a_command_may_only_grow(parameters, breach):
    check(command(POSTS, TOP), command(*parameters), breach)


@pytest.mark.parametrize(
    ("function", "breach"),
    [
        (lambda text, top=5, *, map_id=None: None, None),
        (lambda text="", top=5: None, None),
        (lambda words, top=5: None, "place > text : by keyword"),
        (lambda text, map_id=None, top=5: None, "top : at position 2"),
        (lambda text, *, top=5: None, "top : at position 2"),
        (lambda text, top=5, *, map_id: None, "is new and required: place > map_id"),
    ],
)
def test_a_function_may_only_grow(function, breach):
    check(
        python_api.facts_of("place", lambda text, top=5: None), python_api.facts_of("place", function), breach
    )


def message(*fields):
    file = descriptor_pb2.FileDescriptorProto(
        name="a.proto", syntax="proto3", message_type=[{"name": "Post", "field": fields}]
    )
    return protos.facts_of(descriptor_pool.DescriptorPool().AddSerializedFile(file.SerializeToString()))


ID = {"name": "id", "number": 1, "type": Field.TYPE_STRING}


@pytest.mark.parametrize(
    "fields",
    [
        [],
        [ID | {"name": "key"}],
        [ID | {"number": 2}],
        [ID | {"type": Field.TYPE_INT64}],
        [ID | {"label": Field.LABEL_REPEATED}],
    ],
)
def test_a_message_may_only_grow(fields):
    check(message(ID), message(ID, ID | {"name": "url", "number": 2}), None)
    check(message(ID), message(*fields), "Post > id : string = 1")


@pytest.mark.parametrize(
    ("fields", "breach"),
    [
        ({"group": (str, "argraft"), "threads": (int, 2)}, None),
        ({}, "ARGRAFT_GROUP"),
        ({"group": (str, "other")}, "default 'argraft'"),
        ({"group": (str, "argraft"), "threads": int}, "is new and required: settings > ARGRAFT_THREADS"),
    ],
)
def test_settings_may_only_grow(fields, breach):
    before = create_model("Before", __base__=Settings, group=(str, "argraft"))
    check(
        settings.facts_of(before),
        settings.facts_of(create_model("After", __base__=Settings, **fields)),
        breach,
    )


def test_a_snapshot_gains_lines_but_never_loses_one_or_takes_in_a_breach(tmp_path):
    file = tmp_path / "snapshot.txt"
    assert extend_snapshot(file, {"b : command", "b > x : required"}) == []
    assert extend_snapshot(file, {"a : command", "b : command", "b > x : optional"}) == []
    grown = file.read_text()
    assert grown == "a : command\nb : command\nb > x : optional\nb > x : required\n"
    assert extend_snapshot(file, {"a : command", "c : command"})
    assert extend_snapshot(file, {*grown.splitlines(), "a > y : required"})
    assert file.read_text() == grown
