"""The connectors service: takes each connector that is due from the store, runs it, and gives it back."""

import logging
import random
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from argraft_connectors.addresses import Resolver, resolve
from argraft_connectors.discourse import poll_forum
from argraft_connectors.feeds import poll_feed
from argraft_connectors.metrics import RUNS
from argraft_connectors.run import Run, Stopping
from argraft_connectors.settings import ConnectorSettings
from argraft_connectors.web import Throttled, Web
from argraft_connectors.webhooks import deliver_events
from argraft_core.api.connectors import ClaimRequest, ConnectorRun, Connectors, RunResult
from argraft_core.api.outbox import Outbox
from argraft_core.errors import ArgraftError, Conflict
from argraft_core.rpc.client import Connection

log = logging.getLogger(__name__)

_JOBS = {"discourse": poll_forum, "feed": poll_feed, "webhook": deliver_events}
_LONGEST_RETRY_SECONDS = 15 * 60
# Beyond one pause and one request: for looking up a name, and for the store.
_LEASE_MARGIN_SECONDS = 60


@contextmanager
def running_connectors(maps: Connection, settings: ConnectorSettings | None = None) -> Iterator[None]:
    """Run connectors from threads. On the way out, each ends after the request that it is in."""
    runner = Runner(maps.client(Connectors), maps.client(Outbox), settings or ConnectorSettings())
    thread = threading.Thread(target=runner.run_until_stopped, name="connectors")
    thread.start()
    try:
        yield
    finally:
        runner.stop.set()
        thread.join()


class Runner:
    def __init__(
        self, store: Connectors, outbox: Outbox, settings: ConnectorSettings, resolver: Resolver = resolve
    ) -> None:
        self.stop = threading.Event()
        self._store = store
        self._outbox = outbox
        self._settings = settings
        self._web = Web(settings, resolver)

    def run_until_stopped(self) -> None:
        free = threading.Semaphore(self._settings.connector_workers)
        tick, last_fault = self._settings.connector_tick_seconds, ""
        with ThreadPoolExecutor(self._settings.connector_workers, "connector") as workers:
            while not self.stop.is_set():
                if not free.acquire(timeout=tick):
                    continue
                try:
                    claimed, last_fault = self.claim(), ""
                except Exception as error:
                    if str(error) != last_fault:
                        log.warning("waiting: %s", error, exc_info=not isinstance(error, ArgraftError))
                    claimed, last_fault = None, str(error)
                if claimed:
                    workers.submit(self.run, claimed).add_done_callback(lambda _: free.release())
                else:
                    free.release()
                    self.stop.wait(tick)

    def claim(self) -> ConnectorRun | None:
        one_step = self._settings.page_pause_seconds + self._settings.connector_timeout_seconds
        return self._store.claim_run(ClaimRequest(lease_seconds=one_step + _LEASE_MARGIN_SECONDS)).run

    def run(self, claimed: ConnectorRun) -> None:
        connector_id = claimed.lease.connector_id
        try:
            result = self._attempt(claimed)
            if result.error:
                log.warning("connector %s: %s", connector_id, result.error)
            outcome = "throttled" if result.throttled else "failed" if result.error else "ok"
            RUNS.labels(claimed.setup.kind, outcome).inc()
            self._store.finish_run(result)
        except ArgraftError as error:
            # It is another's by now, or will be once its lease runs out.
            log.info("connector %s: %s", connector_id, error)

    def _attempt(self, claimed: ConnectorRun) -> RunResult:
        lease, setup = claimed.lease, claimed.setup
        try:
            _JOBS[setup.kind](Run(claimed, self._store, self._outbox, self._web, self._settings, self.stop))
        except Stopping:
            return RunResult(lease=lease, pause_seconds=0)
        except Conflict:
            raise
        except Throttled as error:
            return RunResult(lease=lease, error=str(error), pause_seconds=error.seconds, throttled=True)
        except ArgraftError as error:
            return RunResult(lease=lease, error=str(error), pause_seconds=self._retry_seconds(claimed))
        except Exception:
            log.exception("connector %s crashed", lease.connector_id)
            cause = "the connector crashed: see the service's log"
            return RunResult(lease=lease, error=cause, pause_seconds=self._retry_seconds(claimed))
        return RunResult(lease=lease, pause_seconds=None if setup.kind == "webhook" else setup.poll_seconds)

    def _retry_seconds(self, claimed: ConnectorRun) -> float:
        doubled = self._settings.connector_retry_seconds * 2.0 ** min(claimed.failures, 30)
        # One bad topic must not slow the polls of the others.
        usual = _LONGEST_RETRY_SECONDS if claimed.setup.kind == "webhook" else claimed.setup.poll_seconds
        return min(doubled, usual, _LONGEST_RETRY_SECONDS) * random.uniform(0.8, 1)
