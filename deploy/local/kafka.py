"""Real Apache Kafka 4 on loopback, from Maven's jars.

python -m deploy.local.kafka --port 9092 --data .cache/kafka
"""

import hashlib
import os
import signal
import socket
import struct
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
from cryptography import x509
from cryptography.hazmat.primitives.serialization import NoEncryption, pkcs12

from argraft_cli.signals import stop_on_signals
from deploy.local.processes import LOOPBACK, Process, StartError, cache_dir, free_port, is_free, run_step
from deploy.local.tools import path_with, tool

_POM = Path(__file__).with_name("kafka-pom.xml")
_LEAN_JVM = ["-Xmx384m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
_COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
_CLUSTER_ID = "YXJncmFmdC1sb2NhbC0wMQ"


@dataclass(frozen=True)
class SecureListener:
    """A second listener, for SASL over TLS."""

    port: int
    key_and_certificate: Path
    """One PEM file."""
    user: str
    password: str


def fetch_jars() -> Path:
    cache = cache_dir()
    jars = cache / f"kafka-{hashlib.sha256(_POM.read_bytes()).hexdigest()[:12]}"
    if not jars.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            copy = [_COPY_JARS, "-DincludeScope=runtime", f"-DoutputDirectory={scratch}/jars"]
            maven = [tool("mvn"), "--batch-mode", "--quiet", "--file", str(_POM), *copy]
            run_step(maven, "fetching Kafka's jars", env=_maven_environment(Path(scratch)))
            with suppress(OSError):  # another process was first
                Path(scratch, "jars").rename(jars)
    return jars


def _maven_environment(scratch: Path) -> dict[str, str]:
    """Java ignores SSL_CERT_FILE, by which pip, uv and curl trust a site's proxy."""
    env = os.environ | {"PATH": path_with("java")}
    if authorities := env.get("SSL_CERT_FILE"):
        certificates = x509.load_pem_x509_certificates(Path(authorities).read_bytes())
        trusted = [pkcs12.PKCS12Certificate(each, None) for each in certificates]
        (store := scratch / "trusted.p12").write_bytes(
            pkcs12.serialize_java_truststore(trusted, NoEncryption())
        )
        env["MAVEN_OPTS"] = f"-Djavax.net.ssl.trustStore={store} {env.get('MAVEN_OPTS', '')}"
    return env


def kafka_server(folder: Path, port: int, secure: SecureListener | None = None) -> Process:
    """One KRaft node that keeps its records in `folder`. It is not started yet."""
    if not is_free(port):
        raise StartError(f"port {port} is taken")
    home = folder.resolve() / "kafka"
    home.mkdir(parents=True, exist_ok=True)
    properties = home / "server.properties"
    properties.write_text("".join(f"{key}={value}\n" for key, value in _config(home, port, secure).items()))
    java = [tool("java"), *_LEAN_JVM, "-Dlog4j2.level=WARN", "-cp", f"{fetch_jars()}/*"]
    if not (home / "data" / "meta.properties").exists():
        scram = f"SCRAM-SHA-512=[name={secure.user},password={secure.password}]" if secure else None
        storage = ["kafka.tools.StorageTool", "format", "-t", _CLUSTER_ID, "-c", str(properties)]
        run_step([*java, *storage, *(["--add-scram", scram] if scram else [])], "formatting Kafka's folder")
    return Process("kafka", [*java, "kafka.Kafka", properties], folder, lambda: _answers(port))


def _config(home: Path, port: int, secure: SecureListener | None) -> dict[str, object]:
    controller = f"{LOOPBACK}:{free_port()}"
    listeners = f"PLAINTEXT://{LOOPBACK}:{port}" + (f",SASL_SSL://{LOOPBACK}:{secure.port}" if secure else "")
    config: dict[str, object] = {
        "process.roles": "broker,controller",
        "node.id": 1,
        "controller.quorum.voters": f"1@{controller}",
        "controller.listener.names": "CONTROLLER",
        "listeners": f"{listeners},CONTROLLER://{controller}",
        "advertised.listeners": listeners,
        "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT",
        "log.dirs": home / "data",
        "auto.create.topics.enable": "false",
        "group.initial.rebalance.delay.ms": 0,
        "offsets.topic.num.partitions": 1,
        "offsets.topic.replication.factor": 1,
        "transaction.state.log.num.partitions": 1,
        "transaction.state.log.replication.factor": 1,
        "transaction.state.log.min.isr": 1,
        "share.coordinator.state.topic.replication.factor": 1,
        "share.coordinator.state.topic.min.isr": 1,
        "log.cleaner.dedupe.buffer.size": 2**23,
        "num.network.threads": 1,
        "num.io.threads": 2,
    }
    if secure:
        config |= {
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": secure.key_and_certificate,
            "sasl.enabled.mechanisms": "SCRAM-SHA-512",
            "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config": (
                "org.apache.kafka.common.security.scram.ScramLoginModule required;"
            ),
        }
    return config


def _answers(port: int) -> bool:
    """The port opens before the broker serves, so ask it which calls it knows (ApiVersions, version 0)."""
    try:
        with socket.create_connection((LOOPBACK, port), timeout=2) as connection:
            connection.sendall(struct.pack(">ihhih", 10, 18, 0, 1, 0))
            return bool(connection.recv(4))
    except OSError:
        return False


@click.command(help="Run Apache Kafka on loopback until Ctrl-C.")
@click.option("--port", default=9092, show_default=True)
@click.option("--data", type=click.Path(path_type=Path), default=".cache/kafka", show_default=True)
def main(port: int, data: Path) -> None:
    stop = stop_on_signals(second=signal.SIG_IGN)
    try:
        server = kafka_server(data, port)
        server.start()
        try:
            server.wait_until_ready()
            click.echo(f"ARGRAFT_KAFKA_BROKERS={LOOPBACK}:{port}")
            while server.running and not stop.wait(1):
                pass
        finally:
            server.stop()
    except StartError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
