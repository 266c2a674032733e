"""A kafka-python client that connects on first use, so that a service starts while Kafka is down."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from kafka.errors import KafkaError

from argraft_core.errors import Outage


class LazyClient:
    def __init__(self, connect: Callable[[], Any], disconnect: Callable[[Any], None], brokers: str) -> None:
        self._connect, self._disconnect, self._brokers = connect, disconnect, brokers
        self._lock = threading.Lock()
        self._client: Any = None

    @contextmanager
    def using(self) -> Iterator[Any]:
        """Raises Outage for Kafka's faults, and drops the client: some of them leave it unusable."""
        client = None
        try:
            # Connecting outside the lock keeps callers from queueing up behind a broker that is down.
            client = self._client or self._adopt(self._connect())
            yield client
        except (KafkaError, OSError) as error:
            self._drop(client)
            raise Outage(f"Kafka at {self._brokers}: {str(error)[:200] or type(error).__name__}") from None

    def close(self) -> None:
        self._drop(self._client)

    def _adopt(self, client: Any) -> Any:
        with self._lock:
            kept = self._client = self._client or client
        if kept is not client:
            self._disconnect(client)
        return kept

    def _drop(self, client: Any) -> None:
        with self._lock:
            if client is None or client is not self._client:
                return
            self._client = None
        with suppress(KafkaError):
            self._disconnect(client)
