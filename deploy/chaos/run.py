"""One chaos run on a running cluster."""

import random
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass

from argraft_cli.demo import MAP_FILE
from argraft_core.api.maps import ImportRequest, Maps
from argraft_core.progress import warn
from argraft_formats.maps import read_map
from deploy.chaos.checks import CHECKS, History
from deploy.chaos.clients import Forum, persist, served
from deploy.chaos.evidence import Evidence, gather, list_dead_letters
from deploy.chaos.faults import FAULTS
from deploy.chaos.moderators import Moderator, PointModerator
from deploy.chaos.workload import Workload, make_workload
from deploy.local.cluster import Cluster

# Quicker than the defaults, so that a run spends its time on work and not on waiting.
SETTINGS = {
    "ARGRAFT_KAFKA_SESSION_SECONDS": "10",
    "ARGRAFT_KAFKA_POLL_SECONDS": "8",
    "ARGRAFT_INDEX_SWEEP_SECONDS": "5",
    "ARGRAFT_LONGEST_RETRY_SECONDS": "1",
}
_PATIENCE_SECONDS = 300
_SETTLE_SECONDS = 60


@dataclass
class Report:
    counts: dict[str, int]
    waiting_at_fault: dict[str, int]
    """How many records were unfinished just before each fault."""
    violations: dict[str, list[str]]


def run_chaos(cluster: Cluster, seed: int, posts: int, faults: Sequence[str] = tuple(FAULTS)) -> Report:
    map_ids = [f"chaos-{seed}-{letter}" for letter in "ab"]
    workload, stop = make_workload(seed, posts, map_ids), threading.Event()
    with closing(cluster.connect("maps")) as store, ThreadPoolExecutor() as pool:
        maps = [read_map(MAP_FILE, map_id) for map_id in map_ids]
        for argument_map in maps:
            store.client(Maps).import_map(ImportRequest(map=argument_map, actor="admin"))
        moderators = [
            Moderator("single", cluster, map_ids, seed),
            *(PointModerator(name, cluster, map_ids, seed) for name in ("first", "second")),
        ]
        earlier = {letter.id for letter in list_dead_letters(store)}
        history = History(workload, moderators, len(maps[0].nodes), earlier)
        doomed = {key for key, post in workload.final.items() if post.deleted}
        working = [pool.submit(moderator.work, stop, doomed) for moderator in moderators]
        try:
            waiting_at_fault = _send_through_faults(cluster, workload, faults, seed)
            wait_for_backlog(cluster, 0)
        finally:
            stop.set()
        for moderator in working:
            moderator.result()
    # The relay and the index's sweep follow the store by a few seconds.
    deadline = time.monotonic() + _SETTLE_SECONDS
    while True:
        evidence = persist(lambda: gather(cluster, map_ids))
        violations = {check.__name__: found for check in CHECKS if (found := list(check(history, evidence)))}
        if not violations or time.monotonic() > deadline:
            return Report(_count(history, evidence), waiting_at_fault, violations)
        time.sleep(5)


def _send_through_faults(
    cluster: Cluster, workload: Workload, faults: Sequence[str], seed: int
) -> dict[str, int]:
    """Each fault has its share of records: half are in flight when it strikes, and half come during it."""
    chance, records, waiting = random.Random(seed), workload.records, {}
    half = -(-len(records) // (2 * len(faults)))
    with closing(Forum(cluster, seed)) as forum, ThreadPoolExecutor(1) as sender:
        for turn, name in enumerate(chance.sample(faults, len(faults))):
            start = 2 * turn * half
            forum.send(records[start : start + half])
            waiting[name] = _backlog(cluster)
            sending = sender.submit(forum.send, records[start + half : start + 2 * half])
            time.sleep(chance.uniform(0, 0.3))
            warn(f"{name}, with {waiting[name]} records waiting")
            broken = FAULTS[name](cluster)
            time.sleep(chance.uniform(1, 3))
            for process in broken:
                process.start()
            for process in broken:
                process.wait_until_ready()
            sending.result()
            wait_for_backlog(cluster, half // 2)
    return waiting


def _backlog(cluster: Cluster) -> int:
    def ask() -> int:
        with cluster.rest_client() as rest:
            return int(served(rest.get("/status")).raise_for_status().json()["posts_waiting"])

    return persist(ask)


def wait_for_backlog(cluster: Cluster, most: int) -> None:
    """Nothing is restarted here: a process that a fault took down with it fails the run."""
    least, deadline = None, 0.0
    while True:
        if ended := [process for process in cluster.processes if not process.running]:
            raise AssertionError(f"{ended[0].name} ended by itself: see {ended[0].log}")
        if (backlog := _backlog(cluster)) <= most:
            return
        if least is None or backlog < least:
            least, deadline = backlog, time.monotonic() + _PATIENCE_SECONDS
        if time.monotonic() > deadline:
            raise AssertionError(f"the cluster is stuck with {backlog} records waiting")
        time.sleep(1)


def _count(history: History, evidence: Evidence) -> dict[str, int]:
    maps = evidence.maps.values()
    kinds = (
        kind
        for each in history.moderators
        if isinstance(each, PointModerator)
        for kind in each.acknowledged.values()
    )
    sent = Counter(message["event_id"] for own in evidence.published.values() for message in own)
    return {
        "posts": len(history.workload.final),
        "records": len(history.workload.records),
        "deleted": len(history.workload.erased_words),
        "suggestions": sum(len(seen.suggestions) for seen in maps),
        "decisions": sum(len(moderator.acknowledged) for moderator in history.moderators),
        **{f"voices_to_{kind}": number for kind, number in Counter(kinds).items()},
        "undos": sum(len(moderator.undone) for moderator in history.moderators),
        "voices_in_points": sum(len(seen.in_points) for seen in maps),
        "likely_voices": sum(len(seen.likely) for seen in maps),
        "nodes_erased": sum(event.kind == "node_erased" for seen in maps for event in seen.events),
        "events": sum(len(seen.events) for seen in maps),
        "events_repeated": sent.total() - len(sent),
    }
