"""The records and the .proto files say the same: calls, fields, types and defaults."""

import pkgutil
from datetime import datetime
from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from google.protobuf.descriptor import FieldDescriptor
from pydantic import create_model
from pydantic.alias_generators import to_snake

import argraft_core.api
from argraft.v1 import miner_pb2
from argraft_core.api.miner import Document
from argraft_core.rpc.methods import methods_of

APIS = [
    value
    for module in pkgutil.iter_modules(argraft_core.api.__path__)
    for value in vars(import_module(f"argraft_core.api.{module.name}")).values()
    if getattr(value, "_is_protocol", False) and value.__module__ == f"argraft_core.api.{module.name}"
]
SCALARS = {
    FieldDescriptor.CPPTYPE_BOOL: bool,
    FieldDescriptor.CPPTYPE_DOUBLE: float,
    FieldDescriptor.CPPTYPE_FLOAT: float,
    FieldDescriptor.CPPTYPE_INT32: int,
    FieldDescriptor.CPPTYPE_INT64: int,
    FieldDescriptor.CPPTYPE_STRING: str,
}


def kinds(annotation):
    """The plain types that an annotation allows."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return kinds(parts[0])
    if origin is Literal:
        return set(map(type, parts))
    return set().union(*map(kinds, parts)) if origin in (Union, UnionType) else {annotation}


def value_differences(annotation, field):
    (kind,) = kinds(annotation) - {NoneType}
    if field.message_type is None:
        expected = bytes if field.type == field.TYPE_BYTES else SCALARS[field.cpp_type]
    elif field.message_type.full_name == "google.protobuf.Timestamp":
        expected = datetime
    else:
        yield from differences(kind, field.message_type)
        return
    if kind is not expected:
        yield f"{field.full_name}: {kind} in the record, {expected} in the proto"


def type_differences(annotation, field):
    if not field.is_repeated:
        yield from value_differences(annotation, field)
        return
    (kind,) = kinds(annotation) - {NoneType}
    is_map = field.message_type is not None and field.message_type.GetOptions().map_entry
    if get_origin(kind) not in ((dict,) if is_map else (list, tuple)):
        yield f"{field.full_name}: {kind} in the record, repeated in the proto"
        return
    for part, inner in zip(get_args(kind), field.message_type.fields if is_map else [field], strict=False):
        yield from value_differences(part, inner)


def default_differences(declared, field):
    """A field with no presence reads as zero when it is left out, so the record must take that as absent."""
    if field.has_presence:
        return
    if NoneType in kinds(declared.annotation):
        yield f"{field.full_name}: may be None, but the proto can't say so"
    elif not declared.is_required() and (default := declared.get_default(call_default_factory=True)):
        yield f"{field.full_name}: defaults to {default!r}, but to nothing in the proto"


def differences(record, message):
    if unmatched := set(record.model_fields) ^ set(message.fields_by_name):
        yield f"{message.full_name}: only one side has {sorted(unmatched)}"
        return
    for name, declared in record.model_fields.items():
        yield from type_differences(declared.annotation, message.fields_by_name[name])
        yield from default_differences(declared, message.fields_by_name[name])


@pytest.mark.parametrize("api", APIS, ids=lambda api: api.__name__)
def test_an_api_and_its_proto_have_the_same_calls_fields_types_and_defaults(api):
    methods = methods_of(api)
    assert {to_snake(method.rpc_name) for method in methods} == {n for n in vars(api) if n[0] != "_"}
    found = set()
    for method in methods:
        found.update(differences(method.request_record, method.request_message.DESCRIPTOR))
        found.update(differences(method.response_record, method.response_message.DESCRIPTOR))
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize(
    ("topic", "said"),
    [
        ((int, ...), "in the record"),
        ((list[str], ...), "in the record"),
        ((str, "Cars"), "defaults to"),
        ((str | None, None), "may be None"),
    ],
)
def test_a_record_that_strays_from_its_proto_is_noticed(topic, said):
    strayed = create_model("Strayed", __base__=Document, topic=topic)
    (difference,) = differences(strayed, miner_pb2.Document.DESCRIPTOR)
    assert said in difference
