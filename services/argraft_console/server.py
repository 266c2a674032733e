"""Serves the console over HTTP."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI

from argraft_core.errors import BadInput
from argraft_core.settings import ServiceSettings

# Longer than clients and proxies keep an idle connection, or one could be reset just as it is used again.
_IDLE_SECONDS = 120


@contextmanager
def serving_console(app: FastAPI, settings: ServiceSettings, port: int) -> Iterator[int]:
    """Serve from a thread, yield the bound port, and on the way out end the event streams and drain."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=round(settings.drain_seconds),
    )
    server = uvicorn.Server(config)
    with _listen(settings.host, port) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), name="console")
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            app.state.live.stop()
            server.should_exit = True
            thread.join()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise BadInput(f"can't listen on {host}:{port}: {error.strerror}") from None
    # Connections inherit this. Without it, each answer's body waits 40 ms for its headers' acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
