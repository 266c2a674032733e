"""Why the work has stopped or lags, as the status, the check-up and the console tell it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import PositiveFloat

from argraft_core.record import Record, Time
from argraft_core.settings import Settings

State = Literal["ok", "lagging", "stopped"]


class TroubleSettings(Settings):
    stopped_seconds: PositiveFloat = 120
    """A map's work counts as stopped once its posts have waited this long with none of them finished."""
    lagging_seconds: PositiveFloat = 300
    """A map's work counts as lagging while a post has waited this long."""


class Trouble(Record):
    state: Literal["lagging", "stopped"]
    reason: str
    map_id: str | None = None
    """Unset where it is no one map's."""
    since: Time | None = None


def state_of(troubles: Iterable[Trouble]) -> State:
    states = {trouble.state for trouble in troubles}
    return "stopped" if "stopped" in states else "lagging" if states else "ok"
