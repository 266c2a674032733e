"""A server's rate beside that of `argraft suggest`, and its delay at half that rate.

PYTHONPATH=.:tests .venv/bin/python tests/benchmarks/serving.py MAP POSTS [--cluster]
"""

import argparse
import json
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from argraft_api import Argraft, read_map, read_posts
from argraft_stream.settings import StreamSettings
from deploy.local.cluster import Cluster, Shape
from support.embedded import embedded

NEAR_THE_END = 2 * StreamSettings().batch_posts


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
    """Asking for the status takes the server's cores too, so it is asked seldom until the end is near."""
    before, started = done(api), time.monotonic()
    send(api, posts)
    while (left := before + len(posts) - done(api)) > 0:
        time.sleep(2 if left > NEAR_THE_END else 0.25)
    return len(posts) / (time.monotonic() - started)


def delays(api, map_id, posts, rate):
    """From when each post is due to be sent until its first suggestion is on the moderator stream."""
    due, heard, all_done = {}, {}, threading.Event()

    def listen(stream):
        for line in stream.iter_lines():
            if line.startswith("data: "):
                heard.setdefault(json.loads(line.removeprefix("data: "))["post_id"], time.monotonic())
            elif line == ": heartbeat" and all_done.is_set():
                return

    with api.stream("GET", f"/maps/{map_id}/events") as stream, ThreadPoolExecutor(1) as listener:
        listening = listener.submit(listen, stream)
        before, started = done(api), time.monotonic()
        for number, post in enumerate(posts):
            due[post.id] = started + number / rate
            time.sleep(max(0, due[post.id] - time.monotonic()))
            send(api, [post])
        while done(api) < before + len(posts):
            time.sleep(0.5)
        all_done.set()
        listening.result()
    return [heard[post_id] - at for post_id, at in due.items() if post_id in heard]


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
            report["posts_with_suggestions"] = len(seconds)
    # Shows how far the machine's own speed drifted meanwhile.
    report["suggest_afterwards"] = round(suggest_rate(argument_map, batch), 2)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
