"""One real cluster serves every test here: Kafka with SASL over TLS, gRPC over TLS, and replicas."""

import os
import subprocess
import sys
import uuid
from contextlib import ExitStack, closing

import pytest
from kafka import KafkaProducer

from argraft_cli.demo import MAP_FILE
from argraft_core.api.maps import ImportRequest, Maps
from argraft_formats.maps import read_map
from deploy.chaos.run import SETTINGS, wait_for_backlog
from deploy.local.cluster import Cluster, Shape
from deploy.local.postgres import remove_postgres_data
from support.kafka import make_certificate

OWN_SETTINGS = {
    "ARGRAFT_KAFKA_POSTS_TOPICS": "argraft.posts.v1,forum.comments",
    "ARGRAFT_KAFKA_GROUP": "town-hall",
    "ARGRAFT_KAFKA_FIELDS": "id:uuid,text:body.raw,map_id:board",
    "ARGRAFT_KAFKA_PARTITIONS": "2",
    "ARGRAFT_LOG_LEVEL": "debug",
    "ARGRAFT_READER_WEIGHTS": os.environ["ARGRAFT_READER_WEIGHTS"],
}


_teardown = ExitStack()


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    shape = Shape({"stream": 2, "maps": 2}, tls=make_certificate(folder / "tls"), env=SETTINGS | OWN_SETTINGS)
    with _teardown:
        _teardown.callback(remove_postgres_data, folder)
        cluster = Cluster(folder, shape)
        _teardown.enter_context(cluster.running())
        yield cluster


def pytest_runtest_teardown(item, nextitem):
    """Stop the cluster after this folder's last test, so that it doesn't idle through the others."""
    if nextitem is None or nextitem.path.parent != item.path.parent:
        _teardown.close()


@pytest.fixture
def rest(cluster):
    with cluster.rest_client() as client:
        yield client


@pytest.fixture
def store(cluster):
    with closing(cluster.connect("maps")) as connection:
        yield connection


@pytest.fixture
def add_map(store):
    def add(map_id):
        store.client(Maps).import_map(ImportRequest(map=read_map(MAP_FILE, map_id), actor="admin"))
        return map_id

    return add


@pytest.fixture
def map_id(add_map):
    return add_map(f"cars-{uuid.uuid4().hex[:8]}")


@pytest.fixture
def produce(cluster):
    """Write values to one partition as any outside producer would, and wait for their outcomes."""

    def send(values, topic="argraft.posts.v1", wait=True, **options):
        with closing(KafkaProducer(bootstrap_servers=cluster.kafka_address, **options)) as producer:
            for sent in [producer.send(topic, value, key=b"one") for value in values]:
                sent.get(timeout=60)
        if wait:
            wait_for_backlog(cluster, 0)

    return send


@pytest.fixture
def argraft(cluster):
    """Run a command with the cluster's settings."""

    def run(*arguments, **env):
        remote = {"ARGRAFT_URL": cluster.url, "ARGRAFT_TOKEN": cluster.admin_token}
        command = [sys.executable, "-m", "argraft_cli", *map(str, arguments)]
        return subprocess.run(command, env=os.environ | cluster.env | remote | env, capture_output=True)

    return run
