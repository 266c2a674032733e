"""The connection to Milvus, a server's or Lite's."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import grpc
from pymilvus import MilvusClient, MilvusException

from argraft_core.errors import Outage
from argraft_placer.lite import serve_lite
from argraft_placer.settings import PlacerSettings

TIMEOUT_SECONDS = 30
FAULTS = (MilvusException, grpc.RpcError)
_CONNECT_SECONDS = 5
# A server's default reads lag its writes by up to 5 seconds.
_SERVER_LAG_SECONDS = 30


class Milvus:
    """Connects at first use, so that a placer may start before its Milvus."""

    def __init__(self, uri: str, token: str, prefix: str, is_lite: bool) -> None:
        self.prefix = prefix
        self.is_lite = is_lite
        self.lag_seconds = 0 if is_lite else _SERVER_LAG_SECONDS
        self._uri, self._token = uri, token
        self._client: MilvusClient | None = None
        self._connecting = threading.Lock()

    @contextmanager
    def session(self) -> Iterator[MilvusClient]:
        """Any fault of Milvus's leaves as an Outage."""
        try:
            with self._connecting:
                if self._client is None:
                    self._client = MilvusClient(self._uri, token=self._token, timeout=_CONNECT_SECONDS)
            yield self._client
        except FAULTS as error:
            cause = re.sub(r"//[^/\s]*@", "//", getattr(error, "message", type(error).__name__))
            remedy = "" if self.is_lite else ". Check ARGRAFT_MILVUS_URI and ARGRAFT_MILVUS_TOKEN"
            raise Outage(f"Milvus is out of service: {cause}{remedy}") from error

    def collection_names(self) -> list[str]:
        """Ours alone: one for each encoder that has served."""
        with self.session() as client:
            names = client.list_collections(timeout=_CONNECT_SECONDS)
        return [name for name in names if re.fullmatch(f"{self.prefix}_[0-9a-f]{{24}}", name)]

    def drop_collections(self) -> None:
        for name in self.collection_names():
            with self.session() as client:
                client.drop_collection(name, timeout=TIMEOUT_SECONDS)

    def close(self) -> None:
        if self._client is not None:
            with suppress(*FAULTS):
                self._client.close()


def describe_server(settings: PlacerSettings) -> str:
    """For a check-up. Raises Outage if the server that the settings name doesn't answer."""
    if not settings.milvus_uri:
        return "Milvus Lite, inside the placer"
    with open_milvus(settings, Path()) as milvus, milvus.session() as client:
        collections = len(milvus.collection_names())
        return f"Milvus {client.get_server_version(timeout=_CONNECT_SECONDS)}, collections: {collections}"


@contextmanager
def open_milvus(settings: PlacerSettings, lite_folder: Path) -> Iterator[Milvus]:
    # The client logs a traceback for each fault that we go on to mend or explain.
    logging.getLogger("pymilvus").setLevel(logging.CRITICAL)
    with ExitStack() as stack:
        uri = settings.milvus_uri or stack.enter_context(serve_lite(lite_folder))
        token = settings.milvus_token.get_secret_value() if settings.milvus_token else ""
        milvus = Milvus(uri, token, settings.milvus_prefix, is_lite=not settings.milvus_uri)
        stack.callback(milvus.close)
        yield milvus
