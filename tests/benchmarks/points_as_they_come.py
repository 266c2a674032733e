"""The first 30 points when a real `argraft up` gets labelled posts one at a time.

PYTHONPATH=tests python tests/benchmarks/points_as_they_come.py --data corpora
"""

import tempfile
import time
from pathlib import Path

import click

from argraft_core.points import Point
from argraft_trainer.points.corpora import read_reasons
from argraft_trainer.points.evaluation import mean_of
from argraft_trainer.points.measures import FIRST_POINTS, grouping_figures
from support.embedded import embedded, eventually


def measure(server, topic, split):
    route, posts = f"/maps/{topic.map.id}", topic.half(split)
    server.api.put(route, json=topic.thesis_alone.model_dump(exclude={"id"})).raise_for_status()
    for post in posts:
        server.api.post("/posts", json=post.model_dump(mode="json", exclude={"spans"})).raise_for_status()
        while server.status()["posts_waiting"]:
            time.sleep(0.05)
    eventually(lambda: not server.api.get(f"{route}/points").json()["waiting"], what="the last voices")
    page = server.api.get(f"{route}/points", params={"limit": FIRST_POINTS}).raise_for_status().json()
    return grouping_figures(list(map(Point.model_validate, page["points"])), posts, len(topic.map.nodes) - 1)


@click.command(help=__doc__)
@click.option("--data", envvar="ARGRAFT_DATA", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
def main(data, split):
    with tempfile.TemporaryDirectory() as folder, embedded(Path(folder) / "data") as server:
        print(mean_of([measure(server, topic, split) for topic in read_reasons(data)]))


if __name__ == "__main__":
    main()
