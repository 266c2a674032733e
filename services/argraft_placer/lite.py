"""Milvus Lite, inside this process."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc

from argraft_core.errors import Conflict

_LONGEST_SOCKET_PATH = 100
_MESSAGE_BYTES = 256 * 2**20
# The client pings an idle connection every ten seconds, for which gRPC would hang up and print an error.
_ANY_PINGS = ("grpc.http2.max_ping_strikes", 0)


@contextmanager
def serve_lite(folder: Path) -> Iterator[str]:
    """Yield its URI. Lite asks for no credential, so it gets a socket that only this user can open."""
    # Rows that aren't flushed yet are searched ten times as slowly.
    os.environ.setdefault("MILVUS_LITE_MEMTABLE_MEMORY_LIMIT_BYTES", str(2**20))
    from milvus_lite.adapter.grpc.servicer import MilvusServicer
    from milvus_lite.db import MilvusLite
    from milvus_lite.exceptions import DataDirLockedError
    from pymilvus.grpc_gen.milvus_pb2 import AllocTimestampResponse
    from pymilvus.grpc_gen.milvus_pb2_grpc import add_MilvusServiceServicer_to_server

    with ExitStack() as stack:
        try:
            database = MilvusLite(str(folder))
        except DataDirLockedError:
            raise Conflict(
                f"another placer uses {folder}. Milvus Lite takes one: for more, set ARGRAFT_MILVUS_URI"
            ) from None
        stack.callback(database.close)
        private = stack.enter_context(TemporaryDirectory(prefix="argraft-"))
        if len(os.fsencode(private)) + len("/milvus") > _LONGEST_SOCKET_PATH:
            private = stack.enter_context(TemporaryDirectory(prefix="argraft-", dir="/tmp"))
        sizes = [(f"grpc.max_{way}_message_length", _MESSAGE_BYTES) for way in ("send", "receive")]
        threads = stack.enter_context(ThreadPoolExecutor(1, "milvus-lite"))
        server = grpc.server(threads, options=[*sizes, _ANY_PINGS])
        servicer = MilvusServicer(database)
        # The client asks for one and can do without, but Lite's refusal logs a traceback.
        servicer.AllocTimestamp = lambda request, context: AllocTimestampResponse()
        add_MilvusServiceServicer_to_server(servicer, server)
        uri = f"unix:{private}/milvus"
        server.add_insecure_port(uri)
        server.start()
        stack.callback(lambda: server.stop(grace=2).wait())
        yield uri
