"""The counts and the sample of a large map, on the real store. No model runs: the matches are seeded.

PYTHONPATH=tests python tests/benchmarks/counts_at_scale.py
"""

import random
import statistics
import time

import click
from sqlalchemy import bindparam, update

from argraft_core.api.intake import BatchResults
from argraft_core.maps import ArgumentMap, Node
from argraft_maps.schema import voices
from argraft_maps.service import open_scratch_maps
from support.counting import read
from support.store import CARS, Store, mined, post

TARGET_SECONDS = 1
FILLER = " And so it goes on!" * 15
POINTS = [f"n{number}" for number in range(80)]


def tree():
    """Ten main points, with seven under each."""
    parents = ["1" if at < 10 else POINTS[at % 10] for at in range(len(POINTS))]
    nodes = [
        Node(id=key, text=f"Point {key}.", parent_id=parent, relation=("pro", "con")[at % 3 == 0])
        for at, (key, parent) in enumerate(zip(POINTS, parents, strict=True))
    ]
    return ArgumentMap(id="cars", nodes=[CARS.root, *nodes])


def fill(store, size, chance):
    """A passage in each post, of which two in three are matched."""
    for first in range(0, size, 1_000):
        posts = [
            post(
                f"p{number}",
                f"Reason {number} matters.{FILLER}",
                author=f"user{chance.randrange(size // 3)}",
                attributes={"ward": f"Ward {chance.randrange(12)}", "age": str(chance.randrange(6))},
            )
            for number in range(first, first + 1_000)
        ]
        results = [mined(each, parents=("1",)) for each in posts]
        store.intake.record_results(BatchResults(results=results))
        matches = [
            {"key": each.suggestions[0].id, "node": POINTS[int(len(POINTS) * chance.random() ** 2)]}
            for each in results
            if each.suggestions and chance.random() < 2 / 3
        ]
        one = update(voices).filter_by(map_id="cars", suggestion_id=bindparam("key"))
        with store.counting._database.writing() as connection:
            connection.execute(one.values(matched_node=bindparam("node"), vector=bytes(768)), matches)


def timed(name, call):
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - start)
    click.echo(f"{name}: {statistics.median(seconds):.2f} s")
    return statistics.median(seconds)


@click.command()
@click.option("--posts", "size", default=100_000)
def main(size):
    chance = random.Random(0)
    with open_scratch_maps() as services:
        store = Store(services)
        store.import_map(tree())
        fill(store, size, chance)
        for _ in range(4):
            read(store, 100, lambda post_id: chance.sample(POINTS[:20], 2))
        counts = store.counts()
        click.echo(f"{counts.comments:,} comments, {counts.placed.matched:,} matched, {counts.read} read")
        seconds = timed("the counts", store.counts)
        timed("by an attribute of 12 values", lambda: store.counts(by="ward"))
        timed("the sample's next comment", lambda: store.sample(1))
    raise SystemExit(seconds > TARGET_SECONDS)


if __name__ == "__main__":
    main()
