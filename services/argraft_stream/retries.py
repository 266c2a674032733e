"""Waiting out an outage."""

import logging
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from tenacity import Retrying, retry_if_exception_type, retry_if_not_exception_type, wait_random_exponential

from argraft_core.errors import ArgraftError

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_FIRST_WAIT_SECONDS = 0.05


class Stopped(Exception):
    """The work is given up for now. What was not finished stays unacknowledged."""


def retrying(stop: threading.Event, longest_seconds: float) -> Retrying:
    """Tries again after any error, and raises Stopped once `stop` is set."""

    def sleep(seconds: float) -> None:
        if stop.wait(seconds):
            raise Stopped

    # The jitter keeps replicas from coming back in step.
    return Retrying(
        sleep=sleep,
        wait=wait_random_exponential(_FIRST_WAIT_SECONDS, longest_seconds),
        retry=retry_if_exception_type() & retry_if_not_exception_type(Stopped),
    )


def until_done(
    what: str, call: Callable[[], Answer], stop: threading.Event, longest_seconds: float
) -> Answer:
    """For work that has no post to blame."""

    def report(state: Any) -> None:
        log_failure(what, state.outcome.exception())

    return retrying(stop, longest_seconds).copy(before_sleep=report)(call)


def log_failure(what: str, error: Exception) -> None:
    trace = None if isinstance(error, ArgraftError) else error
    log.warning("%s failed, and will be tried again: %s", what, cause_of(error), exc_info=trace)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, ArgraftError) else type(error).__name__
