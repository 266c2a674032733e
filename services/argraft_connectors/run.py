"""One turn of one connector, for as long as this replica holds its lease."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from argraft_connectors.settings import ConnectorSettings
from argraft_connectors.web import Answer, Web
from argraft_core.api.connectors import ConnectorRun, Connectors, ProgressReceipt, RunProgress
from argraft_core.api.outbox import Outbox


class Stopping(Exception):
    """The service is stopping. What was recorded stays, and the next run goes on from there."""


@dataclass
class Run:
    claimed: ConnectorRun
    store: Connectors
    outbox: Outbox
    web: Web
    settings: ConnectorSettings
    stop: threading.Event
    _has_fetched: bool = False

    def fetch(self, url: str, headers: Mapping[str, str]) -> Answer:
        """A poll's next page, after a pause that spares the other side."""
        self.pause(self.settings.page_pause_seconds if self._has_fetched else 0)
        self._has_fetched = True
        # So that the lease need only outlast one request.
        self.record()
        return self.web.get(url, headers)

    def pause(self, seconds: float) -> None:
        if self.stop.wait(seconds):
            raise Stopping

    def record(self, **progress: Any) -> ProgressReceipt:
        return self.store.record_progress(RunProgress(lease=self.claimed.lease, **progress))
