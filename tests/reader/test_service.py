"""The reader's service over real gRPC. A set reader stands in, except where the small model is named."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from argraft_core.api.reader import Reader, ReadRequest
from argraft_core.errors import BadInput, Outage, Overloaded, PastLimit
from argraft_core.limits import Limits
from argraft_core.readers import ReaderSettings, RemoteReader
from argraft_core.readings import Question, Reading
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings
from argraft_models.careful import load_careful_reader
from argraft_models.settings import ModelSettings
from argraft_reader import service
from deploy.local.processes import free_port
from support.embedded import eventually

SERVICES = ServiceSettings(service_token="for-tests", drain_seconds=0)
BUILT_IN = ReaderSettings(reader="built-in", reader_waiting_pairs=32)


class SetReader:
    version = "set"

    def __init__(self, before=lambda: None):
        self.before = before

    def read(self, questions):
        self.before()
        return [Reading(id=each.id) for each in questions]


def asked(count):
    return [Question(id=str(number), text="Shops would close.", topic="Ban cars.") for number in range(count)]


def is_ready(reader):
    try:
        return reader.version
    except Outage:
        return False


@pytest.fixture
def serve():
    """A replica for each way of loading, and their client."""
    with ExitStack() as stack:

        def start(*loads, settings=BUILT_IN, ready=True):
            addresses = []
            for load in loads:
                replica = stack.enter_context(closing(service.ReaderService(settings, Limits(), load)))
                addresses.append(f"127.0.0.1:{stack.enter_context(serving({Reader: replica}, SERVICES, 0))}")
                if ready:
                    eventually(lambda: is_ready(RemoteReader(replica, settings)))  # noqa: B023
            return stack.enter_context(closing(Connection(",".join(addresses), SERVICES))).client(Reader)

        yield start


def test_it_reads_as_the_small_model_does_in_a_process(serve):
    questions = [each.model_copy(update={"statements": ["Trade would fall."]}) for each in asked(2)]
    local = load_careful_reader(ModelSettings())
    remote = RemoteReader(serve(lambda: local), BUILT_IN)
    assert (remote.read(questions), remote.version) == (local.read(questions), local.version)


def test_it_says_why_it_cannot_read_and_mends_itself(serve, monkeypatch):
    monkeypatch.setattr(service, "_FIRST_RETRY_SECONDS", 0.01)
    tried, mended = threading.Event(), threading.Event()

    def load():
        tried.wait()
        if not mended.is_set():
            raise BadInput("The folder is empty.")
        return SetReader()

    def cause():
        with pytest.raises(Outage) as raised:
            reader.read(asked(1))
        return str(raised.value)

    reader = RemoteReader(serve(load, ready=False), BUILT_IN)
    assert cause().startswith("the reader's model is loading")
    tried.set()
    eventually(lambda: cause() == "the reader's model is missing. The folder is empty.")
    mended.set()
    assert eventually(lambda: is_ready(reader)) == "set"

    reader = RemoteReader(serve(load, settings=ReaderSettings(reader="off"), ready=False), BUILT_IN)
    assert cause() == "the second reading is off (ARGRAFT_READER)"
    with closing(Connection(f"127.0.0.1:{free_port()}", SERVICES)) as nowhere:
        reader = RemoteReader(nowhere.client(Reader), BUILT_IN)
        assert cause() == "the reader's service doesn't answer"


def test_the_smallest_turn_keeps_every_replica_busy_at_once(serve):
    met, lock, busy = threading.Event(), threading.Lock(), set()

    def meet(replica):
        with lock:
            busy.add(replica)
            if len(busy) == 2:
                met.set()
        assert met.wait(60)

    client = serve(lambda: SetReader(lambda: meet(1)), lambda: SetReader(lambda: meet(2)))
    # A channel uses a replica only once it has connected to it.
    met.set()
    eventually(lambda: client.read(ReadRequest(questions=asked(1))) and len(busy) == 2)
    met.clear()
    busy.clear()
    assert [each.id for each in RemoteReader(client, BUILT_IN).read(asked(8))] == list(map(str, range(8)))


def test_it_refuses_overload_and_bad_questions_and_gives_way_to_other_work(serve):
    reading, done, priorities = threading.Event(), threading.Event(), []

    def hold():
        priorities.append(os.nice(0))
        reading.set()
        done.wait(60)

    client, own_priority = serve(lambda: SetReader(hold)), os.nice(0)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(client.read, ReadRequest(questions=asked(30)))
        reading.wait(60)
        with pytest.raises(Overloaded):
            client.read(ReadRequest(questions=asked(3)))
        done.set()
        assert len(first.result().readings) == 30
    assert sys.platform != "linux" or (priorities[0], os.nice(0)) == (19, own_priority)
    with pytest.raises(PastLimit, match="ARGRAFT_READER_WAITING_PAIRS"):
        client.read(ReadRequest(questions=asked(33)))
    with pytest.raises(BadInput, match="`text` is empty"):
        client.read(ReadRequest(questions=[Question(id="a", text=" ")]))
