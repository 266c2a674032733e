"""A server's rate beside that of `argraft suggest`, and its delay at half that rate.

PYTHONPATH=.:tests .venv/bin/python tests/benchmarks/serving.py MAP POSTS [--cluster]
"""

import argparse
import json
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from argraft_api import Argraft, read_map, read_posts
from deploy.local.cluster import Cluster, Shape
from support.embedded import embedded


def suggest_rate(argument_map, posts):
    with Argraft(argument_map) as argraft:
        argraft.place("Warm up.")
        argraft.mine("Warm up.", "A topic")
        started = time.monotonic()
        list(argraft.suggest(posts))
        return len(posts) / (time.monotonic() - started)


@contextmanager
def server(folder, cluster, report):
    started = time.monotonic()
    if cluster:
        running = Cluster(folder, Shape(prometheus=False))
        with running.running(), running.rest_client() as api:
            yield api
    else:
        with embedded(folder) as running:
            report["ready_seconds"] = round(time.monotonic() - started, 1)
            yield running.api
            status = Path(f"/proc/{running.process.pid}/status").read_text()
            report["peak_mb"] = int(status.split("VmHWM:")[1].split()[0]) // 1024


def send(api, posts):
    api.post("/posts", json=[post.model_dump(mode="json") for post in posts]).raise_for_status()


def done(api):
    return api.get("/status").raise_for_status().json()["posts_done"]


def served_rate(api, posts):
    before, started = done(api), time.monotonic()
    send(api, posts)
    while done(api) < before + len(posts):
        time.sleep(0.25)
    return len(posts) / (time.monotonic() - started)


def delays(api, map_id, posts, rate):
    """From when each post is due to be sent until the server has its outcome."""
    started, sent, waiting, found = time.monotonic(), 0, {}, []
    while sent < len(posts) or waiting:
        while sent < len(posts) and (due := started + sent / rate) <= time.monotonic():
            send(api, [posts[sent]])
            waiting[posts[sent].id], sent = due, sent + 1
        for post_id in list(waiting)[:3]:
            if api.get(f"/maps/{map_id}/posts/{post_id}").is_success:
                found.append(time.monotonic() - waiting.pop(post_id))
        time.sleep(0.1)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("posts", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--cluster", action="store_true")
    flags = parser.parse_args()
    argument_map = read_map(flags.map)
    posts = list(islice(read_posts(flags.posts, argument_map.id), 1 + flags.count * 3 // 2))
    first, batch, paced = posts[:1], posts[1 : 1 + flags.count], posts[1 + flags.count :]

    report = {"suggest": round(suggest_rate(argument_map, batch), 2)}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        with server(Path(folder) / "data", flags.cluster, report) as api:
            path = f"/maps/{argument_map.id}"
            api.put(path, json=argument_map.model_dump()).raise_for_status()
            api.patch(f"{path}/settings", json={"author_cap": 0}).raise_for_status()
            api.post(f"{path}/place", json={"text": "Warm up."}).raise_for_status()
            served_rate(api, first)
            report["served"] = round(served_rate(api, batch), 2)
            seconds = delays(api, argument_map.id, paced, report["suggest"] / 2)
            report["p95_seconds"] = round(statistics.quantiles(seconds, n=20)[-1], 2)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
