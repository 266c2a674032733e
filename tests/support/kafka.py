"""A real Kafka broker on loopback."""

import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from deploy.local.kafka import SecureListener, kafka_server
from deploy.local.processes import LOOPBACK, Process, free_port


@dataclass
class Certificate:
    """Signed by itself, for 127.0.0.1."""

    certificate: Path
    key: Path


@dataclass
class Broker:
    process: Process
    address: str
    secure: SecureListener
    authority: Path


def make_certificate(folder):
    folder.mkdir(parents=True, exist_ok=True)
    made = Certificate(folder / "certificate.pem", folder / "key.pem")
    options = (
        "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        ["openssl", *options.split(), "-keyout", made.key, "-out", made.certificate],
        check=True,
        capture_output=True,
    )
    return made


@contextmanager
def kafka(folder):
    made = make_certificate(folder / "tls")
    keystore = folder / "tls" / "keystore.pem"
    keystore.write_text(made.key.read_text() + made.certificate.read_text())
    port, secure = free_port(), SecureListener(free_port(), keystore, "argraft", "kafka-password-for-tests")
    process = kafka_server(folder, port, secure)
    process.start()
    try:
        process.wait_until_ready()
        yield Broker(process, f"{LOOPBACK}:{port}", secure, made.certificate)
    finally:
        process.kill()
