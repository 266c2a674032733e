"""Milvus Lite, inside this process."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

import grpc

from argraft_core.errors import Conflict, Outage

_LONGEST_SOCKET_PATH = 100
_MESSAGE_BYTES = 256 * 2**20
_LEAST_ROOM_BYTES = 4 * 2**20
# The client pings an idle connection every ten seconds, for which gRPC would hang up and print an error.
_ANY_PINGS = ("grpc.http2.max_ping_strikes", 0)


class _Folder:
    """Stands in for Lite's database, so that it can be replaced under a running server."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.open(), name)

    def open(self) -> Any:
        from milvus_lite.db import MilvusLite
        from milvus_lite.exceptions import DataDirLockedError

        try:
            self._database = self._database or MilvusLite(str(self._path))
        except DataDirLockedError:
            raise Conflict(
                f"another placer uses {self._path}. Milvus Lite takes one: for more, set ARGRAFT_MILVUS_URI"
            ) from None
        return self._database

    def close(self) -> None:
        database, self._database = self._database, None
        if database:
            database.close()

    def empty(self) -> None:
        """On a full disk nothing is thrown away, as it may be sound, and could not be written again."""
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            with TemporaryFile(dir=self._path) as probe:
                probe.write(bytes(_LEAST_ROOM_BYTES))
            self.close()
            # Not the folder itself, which may be a link or a volume.
            for entry in self._path.iterdir():
                if entry.is_dir() and not entry.is_symlink():
                    shutil.rmtree(entry)
                else:
                    entry.unlink()
            self.open()
        except OSError as error:
            raise Outage(f"the index in {self._path} can't be written: {error.strerror}") from None


@contextmanager
def serve_lite(path: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    """Yield its URI, and a function that empties it.

    Lite asks for no credential, so it gets a socket that only this user can open.
    """
    # Rows that aren't flushed yet are searched ten times as slowly.
    os.environ.setdefault("MILVUS_LITE_MEMTABLE_MEMORY_LIMIT_BYTES", str(2**20))
    from milvus_lite.adapter.grpc.servicer import MilvusServicer
    from pymilvus.grpc_gen.milvus_pb2 import AllocTimestampResponse
    from pymilvus.grpc_gen.milvus_pb2_grpc import add_MilvusServiceServicer_to_server

    # It logs a traceback for each try of a call whose fault we go on to mend or explain.
    logging.getLogger(MilvusServicer.__module__).setLevel(logging.CRITICAL)
    with ExitStack() as stack:
        folder = _Folder(path)
        stack.callback(folder.close)
        # The first call meets the fault again, and mends it.
        with suppress(OSError):
            folder.open()
        private = stack.enter_context(TemporaryDirectory(prefix="argraft-"))
        if len(os.fsencode(private)) + len("/milvus") > _LONGEST_SOCKET_PATH:
            private = stack.enter_context(TemporaryDirectory(prefix="argraft-", dir="/tmp"))
        sizes = [(f"grpc.max_{way}_message_length", _MESSAGE_BYTES) for way in ("send", "receive")]
        threads = stack.enter_context(ThreadPoolExecutor(1, "milvus-lite"))
        server = grpc.server(threads, options=[*sizes, _ANY_PINGS])
        servicer = MilvusServicer(folder)
        # The client asks for one and can do without, but Lite's refusal logs a traceback.
        servicer.AllocTimestamp = lambda request, context: AllocTimestampResponse()
        add_MilvusServiceServicer_to_server(servicer, server)
        uri = f"unix:{private}/milvus"
        server.add_insecure_port(uri)
        server.start()
        stack.callback(lambda: server.stop(grace=2).wait())
        # On the server's only thread, so that no call is halfway.
        yield uri, lambda: threads.submit(folder.empty).result()
