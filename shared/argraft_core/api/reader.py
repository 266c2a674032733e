"""The second reader: which side a text takes, and whether it says each of some statements."""

from typing import Protocol

from argraft_core.readings import Question, Reading
from argraft_core.record import Empty, Record


class ReadRequest(Record):
    questions: list[Question]


class ReadResponse(Record):
    readings: list[Reading]
    """One for each question, in order."""
    version: str = ""
    """Of the model that read them."""


class ReaderInfo(Record):
    version: str
    """Changes whenever its answers may."""


class Reader(Protocol):
    def read(self, request: ReadRequest, /) -> ReadResponse:
        """Answer each question. While the model loads, or is missing, the call fails as unavailable."""

    def describe_reader(self, request: Empty, /) -> ReaderInfo:
        """The model's version. It fails as a reading does."""
