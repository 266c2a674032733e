"""Kafka, PostgreSQL, Milvus, Prometheus and every service, each as its own process on loopback."""

import json
import secrets
import shutil
import ssl
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx2

from argraft_cli.ports import PORTS
from argraft_core.rpc.client import Connection
from argraft_core.settings import ServiceSettings
from deploy.local.kafka import SecureListener, kafka_server
from deploy.local.postgres import postgres_server, postgres_url
from deploy.local.processes import LOOPBACK, Process, free_port, is_listening
from deploy.local.tools import tool

_RULES = Path(__file__).parents[1] / "prometheus" / "alerts.yml"
_NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_GRPC_SERVICES = ("miner", "placer", "maps", "reader")


@dataclass(frozen=True)
class Shape:
    replicas: Mapping[str, int] = field(default_factory=dict)
    """For each service, where it is not one."""
    console_port: int | None = None
    milvus_uri: str | None = None
    """A Milvus server to use, in place of `milvus-lite server`."""
    prometheus: bool = True
    tls: tuple[Path, Path] | None = None
    """A certificate that signed itself, and its key. With them, gRPC speaks TLS and Kafka SASL over TLS."""
    env: Mapping[str, str] = field(default_factory=dict)
    """Further settings for every service."""


class Cluster:
    def __init__(self, folder: Path, shape: Shape) -> None:
        self.folder, self._shape = folder.resolve(), shape
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.admin_token = self._secret("admin-token")
        self.env = {
            "ARGRAFT_SERVICE_TOKEN_FILE": self._secret_file("service-token"),
            "ARGRAFT_ADMIN_TOKEN_FILE": self._secret_file("admin-token"),
            "ARGRAFT_SECRETS_KEY_FILE": self._secret_file("secrets-key"),
            "ARGRAFT_DATA_DIR": str(self.folder / "data"),
        }
        self.servers = {"kafka": self._kafka(), "postgres": self._postgres()}
        if shape.milvus_uri is None:
            self.servers["milvus"] = self._milvus()
        self.env["ARGRAFT_MILVUS_URI"] = shape.milvus_uri or self._milvus_lite_uri

        ports = {name: [free_port() for _ in range(shape.replicas.get(name, 1))] for name in PORTS}
        ports["console"][0] = shape.console_port or ports["console"][0]
        self.url = f"http://{LOOPBACK}:{ports['console'][0]}"
        self.addresses = {name: [f"{LOOPBACK}:{port}" for port in ports[name]] for name in _GRPC_SERVICES}
        self.env |= {f"ARGRAFT_{name.upper()}_ADDRESS": ",".join(own) for name, own in self.addresses.items()}
        if shape.tls:
            certificate, key = map(str, shape.tls)
            self.env |= {
                "ARGRAFT_TLS_CERT": certificate,
                "ARGRAFT_TLS_KEY": key,
                "ARGRAFT_TLS_CA": certificate,
            }
        self.env |= shape.env
        self.metrics_ports = {name: [free_port() for _ in own] for name, own in ports.items()}
        self.services = {
            name: [self._service(name, replica, port) for replica, port in enumerate(own)]
            for name, own in ports.items()
        }
        if shape.prometheus:
            self.servers["prometheus"] = self._prometheus()

    @contextmanager
    def running(self) -> Iterator[None]:
        services = [process for replicas in self.services.values() for process in replicas]
        try:
            for tier in (list(self.servers.values()), services):
                for process in tier:
                    process.start()
                for process in tier:
                    process.wait_until_ready()
            yield
        finally:
            # Callers first, so that what they drain still finds the rest.
            callers = [*self.services["console"], *self.services["connectors"], *self.services["stream"]]
            for tier in (callers, services, list(self.servers.values())):
                for process in tier:
                    process.ask_to_stop()
                for process in tier:
                    process.wait_until_stopped()

    @property
    def processes(self) -> list[Process]:
        return [*self.servers.values(), *(process for own in self.services.values() for process in own)]

    @property
    def service_settings(self) -> ServiceSettings:
        authority = self._shape.tls[0] if self._shape.tls else None
        return ServiceSettings(service_token=self._secret("service-token"), tls_ca=authority)

    def connect(self, name: str) -> Connection:
        return Connection(",".join(self.addresses[name]), self.service_settings)

    def rest_client(self) -> httpx2.Client:
        headers = {"Authorization": f"Bearer {self.admin_token}"}
        # The console speaks plain HTTP, and loading the system's authorities is slow.
        return httpx2.Client(
            base_url=f"{self.url}/api/v1",
            headers=headers,
            timeout=120,
            trust_env=False,
            verify=_NO_AUTHORITIES,
        )

    def wipe_index(self) -> None:
        self.servers["milvus"].kill()
        shutil.rmtree(self.folder / "milvus")

    def _secret_file(self, name: str, content: str | None = None) -> str:
        path = self.folder / name
        if content or not path.exists():
            path.touch(mode=0o600)
            path.write_text(content or secrets.token_hex(24))
        return str(path)

    def _secret(self, name: str) -> str:
        return Path(self._secret_file(name)).read_text()

    def _kafka(self) -> Process:
        port, secure = free_port(), None
        self.kafka_address = self.env["ARGRAFT_KAFKA_BROKERS"] = f"{LOOPBACK}:{port}"
        if tls := self._shape.tls:
            keystore = self._secret_file("kafka-keystore.pem", tls[1].read_text() + tls[0].read_text())
            secure = SecureListener(free_port(), Path(keystore), "argraft", self._secret("kafka-password"))
            self.env |= {
                "ARGRAFT_KAFKA_BROKERS": f"{LOOPBACK}:{secure.port}",
                "ARGRAFT_KAFKA_TLS_CA": str(tls[0]),
                "ARGRAFT_KAFKA_USER": secure.user,
                "ARGRAFT_KAFKA_PASSWORD_FILE": self._secret_file("kafka-password"),
            }
        return kafka_server(self.folder, port, secure)

    def _postgres(self) -> Process:
        port, password = free_port(), self._secret("postgres-password")
        self.database_url = postgres_url(port, password)
        self.env["ARGRAFT_DATABASE_URL_FILE"] = self._secret_file("database-url", self.database_url)
        return postgres_server(self.folder, port, password)

    def _milvus(self) -> Process:
        port = free_port()
        self._milvus_lite_uri = f"http://{LOOPBACK}:{port}"
        program = Path(sys.executable).with_name("milvus-lite")
        options = ["--host", LOOPBACK, "--port", str(port), "--data-dir", str(self.folder / "milvus")]
        # Lite searches unflushed rows slowly, and after each search BLAS's threads would spin.
        env = {"MILVUS_LITE_MEMTABLE_MEMORY_LIMIT_BYTES": str(2**20), "OPENBLAS_NUM_THREADS": "1"}
        return Process("milvus", [program, "server", *options], self.folder, lambda: is_listening(port), env)

    def _service(self, name: str, replica: int, port: int) -> Process:
        metrics_port = self.metrics_ports[name][replica]
        options = ["--port", str(port), "--metrics-port", str(metrics_port)]

        def is_serving() -> bool:
            if not is_listening(port):
                return False
            with closing(Connection(f"{LOOPBACK}:{port}", self.service_settings)) as connection:
                return connection.is_serving()

        def is_ready() -> bool:
            if name in _GRPC_SERVICES:
                return is_serving()
            return is_listening(port if name == "console" else metrics_port)

        command = [sys.executable, "-m", "argraft_cli", "serve", name, *options]
        return Process(f"{name}-{replica + 1}", command, self.folder, is_ready, self.env)

    def _prometheus(self) -> Process:
        port = free_port()
        self.prometheus_url = f"http://{LOOPBACK}:{port}"
        jobs = [
            {"job_name": f"argraft-{name}", "static_configs": [{"targets": [f"{LOOPBACK}:{p}" for p in own]}]}
            for name, own in self.metrics_ports.items()
        ]
        config = self.folder / "prometheus.json"
        every = {"scrape_interval": "5s", "evaluation_interval": "5s"}
        config.write_text(json.dumps({"global": every, "rule_files": [str(_RULES)], "scrape_configs": jobs}))
        command = [
            tool("prometheus"),
            f"--config.file={config}",
            f"--storage.tsdb.path={self.folder / 'prometheus'}",
            f"--web.listen-address={LOOPBACK}:{port}",
        ]
        return Process("prometheus", command, self.folder, lambda: is_listening(port))
