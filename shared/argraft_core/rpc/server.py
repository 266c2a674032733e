"""Serves api protocols over gRPC, with a credential, standard health checks, reflection and metrics."""

import hmac
import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import perf_counter
from typing import Any

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection, reflection_pb2_grpc
from pydantic import ValidationError

from argraft_core.callers import caller_is_waiting
from argraft_core.errors import ArgraftError, BadInput, Overloaded, Unauthenticated
from argraft_core.logs import POST_IDS_HEADER, about_posts
from argraft_core.metrics import RPC_CALLS, RPC_SECONDS
from argraft_core.record import Record, explain
from argraft_core.rpc.credentials import authorization, server_tls
from argraft_core.rpc.methods import MESSAGE_SIZE_OPTIONS, Method, methods_of
from argraft_core.rpc.status import LONGEST_DETAILS, WRONG_SERVICE_TOKEN, code_of, trailer_of
from argraft_core.rpc.wire import to_message, to_record
from argraft_core.settings import ServiceSettings

log = logging.getLogger(__name__)

_OPTIONS = [
    *MESSAGE_SIZE_OPTIONS,
    # gRPC shares a taken port by default, which would split calls between two servers in silence.
    ("grpc.so_reuseport", 0),
]
# A client looks for new replicas only when a connection ends. Calls in flight are not cut.
_REPLICA_OPTIONS = [*_OPTIONS, ("grpc.max_connection_age_ms", 300_000)]
_CALLS_IN_FLIGHT = 128
# A stream holds its thread for good, so streams have threads apart from the other calls'.
_STREAMS = 512


@contextmanager
def serving(
    services: Mapping[type, object], settings: ServiceSettings, port: int, replicated: bool = True
) -> Iterator[int]:
    """Serve each protocol with its implementation, yield the bound port, and drain on the way out."""
    server = grpc.server(
        ThreadPoolExecutor(_CALLS_IN_FLIGHT + _STREAMS, thread_name_prefix="grpc"),
        maximum_concurrent_rpcs=_CALLS_IN_FLIGHT + _STREAMS,
        options=_REPLICA_OPTIONS if replicated else _OPTIONS,
    )
    # Its default sends under a lock that the server's own loop takes as another watch ends: a deadlock.
    health_service = health.HealthServicer(experimental_non_blocking=False)
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    credential = authorization(settings)
    for api, implementation in services.items():
        methods = methods_of(api)
        handlers = {m.rpc_name: _handler(m, getattr(implementation, m.name), credential) for m in methods}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(methods[0].service, handlers)])
        health_service.set(methods[0].service, health_pb2.HealthCheckResponse.SERVING)
    names = [health.SERVICE_NAME, *(methods_of(api)[0].service for api in services)]
    reflector = _Reflection(names, credential)
    reflection_pb2_grpc.add_ServerReflectionServicer_to_server(reflector, server)  # type: ignore[no-untyped-call]
    bound_port = _bind(server, settings, port)
    server.start()
    try:
        yield bound_port
    finally:
        health_service.enter_graceful_shutdown()
        server.stop(settings.drain_seconds).wait()


class _Reflection(reflection.ReflectionServicer):
    def __init__(self, services: list[str], credential: str) -> None:
        super().__init__(services)
        self._credential = credential

    def ServerReflectionInfo(self, request_iterator: Any, context: Any) -> Any:
        if not _is_allowed(_headers(context), self._credential):
            context.abort(grpc.StatusCode.UNAUTHENTICATED, WRONG_SERVICE_TOKEN)
        return super().ServerReflectionInfo(request_iterator, context)


def _headers(context: grpc.ServicerContext) -> dict[str, str]:
    return {key: value for key, value in context.invocation_metadata() if isinstance(value, str)}


def _is_allowed(headers: dict[str, str], credential: str) -> bool:
    return hmac.compare_digest(headers.get("authorization", "").encode(), credential.encode())


def _bind(server: grpc.Server, settings: ServiceSettings, port: int) -> int:
    address = f"[{settings.host}]:{port}" if ":" in settings.host else f"{settings.host}:{port}"
    tls = server_tls(settings)
    try:
        return server.add_secure_port(address, tls) if tls else server.add_insecure_port(address)
    except RuntimeError:
        raise BadInput(f"can't listen on {address}: is the port taken?") from None


def _handler(
    method: Method, call: Callable[[Record], Any], credential: str
) -> "grpc.RpcMethodHandler[Any, Any]":
    def answer(request: Message, context: grpc.ServicerContext) -> Message:
        with _answering(method, context, credential):
            return to_message(call(_read(request, method)), method.response_message)

    places = threading.Semaphore(_STREAMS)

    def stream(request: Message, context: grpc.ServicerContext) -> Iterator[Message]:
        with _answering(method, context, credential):
            if not places.acquire(blocking=False):
                raise Overloaded(f"this replica serves {_STREAMS} streams already")
            try:
                for record in call(_read(request, method)):
                    yield to_message(record, method.response_message)
            finally:
                places.release()

    decode, encode = method.request_message.FromString, method.response_message.SerializeToString
    if method.streams:
        return grpc.unary_stream_rpc_method_handler(stream, decode, encode)
    return grpc.unary_unary_rpc_method_handler(answer, decode, encode)


def _read(request: Message, method: Method) -> Record:
    try:
        return to_record(request, method.request)
    except ValidationError as error:
        raise BadInput(explain(error)) from None


@contextmanager
def _answering(method: Method, context: grpc.ServicerContext, credential: str) -> Iterator[None]:
    headers = _headers(context)
    caller_is_waiting.set(context.is_active)
    started, code = perf_counter(), grpc.StatusCode.OK
    with about_posts(headers.get(POST_IDS_HEADER, "").split(","), quoted=True):
        try:
            if not _is_allowed(headers, credential):
                raise Unauthenticated(WRONG_SERVICE_TOKEN)
            yield
            log.debug("answered %s", method.rpc_name)
        except ArgraftError as error:
            code = code_of(error)
            context.set_trailing_metadata(trailer_of(error))
            context.abort(code, str(error)[:LONGEST_DETAILS])
        except Exception as error:
            code = code_of(error)
            log.exception("%s failed", method.rpc_name)
            context.abort(
                code, f"{method.rpc_name} failed with {type(error).__name__}; see the service's log"
            )
        finally:
            RPC_CALLS.labels(method.service, method.rpc_name, code.name).inc()
            RPC_SECONDS.labels(method.service, method.rpc_name).observe(perf_counter() - started)
