import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from argraft.v1 import intake_pb2, miner_pb2, miner_pb2_grpc
from argraft_core import errors
from argraft_core.api.intake import Posts
from argraft_core.api.miner import Document, MinedDocument, Miner, MineRequest, MineResponse
from argraft_core.posts import Post
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.rpc.wire import to_message, to_record
from argraft_core.settings import ServiceSettings
from deploy.local.tools import tool

SETTINGS = ServiceSettings(service_token="secret", drain_seconds=0)
REQUEST = MineRequest(documents=[Document(text="Buses are slow.", topic="Cars", sensitivity=0)])


@contextmanager
def miner_address(mine):
    with serving({Miner: SimpleNamespace(mine=mine)}, SETTINGS, 0) as port:
        yield f"127.0.0.1:{port}"


def echo(request):
    return MineResponse(documents=[MinedDocument(skipped=str(d.sensitivity)) for d in request.documents])


def test_a_record_crosses_the_wire_unchanged():
    posts = Posts(
        posts=[
            Post(id="1", map_id="m", text="é 🚲", created_at=datetime(2026, 1, 5, 10, 0, 0, 7, tzinfo=UTC)),
            Post(id="2", map_id="m", text=""),
        ]
    )
    assert to_record(to_message(posts, intake_pb2.Posts), Posts).model_dump() == posts.model_dump()


def test_an_errors_cause_and_remedy_cross_the_wire_apart():
    def refuse(request):
        raise errors.BadInput(errors.Advice("é is no text", "pass --encoding", "encoding"))

    with miner_address(refuse) as address, closing(Connection(address, SETTINGS)) as connection:
        with pytest.raises(errors.BadInput, match=r"^é is no text: pass --encoding$") as refusal:
            connection.client(Miner).mine(REQUEST)
    parts = {"cause": "é is no text", "remedy": "pass --encoding", "code": "encoding"}
    assert errors.Advice.of(refusal.value).parts() == parts


def test_a_server_answers_on_while_health_watches_begin_and_end():
    """Every client watches anew whenever its connection reaches its age."""

    def watch(address):
        with grpc.insecure_channel(address) as channel:
            for _ in range(40):
                answers = health_pb2_grpc.HealthStub(channel).Watch(
                    health_pb2.HealthCheckRequest(), timeout=10
                )
                assert next(answers).status == health_pb2.HealthCheckResponse.SERVING
                answers.cancel()

    with miner_address(echo) as address, ThreadPoolExecutor(8) as pool:
        list(pool.map(watch, [address] * 8))


def test_a_generated_stub_gets_the_defaults_and_needs_the_token():
    request = miner_pb2.MineRequest(documents=[miner_pb2.Document(text="a", topic="b")])
    with miner_address(echo) as address, grpc.insecure_channel(address) as channel:
        stub = miner_pb2_grpc.MinerStub(channel)
        assert stub.Mine(request, metadata=[("authorization", "Bearer secret")]).documents[0].skipped == "0.5"
        with pytest.raises(grpc.RpcError) as refusal:
            stub.Mine(request)
    assert refusal.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_grpcurl_finds_and_calls_a_service_only_with_the_token():
    request = REQUEST.model_dump_json(exclude_none=True)

    def grpcurl(*words, token="secret"):
        flags = ["-plaintext", "-H", f"authorization: Bearer {token}", "-d", request]
        return subprocess.run([tool("grpcurl"), *flags, address, *words], capture_output=True, text=True)

    with miner_address(echo) as address:
        assert grpcurl("list").stdout.split() == ["argraft.v1.Miner", "grpc.health.v1.Health"]
        assert "string topic = " in grpcurl("describe", "argraft.v1.Document").stdout
        answer = grpcurl("argraft.v1.Miner/Mine")
        assert answer.returncode == 0, answer.stderr
        assert json.loads(answer.stdout)["documents"][0]["skipped"] == "0.0"
        refused = grpcurl("list", token="no")
    assert refused.returncode and not refused.stdout and "Unauthenticated" in refused.stderr


def test_a_wrong_service_token_is_an_outage_but_health_needs_none():
    with (
        miner_address(echo) as address,
        closing(Connection(address, ServiceSettings(service_token="no"))) as link,
    ):
        assert link.is_serving(timeout=30)
        with pytest.raises(errors.Outage, match="ARGRAFT_SERVICE_TOKEN"):
            link.client(Miner).mine(REQUEST)


@pytest.mark.parametrize("kind", [errors.PastLimit, errors.NotFound, errors.Conflict, errors.Overloaded])
def test_an_error_keeps_its_kind_and_message(kind):
    def fail(request):
        raise kind("the cause")

    with miner_address(fail) as address, closing(Connection(address, SETTINGS)) as link:
        with pytest.raises(kind, match="the cause"):
            link.client(Miner).mine(REQUEST)


def test_a_call_past_its_deadline_is_an_outage():
    impatient = ServiceSettings(service_token="secret", deadline_seconds=0.05)
    with (
        miner_address(lambda request: time.sleep(1) or echo(request)) as address,
        closing(Connection(address, impatient)) as link,
    ):
        with pytest.raises(errors.Outage, match="Deadline"):
            link.client(Miner).mine(REQUEST)


def test_calls_spread_over_replicas():
    def replica(name):
        return miner_address(lambda request: MineResponse(documents=[], models={"replica": name}))

    with replica("a") as a, replica("b") as b, closing(Connection(f"{a},{b}", SETTINGS)) as link:
        seen = set()
        for _ in range(2000):
            seen.add(link.client(Miner).mine(REQUEST).models["replica"])
            if len(seen) == 2:
                break
    assert seen == {"a", "b"}


def test_a_name_among_several_addresses_is_refused_with_what_to_write():
    with pytest.raises(errors.BadInput, match=r"'localhost:2' is not an IPv4 address.*dns:///"):
        Connection("127.0.0.1:1, localhost:2", SETTINGS)


def test_a_taken_port_is_named():
    with miner_address(echo) as address, pytest.raises(errors.BadInput, match=address):
        with serving({}, SETTINGS, int(address.rpartition(":")[2])):
            pass
