"""Wires the embedded mode: a cluster's services and batch handler, in one process and fed by the inbox."""

import secrets
import threading
from contextlib import ExitStack, closing
from pathlib import Path

from argraft_cli.demo.loading import load_demo
from argraft_cli.local_server import LocalServer, advertising, kept_admin_token, owning
from argraft_cli.ports import PORTS, check_port
from argraft_cli.serve_settings import ServeSettings
from argraft_cli.signals import stop_on_signals
from argraft_connectors.service import running_connectors
from argraft_console.app import create_app
from argraft_console.server import serving_console
from argraft_core.api.accounts import Accounts, NewSignInLink, Secret
from argraft_core.api.changes import Changes
from argraft_core.api.intake import Intake
from argraft_core.api.maps import Maps
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.api.reader import Reader
from argraft_core.api.upkeep import Upkeep
from argraft_core.api.wordings import Wordings
from argraft_core.limits import Limits
from argraft_core.logs import LogSettings, start_logging
from argraft_core.metrics import serve_metrics
from argraft_core.progress import warn
from argraft_core.readers import ReaderSettings
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings, StorageSettings
from argraft_maps.connectors.sealing import make_key
from argraft_maps.service import open_maps
from argraft_miner.details import DetailFinder
from argraft_miner.service import open_miner
from argraft_models.chat.settings import WordingSettings
from argraft_models.on_demand import loading_in_background
from argraft_models.settings import ModelSettings
from argraft_placer.service import open_placer
from argraft_reader.service import open_reader_service
from argraft_stream.handler import BatchHandler
from argraft_stream.inbox import InboxQueue, run_inbox
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.readers import run_second_reading
from argraft_stream.settings import StreamSettings
from argraft_stream.upkeep import run_upkeep
from argraft_stream.wording import run_wording

_LOOPBACK = "127.0.0.1"
_UPKEEP_DRAIN_SECONDS = 5


def run_embedded(data_dir: Path | None, host: str | None, port: int | None, demo: bool) -> None:
    data_dir = StorageSettings(data_dir=data_dir).data_dir.resolve()
    own, outward, logs = ServeSettings(port=port), ServiceSettings(host=host), LogSettings()
    start_logging("up", logs if "log_format" in logs.model_fields_set else LogSettings(log_format="text"))
    service_token = outward.service_token.get_secret_value() if outward.service_token else secrets.token_hex()
    inward = ServiceSettings(host=_LOOPBACK, service_token=service_token, drain_seconds=0)
    wording, reading, stream = WordingSettings(), ReaderSettings(), StreamSettings()
    console_port = (PORTS["console"].own or 0) if own.port is None else own.port

    with ExitStack() as stack:
        stack.enter_context(owning(data_dir))
        stack.enter_context(loading_in_background())
        check_port(outward.host, console_port, "--port")
        check_port(outward.host, own.metrics_port or 0, "ARGRAFT_METRICS_PORT")
        check_port(_LOOPBACK, own.grpc_port, "ARGRAFT_GRPC_PORT")
        warn("Starting. The first start also downloads and converts the models.")
        if KafkaSettings().kafka_brokers:
            warn(
                "ARGRAFT_KAFKA_BROKERS is set, but `argraft up` reads no Kafka: `argraft serve stream` does."
            )
        grpc_address = f"{_LOOPBACK}:{_serve_grpc(stack, data_dir, inward, own.grpc_port)}"
        services = stack.enter_context(closing(Connection(grpc_address, inward)))
        intake, accounts = services.client(Intake), services.client(Accounts)
        token = own.admin_token.get_secret_value() if own.admin_token else kept_admin_token(data_dir)
        accounts.ensure_admin_token(Secret(secret=token))

        app = create_app(services, services, InboxQueue(intake))
        url = _url(outward.host, stack.enter_context(serving_console(app, outward, console_port)))
        if demo:
            load_demo(services.client(Maps), intake)
        server = LocalServer(
            url=url,
            token=token,
            data_dir=data_dir,
            metrics_port=serve_metrics(outward.host, own.metrics_port or 0),
            grpc_address=grpc_address,
            service_token=service_token,
        )
        stack.enter_context(running_connectors(services))
        # One signal lets the batch in hand finish. A second ends the process, which loses nothing either.
        stop = stop_on_signals()
        stack.enter_context(advertising(server))
        _announce(server, _url(outward.host, server.metrics_port), accounts)
        upkeep = threading.Thread(
            target=run_upkeep, args=(services.client(Upkeep), services.client(Placer), stop), daemon=True
        )
        upkeep.start()
        worded = (services.client(Wordings), services.client(Placer), wording, reading, stop)
        threading.Thread(target=run_wording, args=worded, daemon=True).start()
        reads = (services, services.client(Reader, patient=True), wording, reading, stop)
        threading.Thread(target=run_second_reading, args=reads, daemon=True).start()
        stack.callback(upkeep.join, _UPKEEP_DRAIN_SECONDS)
        stack.callback(stop.set)
        run_inbox(
            BatchHandler(services.client(Miner), services.client(Placer), intake, stream, Limits()),
            intake,
            stop,
        )


def _serve_grpc(stack: ExitStack, data_dir: Path, settings: ServiceSettings, port: int) -> int:
    # On PostgreSQL too, as there is no other replica.
    make_key(data_dir)
    services = stack.enter_context(open_maps(data_dir, finder=DetailFinder(ModelSettings())))
    services[Miner] = stack.enter_context(open_miner())
    services[Placer] = stack.enter_context(open_placer(services[Changes], data_dir))
    services[Reader] = stack.enter_context(open_reader_service(ReaderSettings(), Limits(), ModelSettings()))
    return stack.enter_context(serving(services, settings, port, replicated=False))


def _url(host: str, port: int) -> str:
    reachable = {"0.0.0.0": _LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"


def _announce(server: LocalServer, metrics_url: str, accounts: Accounts) -> None:
    link = accounts.make_sign_in_link(NewSignInLink(name="admin")).secret
    print(
        f"Argraft is up. Open this link, which signs you in once:\n\n"
        f"  {server.url}/sign-in#token={link}\n\n"
        f"Data:    {server.data_dir}\n"
        f"Metrics: {metrics_url}/metrics\n"
        f"`argraft user link admin` prints another link. Ctrl-C stops the server.",
        flush=True,
    )
