"""Pairs each method of an api protocol with its rpc in the .proto file of the same name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from pydantic.alias_generators import to_snake

from argraft_core.record import Record

# A whole map at its limit has to fit in one message.
MESSAGE_SIZE_OPTIONS = [("grpc.max_send_message_length", 2**28), ("grpc.max_receive_message_length", 2**28)]


@dataclass(frozen=True)
class Method:
    service: str
    rpc_name: str
    name: str
    request_record: type[Record]
    response_record: type[Record]
    request_message: type[Message]
    response_message: type[Message]
    streams: bool


@cache
def methods_of(api: type) -> list[Method]:
    generated = import_module(f"argraft.v1.{api.__module__.rpartition('.')[2]}_pb2")
    service = generated.DESCRIPTOR.services_by_name[api.__name__]
    methods = []
    for rpc in service.methods:
        name = to_snake(rpc.name)
        hints = get_type_hints(getattr(api, name))
        response = hints["return"]
        methods.append(
            Method(
                service=service.full_name,
                rpc_name=rpc.name,
                name=name,
                request_record=hints["request"],
                response_record=get_args(response)[0] if get_origin(response) is Iterator else response,
                request_message=GetMessageClass(rpc.input_type),
                response_message=GetMessageClass(rpc.output_type),
                streams=rpc.server_streaming,
            )
        )
    return methods
