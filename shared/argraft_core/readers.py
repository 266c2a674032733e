"""Which second reader a site has, what it may be asked, and the client of its service."""

import logging
import math
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Literal

from pydantic import PositiveInt

from argraft_core.api.reader import Reader, ReadRequest
from argraft_core.errors import BadInput, Outage
from argraft_core.limits import Limits
from argraft_core.readings import Question, Reading
from argraft_core.record import Empty
from argraft_core.settings import Settings

log = logging.getLogger(__name__)

OFF = "the second reading is off (ARGRAFT_READER)"
_MOST_PAIRS_A_CALL = 32
_WORDS_A_PAIR, _MOST_PARTS = 150, 8


class ReaderSettings(Settings):
    reader: Literal["built-in", "language-model", "off"] = "built-in"
    """Who does the second reading. `language-model` is the server in ARGRAFT_WORDING_URL."""
    reader_calls: PositiveInt = 4
    """The calls that the stream has with the built-in reader at once. Make it twice its replicas, or more."""
    reader_waiting_pairs: PositiveInt = 256
    """The built-in reader refuses a call that would leave more pairs of text and statement waiting."""


def check_question(question: Question, limits: Limits) -> None:
    if not question.text.strip():
        raise BadInput("`text` is empty")
    if not all(statement.strip() for statement in question.statements):
        raise BadInput("a statement is empty")
    limits.check("max_post_characters", max(len(question.text), len(question.post)), "the text's length")
    limits.check("max_node_characters", len(question.topic), "the topic's length")
    longest = max(map(len, question.statements), default=0)
    limits.check("max_node_characters", longest, "a statement's length")
    limits.check("max_statements", len(question.statements), "the number of statements")


def pairs_in(question: Question) -> int:
    """About what it costs the built-in reader, which reads a long text in parts."""
    parts = min(_MOST_PARTS, math.ceil(len(question.text.split()) / _WORDS_A_PAIR))
    return max(1, parts * (bool(question.topic) + len(question.statements)))


def in_batches(questions: Iterable[Question], pairs: int) -> Iterator[list[Question]]:
    """In order. Only a batch of one question has more pairs than this."""
    batch, held = list[Question](), 0
    for question in questions:
        if batch and held + pairs_in(question) > pairs:
            yield batch
            batch, held = [], 0
        batch.append(question)
        held += pairs_in(question)
    if batch:
        yield batch


class RemoteReader:
    """A SecondReader whose small calls, several at once, keep every replica busy. Raises Outage."""

    def __init__(self, service: Reader, settings: ReaderSettings) -> None:
        self._service, self._calls = service, settings.reader_calls
        self._version = ""

    @property
    def version(self) -> str:
        with _plainly():
            self._version = self._service.describe_reader(Empty()).version
        return self._version

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        version = self._version or self.version
        share = min(math.ceil(sum(map(pairs_in, questions)) / self._calls), _MOST_PAIRS_A_CALL)
        requests = [ReadRequest(questions=batch) for batch in in_batches(questions, share)]
        with _plainly(), ThreadPoolExecutor(self._calls, "argraft-reader-client") as callers:
            answers = list(callers.map(self._service.read, requests))
        if any(answer.version != version for answer in answers):
            self._version = ""
            raise Outage("the reader's replicas have different models, as in an upgrade")
        return [reading for answer in answers for reading in answer.readings]


@contextmanager
def _plainly() -> Iterator[None]:
    """A moderator is shown the cause. The service's own begin with an article, and gRPC's don't."""
    try:
        yield
    except Outage as error:
        cause = str(error).removeprefix("argraft.v1.Reader: ")
        if not cause.startswith("the "):
            log.debug("%s", error)
            cause = "the reader's service doesn't answer"
        raise type(error)(cause) from error
