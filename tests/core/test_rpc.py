import pkgutil
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib import import_module
from types import SimpleNamespace
from typing import get_args

import grpc
import pytest
from pydantic.alias_generators import to_snake

import argraft_core.api
from argraft.v1 import intake_pb2, miner_pb2, miner_pb2_grpc
from argraft_core import errors
from argraft_core.api.intake import Posts
from argraft_core.api.miner import Document, MinedDocument, Miner, MineRequest, MineResponse
from argraft_core.posts import Post
from argraft_core.record import Record
from argraft_core.rpc.client import Connection
from argraft_core.rpc.methods import methods_of
from argraft_core.rpc.server import serving
from argraft_core.rpc.wire import to_message, to_record
from argraft_core.settings import ServiceSettings

SETTINGS = ServiceSettings(service_token="secret", drain_seconds=0)
REQUEST = MineRequest(documents=[Document(text="Buses are slow.", topic="Cars", sensitivity=0)])
APIS = [
    value
    for module in pkgutil.iter_modules(argraft_core.api.__path__)
    for value in vars(import_module(f"argraft_core.api.{module.name}")).values()
    if getattr(value, "_is_protocol", False) and value.__module__ == f"argraft_core.api.{module.name}"
]


@contextmanager
def miner_address(mine):
    with serving({Miner: SimpleNamespace(mine=mine)}, SETTINGS, 0) as port:
        yield f"127.0.0.1:{port}"


def echo(request):
    return MineResponse(documents=[MinedDocument(skipped=str(d.sensitivity)) for d in request.documents])


def records_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return [annotation]
    return [record for part in get_args(annotation) for record in records_in(part)]


def assert_same_fields(record, message):
    assert set(record.model_fields) == set(message.fields_by_name), message.full_name
    for name, field in record.model_fields.items():
        for inner in records_in(field.annotation):
            nested = message.fields_by_name[name].message_type
            if nested.GetOptions().map_entry:
                nested = nested.fields_by_name["value"].message_type
            assert_same_fields(inner, nested)


@pytest.mark.parametrize("api", APIS, ids=lambda api: api.__name__)
def test_an_api_and_its_proto_have_the_same_calls_and_fields(api):
    methods = methods_of(api)
    assert {to_snake(method.rpc_name) for method in methods} == {
        n for n in vars(api) if not n.startswith("_")
    }
    for method in methods:
        assert_same_fields(method.request_record, method.request_message.DESCRIPTOR)
        assert_same_fields(method.response_record, method.response_message.DESCRIPTOR)


def test_a_record_crosses_the_wire_unchanged():
    posts = Posts(
        posts=[
            Post(id="1", map_id="m", text="é 🚲", created_at=datetime(2026, 1, 5, 10, 0, 0, 7, tzinfo=UTC)),
            Post(id="2", map_id="m", text=""),
        ]
    )
    assert to_record(to_message(posts, intake_pb2.Posts), Posts).model_dump() == posts.model_dump()


def test_a_generated_stub_gets_the_defaults_and_needs_the_token():
    request = miner_pb2.MineRequest(documents=[miner_pb2.Document(text="a", topic="b")])
    with miner_address(echo) as address, grpc.insecure_channel(address) as channel:
        stub = miner_pb2_grpc.MinerStub(channel)
        assert stub.Mine(request, metadata=[("authorization", "Bearer secret")]).documents[0].skipped == "0.5"
        with pytest.raises(grpc.RpcError) as refusal:
            stub.Mine(request)
    assert refusal.value.code() == grpc.StatusCode.UNAUTHENTICATED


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
