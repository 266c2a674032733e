"""Wires one service of a cluster. Each imports only what it runs."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TypeVar

from pydantic import Field, SecretStr

from argraft_cli.commands.serve import PORTS
from argraft_core.errors import ArgraftError, Outage
from argraft_core.logs import LogSettings, start_logging
from argraft_core.metrics import serve_metrics
from argraft_core.rpc.client import Connection
from argraft_core.rpc.credentials import authorization
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings, Settings, StorageSettings

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_REPEAT_SECONDS = 30


class ServeSettings(Settings):
    port: int | None = Field(default=None, ge=0, le=65535)
    """The port that the service answers on. By default, its own."""
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    """The port of its metrics. By default, its own."""
    admin_token: SecretStr | None = None
    """The first admin's API token."""


def serve(name: str, host: str | None, port: int | None, metrics_port: int | None) -> None:
    settings, own = ServiceSettings(host=host), ServeSettings(port=port, metrics_port=metrics_port)
    authorization(settings)
    start_logging(name, LogSettings())
    logging.getLogger().handlers[0].addFilter(_KafkaRepeats())
    stop = threading.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: stop.set())
    usual_port, usual_metrics_port = PORTS[name]
    serve_metrics(settings.host, usual_metrics_port if own.metrics_port is None else own.metrics_port)
    status = 1
    try:
        _SERVICES[name](settings, (usual_port or 0) if own.port is None else own.port, stop)
        log.info("stopped")
        status = 0
    except ArgraftError as error:
        log.error("%s", error)
    except Exception:
        log.exception("crashed")
    logging.shutdown()
    # Faust leaves threads that would keep the process alive while Kafka is down.
    os._exit(status)


class _KafkaRepeats(logging.Filter):
    """While a broker is down, its clients write the same lines dozens of times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._written: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith(("kafka", "aiokafka", "faust")):
            return True
        line, now = (record.name, record.lineno), time.monotonic()
        if now - self._written.get(line, -_REPEAT_SECONDS) < _REPEAT_SECONDS:
            return False
        self._written[line] = now
        return True


def _wait(stop: threading.Event, port: int) -> None:
    log.info("serving on port %d", port)
    stop.wait()
    log.info("draining")


def _miner(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_core.api.miner import Miner
    from argraft_miner.service import open_miner

    with open_miner() as miner, serving({Miner: miner}, settings, port) as bound_port:
        _wait(stop, bound_port)


def _placer(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_core.api.changes import Changes
    from argraft_core.api.placer import Placer
    from argraft_placer.service import open_placer

    with (
        closing(Connection(settings.maps_address, settings)) as maps,
        open_placer(maps.client(Changes), StorageSettings().data_dir) as placer,
        serving({Placer: placer}, settings, port) as bound_port,
    ):
        _wait(stop, bound_port)


def _maps(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_maps.service import open_maps

    with ExitStack() as stack:
        if services := _when_up(lambda: stack.enter_context(open_maps(StorageSettings().data_dir)), stop):
            _wait(stop, stack.enter_context(serving(services, settings, port)))


def _stream(settings: ServiceSettings, _port: int, stop: threading.Event) -> None:
    from argraft_core.api.miner import Miner
    from argraft_core.api.placer import Placer
    from argraft_stream.service import run_stream

    maps = Connection(settings.maps_address, settings)
    miner = Connection(settings.miner_address, settings).client(Miner)
    placer = Connection(settings.placer_address, settings).client(Placer)
    run_stream(miner, placer, maps, stop, settings.drain_seconds)


def _console(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_console.app import create_app
    from argraft_console.server import serving_console
    from argraft_core.api.accounts import Accounts, Secret
    from argraft_core.api.intake import Intake
    from argraft_stream.kafka.queue import KafkaQueue
    from argraft_stream.kafka.settings import KafkaSettings

    maps, placer = Connection(settings.maps_address, settings), Connection(settings.placer_address, settings)
    posts = KafkaQueue(KafkaSettings(), maps.client(Intake))
    if token := ServeSettings().admin_token:
        secret = Secret(secret=token.get_secret_value())
        _when_up(lambda: maps.client(Accounts).ensure_admin_token(secret), stop)
    else:
        log.warning("ARGRAFT_ADMIN_TOKEN is not set, so only the users that the store has can sign in")
    with closing(posts), serving_console(create_app(maps, placer, posts), settings, port) as bound_port:
        _wait(stop, bound_port)


def _connectors(settings: ServiceSettings, _port: int, stop: threading.Event) -> None:
    from argraft_connectors.service import running_connectors

    with closing(Connection(settings.maps_address, settings)) as maps, running_connectors(maps):
        stop.wait()


def _when_up(call: Callable[[], Answer], stop: threading.Event) -> Answer | None:
    while not stop.is_set():
        try:
            return call()
        except Outage as error:
            log.warning("waiting: %s", error)
            stop.wait(1)
    return None


_SERVICES = {
    "console": _console,
    "miner": _miner,
    "placer": _placer,
    "maps": _maps,
    "stream": _stream,
    "connectors": _connectors,
}
