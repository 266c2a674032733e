"""How long a moderator waits with a long queue, through HTTP, gRPC and the store of a real `argraft up`.

PYTHONPATH=tests python tests/benchmarks/queue_latency.py
"""

import json
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import click

from argraft_cli.demo import POSTS_FILE
from argraft_core.posts import Post
from argraft_core.suggestions import Candidate
from support.site import mined, running_site

TARGET_MILLISECONDS = 200
NODES = 6000
BATCH = 500
LANES = [{"fit": "good"}, {"fit": "unsure"}, {"fit": "nowhere"}, {"duplicate_of": "1"}]
WORDS = [
    word for line in POSTS_FILE.read_text("utf-8").splitlines() for word in json.loads(line)["text"].split()
]


def sentence(chance, words=20):
    return " ".join(chance.choices(WORDS, k=words))


def seed(site, pending, chance):
    nodes = [{"id": "0", "text": sentence(chance)}]
    nodes += [
        {"id": str(n), "text": sentence(chance), "parent_id": str((n - 1) // 4), "relation": "pro"}
        for n in range(1, NODES)
    ]
    town = site.add_map(nodes=nodes)

    def result(number):
        claim = sentence(chance)
        post = Post(
            id=str(number),
            map_id=town.id,
            text=f"{claim} {sentence(chance, 150)}",
            author=f"user{number % 5000}",
        )
        candidates = [
            Candidate(node_id=str(n), text="", relation="pro", score=0.2)
            for n in chance.sample(range(NODES), 5)
        ]
        return mined(post, claim, candidates=candidates, priority=chance.random(), **chance.choice(LANES))

    for start in range(0, pending, BATCH):
        site.record(results=[result(number) for number in range(start, min(pending, start + BATCH))])
    assert town.get("/settings")["pending"] == pending
    return town


def cpu_milliseconds(process):
    """Unlike the time that passes, this barely grows when other work shares the machine. Linux only."""
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def review(town, rounds, chance):
    """Make the requests of the queue's page. Returns their times and the server's CPU, in milliseconds."""
    times, cpu = defaultdict(list), defaultdict(float)

    def timed(name, request, *given, **fields):
        cpu[name] -= cpu_milliseconds(town.site.server.process)
        started = time.perf_counter()
        answer = request(*given, **fields)
        times[name].append(1000 * (time.perf_counter() - started))
        cpu[name] += cpu_milliseconds(town.site.server.process)
        return answer

    cursor = ""
    with town.site.client(town.site.add_user("moderator")[1]) as browser:
        for _ in range(rounds):
            timed("page's frame", browser.get, "/queue", params={"map": town.id}).raise_for_status()
            page = timed("queue page", town.get, "/suggestions")
            cursor = timed("later page", town.get, "/suggestions", cursor=cursor)["next_cursor"]
            timed("one lane", town.get, "/suggestions", lane="unsure")
            timed("search", town.get, "/suggestions", words=sentence(chance, 2))
            suggestion = page["entries"][0]["suggestion"]["id"]
            item = timed("item", town.get, f"/suggestions/{suggestion}")
            timed("decision", town.decide, suggestion, revision=item["revision"])
    return times, cpu


@click.command(help=__doc__)
@click.option("--pending", default=50_000, show_default=True, help="Suggestions in the queue.")
@click.option("--rounds", default=200, show_default=True, help="Decisions to make.")
def main(pending, rounds):
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder, running_site(Path(folder) / "data") as site:
        times, cpu = review(seed(site, pending, chance), rounds, chance)
    print(f"{pending:,} pending, {NODES:,} nodes, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    slow = {name: statistics.quantiles(taken, n=20)[-1] for name, taken in times.items()}
    for name, taken in times.items():
        median, mean_cpu = statistics.median(taken), cpu[name] / rounds
        print(f"{name:<14} median {median:4.0f} ms, p95 {slow[name]:4.0f} ms, CPU {mean_cpu:4.0f} ms")
    if max(slow["queue page"], slow["decision"]) >= TARGET_MILLISECONDS:
        raise click.ClickException(
            f"the queue page and a decision must each take under {TARGET_MILLISECONDS} ms"
        )


if __name__ == "__main__":
    main()
