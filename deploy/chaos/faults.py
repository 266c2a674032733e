"""What is done to the cluster. Each fault breaks one thing, and gives the processes to start again."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count, islice
from uuid import uuid4

from argraft_cli.demo import MAP_FILE
from argraft_cli.ports import PORTS
from argraft_core.api.maps import ImportRequest, MapRequest, Maps
from argraft_core.api.outcomes import Outcomes, PostsRequest, StatusRequest
from argraft_core.posts import Post
from argraft_core.progress import warn
from argraft_formats.maps import read_map
from argraft_stream.kafka.consumer import REJOINING
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.kafka.topics import Topics
from deploy.chaos.clients import Forum, wait_until
from deploy.chaos.workload import flood_of
from deploy.local.cluster import Cluster
from deploy.local.processes import Process

Fault = Callable[[Cluster], list[Process]]

_ROW_FILES = (".parquet", ".arrow")
_FILLING_A_TIME = 40
_FLOOD = 1_000


def _kill_service(name: str, cluster: Cluster) -> list[Process]:
    for replica in cluster.services[name]:
        replica.kill()
    return cluster.services[name]


def _kill_server(name: str, cluster: Cluster) -> list[Process]:
    cluster.servers[name].kill()
    return [cluster.servers[name]]


def _force_rebalance(cluster: Cluster) -> list[Process]:
    """One replica drains and leaves the group, and then joins again."""
    replica = cluster.services["stream"][0]
    if status := replica.stop():
        raise AssertionError(f"the stream answered SIGTERM with status {status}: see {replica.log}")
    return [replica]


def _damage_index(cluster: Cluster) -> list[Process]:
    """As a full disk or a power cut leaves it: every file that holds rows ends halfway."""
    milvus = cluster.servers["milvus"]
    milvus.kill()
    files = [path for path in (cluster.folder / "milvus").rglob("*") if path.suffix in _ROW_FILES]
    if not files:
        raise AssertionError("the index has no file to damage")
    for path in files:
        os.truncate(path, path.stat().st_size // 2)
    return [milvus]


def _outlast_the_poll_interval(cluster: Cluster) -> list[Process]:
    """With the store away, the streams' buffers fill and they stop fetching, until they leave their group."""

    def times_left() -> int:
        return sum(replica.log.read_text().count(REJOINING) for replica in cluster.services["stream"])

    before, stores = times_left(), _kill_service("maps", cluster)
    topics = KafkaSettings(kafka_posts_topics=cluster.env.get("ARGRAFT_KAFKA_POSTS_TOPICS")).posts_topics
    filling = (Post(id=f"x{n}", map_id="nowhere", deleted=True) for n in count())
    with closing(Forum(cluster, 0)) as forum:

        def has_left() -> bool:
            # Faust goes on polling each partition until one of its own records meets a full buffer.
            for topic in topics:
                forum.produce(list(islice(filling, _FILLING_A_TIME)), topic)
            return times_left() > before

        wait_until(has_left, "a stream to leave its group")
    return stores


def _flood(cluster: Cluster) -> list[Process]:
    """Another map's post, and a deletion in the flooded one, are stored while most of the flood waits."""
    flooded, quiet = (f"{name}-{uuid4().hex[:8]}" for name in ("flooded", "quiet"))
    with closing(cluster.connect("maps")) as store, closing(Forum(cluster, 0)) as forum:
        maps, outcomes = store.client(Maps), store.client(Outcomes)
        for map_id in (flooded, quiet):
            maps.import_map(ImportRequest(map=read_map(MAP_FILE, map_id), actor="admin"))
        flood = flood_of(flooded, _FLOOD)
        forum.produce(flood)
        started = time.monotonic()
        forum.produce([Post(id=flood[-1].id, map_id=flooded, deleted=True), *flood_of(quiet, 1)])
        deleted = PostsRequest(map_id=flooded, outcome="deleted")
        wait_until(lambda: outcomes.list_posts(deleted).posts, "the deletion")
        wait_until(lambda: outcomes.list_posts(PostsRequest(map_id=quiet)).posts, "the quiet map's post")
        done = outcomes.get_status(StatusRequest(map_id=flooded)).posts_done
        warn(f"  both were stored in {time.monotonic() - started:.1f} s, after {done} of {_FLOOD} posts")
        if done > _FLOOD / 2:
            raise AssertionError(f"a deletion or another map's post waited for {done} posts of a flood")
        # Mining the rest would only take time. What is still in Kafka would outlive its map.
        group = cluster.env.get("ARGRAFT_KAFKA_GROUP")
        with closing(Topics(KafkaSettings(kafka_brokers=cluster.kafka_address, kafka_group=group))) as topics:
            wait_until(lambda: not any(topics.lag().values()), "the flood to leave Kafka")
        maps.delete_map(MapRequest(map_id=flooded))
    return []


def _wipe_index(cluster: Cluster) -> list[Process]:
    cluster.wipe_index()
    return [cluster.servers["milvus"]]


FAULTS: dict[str, Fault] = {
    **{f"kill {name}": partial(_kill_service, name) for name in PORTS},
    **{f"crash {name}": partial(_kill_server, name) for name in ("kafka", "postgres")},
    "rebalance": _force_rebalance,
    "wipe the index": _wipe_index,
    "damage the index": _damage_index,
    "outlast the poll interval": _outlast_the_poll_interval,
    "flood a map": _flood,
}
