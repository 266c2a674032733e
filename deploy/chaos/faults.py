"""What is done to the cluster. Each fault breaks one thing, and gives the processes to start again."""

from collections.abc import Callable
from functools import partial

from argraft_cli.ports import PORTS
from deploy.local.cluster import Cluster
from deploy.local.processes import Process

Fault = Callable[[Cluster], list[Process]]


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


def _wipe_index(cluster: Cluster) -> list[Process]:
    cluster.wipe_index()
    return [cluster.servers["milvus"]]


FAULTS: dict[str, Fault] = {
    **{f"kill {name}": partial(_kill_service, name) for name in PORTS},
    **{f"crash {name}": partial(_kill_server, name) for name in ("kafka", "postgres")},
    "rebalance": _force_rebalance,
    "wipe the index": _wipe_index,
}
