"""Records to protobuf messages and back. Their fields have the same names."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from argraft_core.errors import BadInput
from argraft_core.record import Record

R = TypeVar("R", bound=Record)
M = TypeVar("M", bound=Message)


def to_message(record: Record, message_type: type[M]) -> M:
    try:
        return message_type(**record.model_dump(exclude_none=True))
    except ValueError:
        raise BadInput("a number is out of range, or a text is not valid Unicode") from None


def to_record(message: Message, record_type: type[R]) -> R:
    return record_type.model_validate(_fields(message))


def _fields(message: Message) -> dict[str, Any]:
    return {
        name: read(getattr(message, name))
        for name, optional, read in _readers(message.DESCRIPTOR)
        if not optional or message.HasField(name)
    }


@cache
def _readers(message_type: Descriptor) -> list[tuple[str, bool, Callable[[Any], Any]]]:
    return [(field.name, field.has_presence, _field_reader(field)) for field in message_type.fields]


def _field_reader(field: FieldDescriptor) -> Callable[[Any], Any]:
    if field.message_type is not None and field.message_type.GetOptions().map_entry:
        read_value = _value_reader(field.message_type.fields_by_name["value"])
        return lambda entries: {key: read_value(value) for key, value in entries.items()}
    read = _value_reader(field)
    return (lambda values: [read(value) for value in values]) if field.is_repeated else read


def _value_reader(field: FieldDescriptor) -> Callable[[Any], Any]:
    if field.message_type is None:
        return lambda value: value
    return _time if field.message_type.full_name == "google.protobuf.Timestamp" else _fields


def _time(timestamp: Any) -> datetime:
    naive_utc: datetime = timestamp.ToDatetime()
    return naive_utc
