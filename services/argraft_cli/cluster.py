"""Wires one service of a cluster. Each imports only what it runs."""

import logging
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TypeVar

from argraft_cli.kafka_logs import KafkaRepeats
from argraft_cli.ports import PORTS, check_port
from argraft_cli.serve_settings import ServeSettings
from argraft_cli.signals import stop_on_signals
from argraft_core.errors import ArgraftError, Outage
from argraft_core.limits import Limits
from argraft_core.logs import LogSettings, start_logging
from argraft_core.metrics import serve_metrics
from argraft_core.rpc.client import Connection
from argraft_core.rpc.credentials import authorization
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings, StorageSettings
from argraft_core.troubles import TroubleSettings
from argraft_models.on_demand import loading_in_background

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")


def serve(name: str, host: str | None, port: int | None, metrics_port: int | None) -> None:
    settings, own = ServiceSettings(host=host), ServeSettings(port=port, metrics_port=metrics_port)
    authorization(settings)
    usual = PORTS[name]
    port = (usual.own or 0) if own.port is None else own.port
    metrics_port = usual.metrics if own.metrics_port is None else own.metrics_port
    if usual.own:
        check_port(settings.host, port, "--port")
    check_port(settings.host, metrics_port, "--metrics-port")
    start_logging(name, LogSettings())
    logging.getLogger().handlers[0].addFilter(KafkaRepeats())
    stop = stop_on_signals()
    serve_metrics(settings.host, metrics_port)
    status = 1
    try:
        with loading_in_background():
            _SERVICES[name](settings, port, stop)
        log.info("stopped")
        status = 0
    except ArgraftError as error:
        log.error("%s", error)
    except Exception:
        log.exception("crashed")
    logging.shutdown()
    # Faust leaves threads that would keep the process alive while Kafka is down.
    os._exit(status)


def _wait(stop: threading.Event, port: int) -> None:
    log.info("serving on port %d", port)
    stop.wait()
    log.info("draining")


def _miner(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_core.api.details import Finder
    from argraft_core.api.miner import Miner
    from argraft_miner.details import DetailFinder
    from argraft_miner.service import open_miner
    from argraft_models.settings import ModelSettings

    finder = DetailFinder(ModelSettings())
    with open_miner() as miner, serving({Miner: miner, Finder: finder}, settings, port) as bound_port:
        _wait(stop, bound_port)


def _reader(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_core.api.reader import Reader
    from argraft_core.readers import ReaderSettings
    from argraft_models.settings import ModelSettings
    from argraft_reader.service import open_reader_service

    with (
        open_reader_service(ReaderSettings(), Limits(), ModelSettings()) as reader,
        serving({Reader: reader}, settings, port) as bound_port,
    ):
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
    from argraft_core.api.details import Finder
    from argraft_maps.service import open_maps

    finder = Connection(settings.miner_address, settings).client(Finder, patient=True)
    with ExitStack() as stack:
        if services := _when_up(
            lambda: stack.enter_context(open_maps(StorageSettings().data_dir, finder=finder)), stop
        ):
            _wait(stop, stack.enter_context(serving(services, settings, port)))


def _stream(settings: ServiceSettings, _port: int, stop: threading.Event) -> None:
    from argraft_core.api.miner import Miner
    from argraft_core.api.placer import Placer
    from argraft_core.api.reader import Reader
    from argraft_stream.service import run_stream

    maps = Connection(settings.maps_address, settings)
    miner = Connection(settings.miner_address, settings).client(Miner)
    placer = Connection(settings.placer_address, settings).client(Placer)
    reader = Connection(settings.reader_address, settings).client(Reader, patient=True)
    run_stream(miner, placer, reader, maps, stop, settings.drain_seconds)


def _console(settings: ServiceSettings, port: int, stop: threading.Event) -> None:
    from argraft_console.app import create_app
    from argraft_console.server import serving_console
    from argraft_core.api.accounts import Accounts, Secret
    from argraft_core.api.intake import Intake
    from argraft_stream.kafka.queue import KafkaQueue
    from argraft_stream.kafka.settings import KafkaSettings

    maps, placer = Connection(settings.maps_address, settings), Connection(settings.placer_address, settings)
    posts = KafkaQueue(KafkaSettings(), Limits(), TroubleSettings(), maps.client(Intake))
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
    "reader": _reader,
    "maps": _maps,
    "stream": _stream,
    "connectors": _connectors,
}
