"""Calls a remote service as if it were its api protocol."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from argraft_core.errors import BadInput
from argraft_core.logs import post_ids_metadata
from argraft_core.record import Record
from argraft_core.rpc.credentials import authorization, client_tls
from argraft_core.rpc.methods import MESSAGE_SIZE_OPTIONS, Method, methods_of
from argraft_core.rpc.status import error_of
from argraft_core.rpc.wire import to_message, to_record
from argraft_core.settings import ServiceSettings

Api = TypeVar("Api")

_PATIENT_SECONDS = 280
_OPTIONS = [
    *MESSAGE_SIZE_OPTIONS,
    # Spread calls over the replicas, and pass over those that are draining.
    (
        "grpc.service_config",
        json.dumps({"loadBalancingConfig": [{"round_robin": {}}], "healthCheckConfig": {"serviceName": ""}}),
    ),
    # gRPC's own ceiling is two minutes, which would outlast most restarts.
    ("grpc.max_reconnect_backoff_ms", 2000),
    ("grpc.enable_http_proxy", 0),
]


class Connection:
    """One channel to a service's replicas. Calls carry the token and a deadline; the caller retries."""

    def __init__(self, address: str, settings: ServiceSettings) -> None:
        target, options = address, list(_OPTIONS)
        if "," in address:
            replicas = [_numeric(replica.strip()) for replica in address.split(",")]
            target = f"ipv4:{','.join(replicas)}"
            # Replicas share a certificate, which names the first.
            options.append(("grpc.default_authority", replicas[0]))
        if tls := client_tls(settings):
            self._channel = grpc.secure_channel(target, tls, options)
        else:
            self._channel = grpc.insecure_channel(target, options)
        self._authorization = ("authorization", authorization(settings))
        self._deadline = settings.deadline_seconds

    def client(self, api: Callable[..., Api], patient: bool = False) -> Api:
        """An object with the methods of the protocol `api`, which raise Argraft's own errors.

        A `patient` one is for calls that may wait for a model's first download.
        """
        deadline = max(self._deadline, _PATIENT_SECONDS) if patient else self._deadline
        calls = {method.name: self._bind(method, deadline) for method in methods_of(cast(type, api))}
        return cast(Api, SimpleNamespace(**calls))

    def is_serving(self, timeout: float = 2) -> bool:
        health: Any = health_pb2_grpc.HealthStub(self._channel)  # Its type stubs lack the methods.
        try:
            answer = health.Check(health_pb2.HealthCheckRequest(), timeout=timeout, wait_for_ready=True)
        except grpc.RpcError:
            return False
        return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)

    def close(self) -> None:
        self._channel.close()

    def _bind(self, method: Method, deadline: float) -> Callable[[Record], Any]:
        open_call: Any = self._channel.unary_stream if method.streams else self._channel.unary_unary
        call = open_call(
            f"/{method.service}/{method.rpc_name}",
            method.request_message.SerializeToString,
            method.response_message.FromString,
        )

        def ask(request: Record) -> Record:
            metadata = [self._authorization, *post_ids_metadata()]
            with _translating(method):
                answer = call(
                    to_message(request, method.request_message), timeout=deadline, metadata=metadata
                )
            return to_record(answer, method.response)

        def follow(request: Record) -> Iterator[Record]:
            answers = call(to_message(request, method.request_message), metadata=[self._authorization])
            try:
                with _translating(method):
                    for answer in answers:
                        yield to_record(answer, method.response)
            finally:
                answers.cancel()

        return follow if method.streams else ask


def _numeric(replica: str) -> str:
    """gRPC looks up no name in a list, and would fail every call as if the service were down."""
    try:
        IPv4Address(replica.partition(":")[0])
    except ValueError:
        raise BadInput(
            f"{replica!r} is not an IPv4 address, as each of several must be: for a name, use dns:///name:port"
        ) from None
    return replica


@contextmanager
def _translating(method: Method) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        trailer = {each.key: each.value for each in error.trailing_metadata() or ()}
        raise error_of(error.code(), error.details() or error.code().name, method.service, trailer) from None
