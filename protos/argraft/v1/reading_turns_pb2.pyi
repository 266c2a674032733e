from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class ReadingProgress(_message.Message):
    __slots__ = ("state", "reason", "passages", "read")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    state: str
    reason: str
    passages: int
    read: int
    def __init__(self, state: _Optional[str] = ..., reason: _Optional[str] = ..., passages: _Optional[int] = ..., read: _Optional[int] = ...) -> None: ...
