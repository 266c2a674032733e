"""How a call to a language model fails."""

import math
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time

from argraft_core.errors import Outage

_ADVICE = {
    401: ": check ARGRAFT_WORDING_KEY",
    402: ": check the account's credit",
    403: ": check ARGRAFT_WORDING_KEY",
    404: ": check ARGRAFT_WORDING_URL, which usually ends in /v1, and ARGRAFT_WORDING_MODEL",
}
_BUSY, _REFUSING = (503, 529), (400, 413, 422)


class NoAnswer(Outage):
    """The server may have worked on the question."""

    spent = True
    """The call counts against the budget."""


class Unusable(NoAnswer):
    """The server works, so the question may be why."""


class Refused(Unusable):
    """The server turned this question away."""

    spent = False


class NotTaken(NoAnswer):
    """The server would have taken no question."""

    spent = False

    def __init__(self, reason: str, wait_seconds: float = 0) -> None:
        super().__init__(reason)
        self.wait_seconds = wait_seconds


def failure_of(status: int, headers: Mapping[str, str]) -> NoAnswer:
    if status == 429:
        return NotTaken("the language model's server asks for fewer calls (429)", _wait_in(headers))
    reason = f"the language model's server answered {status}{_ADVICE.get(status, '')}"
    if status in (*_ADVICE, *_BUSY):
        return NotTaken(reason, _wait_in(headers))
    return Refused(reason) if status in _REFUSING else NoAnswer(reason)


def _wait_in(headers: Mapping[str, str]) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(ValueError):
            if 0 <= (seconds := float(headers.get(name, "")) * unit) < math.inf:
                return seconds
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time())
    return 0
