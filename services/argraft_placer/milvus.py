"""The connection to Milvus, a server's or Lite's."""

import logging
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import TypeVar

import grpc
from pymilvus import MilvusClient, MilvusException

from argraft_core.errors import Outage
from argraft_placer.lite import serve_lite
from argraft_placer.metrics import INDEX_REBUILDS
from argraft_placer.settings import PlacerSettings

T = TypeVar("T")

TIMEOUT_SECONDS = 30
FAULTS = (MilvusException, grpc.RpcError)
_CONNECT_SECONDS = 5
# A server's default reads lag its writes by up to 5 seconds.
_SERVER_LAG_SECONDS = 30
# A server that has just started answers, but fails some calls for a while.
_PATIENCE_SECONDS = 60

log = logging.getLogger(__name__)


class Milvus:
    """Connects at first use, so that a placer may start before its Milvus."""

    def __init__(self, uri: str, token: str, prefix: str, empty_lite: Callable[[], None] | None) -> None:
        self.prefix = prefix
        self.is_lite = empty_lite is not None
        self.lag_seconds = 0 if self.is_lite else _SERVER_LAG_SECONDS
        self.drops = 0
        """How often this process has thrown rows away wholesale."""
        self._empty_lite = empty_lite
        self._failing_since: dict[tuple[str, str], float] = {}
        self._mending = threading.Lock()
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

    def mending(self, collection: str, task: str, work: Callable[[], T]) -> T:
        """If Milvus answers but this task keeps failing, throw the collection away and do it again."""
        drops = self.drops
        try:
            result = work()
        except Outage as fault:
            with self._mending:
                if drops == self.drops:
                    self._drop_damaged(collection, task, fault)
            result = work()
        self._failing_since.pop((collection, task), None)
        return result

    def _drop_damaged(self, collection: str, task: str, fault: Outage) -> None:
        key = collection, task
        # Lite has no outages of its own, but it may time out on a busy machine.
        is_sure = (
            self.is_lite and not isinstance(fault.__cause__, grpc.RpcError) and key not in self._failing_since
        )
        if not is_sure:
            since = self._failing_since.pop(key, monotonic())
            # A server that is down raises here, which starts the time anew.
            with self.session() as client:
                client.get_server_version(timeout=_CONNECT_SECONDS)
            if monotonic() - since < _PATIENCE_SECONDS:
                self._failing_since[key] = since
                raise fault
        if self.is_lite:
            self.drop_collections()
        else:
            self._drop(collection)
        self._failing_since[key] = monotonic()
        INDEX_REBUILDS.inc()
        log.warning("The index is damaged, and is being rebuilt from the maps: %s", fault)

    def collection_names(self) -> list[str]:
        """Ours alone: one for each encoder that has served."""
        return self.mending("", "list", self._list_collections) if self.is_lite else self._list_collections()

    def _list_collections(self) -> list[str]:
        with self.session() as client:
            names = client.list_collections(timeout=_CONNECT_SECONDS)
        return [name for name in names if re.fullmatch(f"{self.prefix}_[0-9a-f]{{24}}", name)]

    def drop_collections(self) -> None:
        if self._empty_lite:
            self._empty_lite()
            self.drops += 1
        else:
            for name in self.collection_names():
                self._drop(name)

    def _drop(self, collection: str) -> None:
        with self.session() as client:
            client.drop_collection(collection, timeout=TIMEOUT_SECONDS)
        self.drops += 1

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
        uri, empty_lite = settings.milvus_uri, None
        if not uri:
            uri, empty_lite = stack.enter_context(serve_lite(lite_folder))
        token = settings.milvus_token.get_secret_value() if settings.milvus_token else ""
        milvus = Milvus(uri, token, settings.milvus_prefix, empty_lite)
        stack.callback(milvus.close)
        yield milvus
