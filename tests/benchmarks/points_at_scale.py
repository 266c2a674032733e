"""Points in a long queue, through HTTP, gRPC and the store of a real `argraft up`. The vectors are seeded.

PYTHONPATH=tests python tests/benchmarks/points_at_scale.py
"""

import os
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import click
import numpy as np
import psutil

from argraft_core.api.changes import Changes
from argraft_core.api.intake import BatchResults, Intake
from argraft_core.api.maps import ImportRequest, Maps, SettingsRequest
from argraft_core.api.placer import Placement, PlaceResponse, ScoredVoice
from argraft_core.api.upkeep import Upkeep
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_maps.service import open_maps
from argraft_placer.service import open_scratch_placer
from argraft_points.vectors import pack, unit, unpack
from argraft_stream.upkeep import tend
from support.site import CANDIDATES, NODES, SeededMap, mined, running_site

TARGET_MILLISECONDS = 200
TARGET_GROWTH = 2
TARGET_BYTES = 2 * 10**9
MAP = "town"
REASONS = 300
MEASURED = 1_200


class Discussion:
    """Reasons of which a few are said often, by authors of whom a few post often."""

    def __init__(self):
        self.chance, self.sent = np.random.default_rng(0), 0
        self.subject, *reasons = unit(self.chance.normal(size=(REASONS + 1, 384)))
        self.reasons = np.array(reasons)

    def results(self, count):
        return [self.result() for _ in range(count)]

    def result(self):
        self.sent += 1
        reason, author = (int(most * self.chance.random() ** 2) for most in (REASONS, 20_000))
        claim = f"Reason {reason} is why the centre should change, as post {self.sent} says at some length."
        post = Post(id=self.sent, map_id=MAP, text=claim, author=f"user{author}")
        result = mined(post, claim)
        vector = unit(self.subject + self.reasons[reason] + 1.4 * unit(self.chance.normal(size=384)))
        lean = (-1) ** reason * 2 + self.chance.normal()
        voice = ScoredVoice(
            suggestion_id=result.suggestions[0].id, vector=pack(vector), lean=lean, pro=lean > 0
        )
        return result.model_copy(update={"voices": [voice]})


class Unplacing:
    """The real placer, but for its models' work on a point's parents, which is the same at any size."""

    def __init__(self, placer):
        self.score_voices = placer.score_voices
        self.get_index_status = placer.get_index_status

    def place(self, request):
        placement = Placement(candidates=CANDIDATES, fit="good", fit_score=1)
        return PlaceResponse(placements=[placement] * len(request.queries), map_version=1)


def multiply(folder, copies, chance):
    """Copy every post in the store, by other authors and with its vector moved, as sending takes long."""

    def moved(packed):
        return pack(unpack([packed])[0] + chance.normal(size=384) / 50)

    with closing(sqlite3.connect(folder / "argraft.db")) as database, database:
        database.create_function("moved", 1, moved)
        database.execute(f"CREATE TEMP TABLE copies AS VALUES {','.join(f'({n})' for n in range(copies))}")
        alone = "point_id IN (SELECT id FROM points WHERE size = 1)"
        for table, renamed, changed, which in (
            ("posts", "id author", {}, ""),
            ("suggestions", "id post_id author", {}, ""),
            (
                "voices",
                "suggestion_id post_id speaker",
                {"vector": "moved(vector)", "point_id": f"point_id || iif({alone}, '-' || column1, '')"},
                "",
            ),
            (
                "points",
                "id",
                {"wordings": "json_array((wordings ->> 0) || '-' || column1)"},
                "WHERE size = 1",
            ),
        ):
            changed |= {name: f"{name} || '-' || column1" for name in renamed.split()}
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(changed.get(name, f'"{name}"') for name in names)
            database.execute(f"INSERT INTO {table} SELECT {columns} FROM {table}, copies {which}")
        database.execute("UPDATE points SET due = true, size = size * ? WHERE size > 1", [copies + 1])


def grow(folder, discussion, pending):
    """Milliseconds of CPU for a new suggestion, with the upkeep that it causes, at a tenth and in all."""
    with open_maps(folder) as store, open_scratch_placer(store[Changes]) as placer:
        store[Maps].import_map(ImportRequest(map=ArgumentMap(id=MAP, nodes=NODES), actor="admin"))
        store[Maps].change_settings(SettingsRequest(map_id=MAP, actor="admin", author_cap=0))

        def send(results):
            store[Intake].record_results(BatchResults(results=results))
            while not tend(MAP, store[Upkeep], Unplacing(placer), steered=False):
                pass

        def cost():
            batches = [discussion.results(100) for _ in range(MEASURED // 100)]
            started = time.process_time()
            for batch in batches:
                send(batch)
            return 1000 * (time.process_time() - started) / MEASURED

        while (left := pending // 10 - MEASURED - discussion.sent) > 0:
            send(discussion.results(min(left, 2_000)))
        costs = [cost()]
        multiply(folder, 9, discussion.chance)
        send([])
        costs.append(cost())
    print(f"A new suggestion costs {costs[0]:.1f} ms at {pending // 10:,}, and {costs[1]:.1f} at {pending:,}")
    return costs


def review(town, rounds):
    """Each decision sets the upkeep scoring the whole queue again, beside the next requests."""
    times = defaultdict(list)

    def timed(name, request, *given, **fields):
        started = time.perf_counter()
        answer = request(*given, **fields)
        times[name].append(1000 * (time.perf_counter() - started))
        return answer

    for number in range(rounds):
        first = timed("page of points", town.get, "/points")["points"][0]
        details = timed("one point", town.get, f"/points/{first['id']}")
        decision = {"kind": "merge", "into_id": "air"} if number % 2 else {"kind": "accept"}
        seen = [voice["suggestion_id"] for voice in details["voices"]]
        place = {"parent_id": "thesis", "relation": first["stance"], "revision": details["revision"]}
        timed("decision", town.post, "/voice-decisions", suggestion_ids=seen, **decision, **place)
        time.sleep(0.3)
    timed("likely voices", town.get, "/nodes/air/likely-voices")
    return times


@click.command(help=__doc__)
@click.option("--pending", default=200_000, show_default=True, help="Also measured at a tenth of this.")
@click.option("--rounds", default=100, show_default=True, help="Decisions to make.")
@click.option(
    "--data", type=click.Path(path_type=Path), help="Keep the store here. One that exists is reused."
)
def main(pending, rounds, data):
    with tempfile.TemporaryDirectory() as scratch:
        folder = data or Path(scratch) / "data"
        costs = [] if folder.exists() else grow(folder, Discussion(), pending)
        with running_site(folder) as site:
            times = review(SeededMap(site, MAP), rounds)
            memory = psutil.Process(site.server.process.pid).memory_info().rss
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, the server holds {memory / 1e6:,.0f} MB")
    slow = {name: np.quantile(taken, 0.95) for name, taken in times.items()}
    for name, taken in times.items():
        print(f"{name:<15} median {statistics.median(taken):4.0f} ms, p95 {slow[name]:4.0f} ms")
    if max(slow["page of points"], slow["decision"]) >= TARGET_MILLISECONDS:
        raise click.ClickException(f"a page and a decision must each take under {TARGET_MILLISECONDS} ms")
    if costs and costs[1] > TARGET_GROWTH * costs[0]:
        raise click.ClickException("a new suggestion must cost at most twice as much at ten times the size")
    if memory >= TARGET_BYTES:
        raise click.ClickException("the server must stay under 2 GB")


if __name__ == "__main__":
    main()
