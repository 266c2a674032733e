"""How services prove themselves to each other: a shared token, and TLS."""

from pathlib import Path

import grpc

from argraft_core.errors import BadInput
from argraft_core.settings import ServiceSettings


def authorization(settings: ServiceSettings) -> str:
    if settings.service_token is None:
        raise BadInput("set ARGRAFT_SERVICE_TOKEN to the same secret for every service")
    return f"Bearer {settings.service_token.get_secret_value()}"


def server_tls(settings: ServiceSettings) -> grpc.ServerCredentials | None:
    if settings.tls_cert is None and settings.tls_key is None:
        return None
    if settings.tls_cert is None or settings.tls_key is None:
        raise BadInput("TLS needs both ARGRAFT_TLS_CERT and ARGRAFT_TLS_KEY")
    return grpc.ssl_server_credentials([(_read(settings.tls_key), _read(settings.tls_cert))])


def client_tls(settings: ServiceSettings) -> grpc.ChannelCredentials | None:
    return grpc.ssl_channel_credentials(_read(settings.tls_ca)) if settings.tls_ca else None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"can't read the TLS file {path}: {error.strerror}") from None
