"""Waiting out an outage."""

import logging
import random
import threading
from collections.abc import Callable
from typing import TypeVar

from argraft_core.errors import ArgraftError

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_FIRST_WAIT_SECONDS = 0.05


class Stopped(Exception):
    """The service is stopping. What was not finished stays unacknowledged."""


class BackOff:
    def __init__(self, stop: threading.Event, longest_seconds: float) -> None:
        self._stop = stop
        self._longest = longest_seconds
        self._seconds = _FIRST_WAIT_SECONDS

    def wait(self) -> None:
        # The jitter keeps replicas from coming back in step.
        if self._stop.wait(min(self._seconds, self._longest) * random.uniform(0.5, 1)):
            raise Stopped
        self._seconds = min(self._seconds * 2, self._longest)


def until_done(what: str, call: Callable[[], Answer], back_off: BackOff) -> Answer:
    """For work that has no post to blame: nothing but a stop ends the tries."""
    while True:
        try:
            return call()
        except Stopped:
            raise
        except Exception as error:
            log_failure(what, error)
            back_off.wait()


def log_failure(what: str, error: Exception) -> None:
    expected = isinstance(error, ArgraftError)
    log.warning("%s failed, and will be tried again: %s", what, cause_of(error), exc_info=not expected)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, ArgraftError) else type(error).__name__
