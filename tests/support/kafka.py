"""A real Kafka broker on loopback, and a certificate for tests of TLS."""

import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from deploy.local.kafka import kafka_server
from deploy.local.processes import LOOPBACK, free_port


def make_certificate(folder):
    """For 127.0.0.1, signed by itself. Returns its path and its key's."""
    folder.mkdir(parents=True, exist_ok=True)
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", "/CN=argraft-tests"]
    names = ["-addext", f"subjectAltName=IP:{LOOPBACK}"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run(["openssl", "req", *options, *names, *files], check=True, capture_output=True)
    return certificate, key


@contextmanager
def kafka(folder):
    port = free_port()
    process = kafka_server(folder, port)
    process.start()
    try:
        process.wait_until_ready()
        yield SimpleNamespace(address=f"{LOOPBACK}:{port}")
    finally:
        process.kill()
