"""The second reading in a real `argraft up`: its rate, how soon the first points are read, and what it costs.

PYTHONPATH=tests python tests/benchmarks/second_reading.py --data corpora

No topic of the reasons corpus has 1,000 posts, so both go in one map. The server runs twice: with the second
reading off, and on. The first reading's rate is that of the later half, which comes while the second is busy.
"""

import os
import tempfile
import time
from contextlib import suppress
from itertools import chain, islice, zip_longest
from pathlib import Path

import click
import psutil

from argraft_core.api.reader import Reader, ReadRequest
from argraft_core.errors import Outage
from argraft_core.readings import Question
from argraft_core.record import Empty
from argraft_trainer.points.corpora import read_reasons
from support.embedded import embedded, eventually

TARGET_PAIRS_A_SECOND = 4
TARGET_SECONDS = 300
TARGET_BYTES = 2.2e9
TARGET_LOSS = 0.05
THESIS = "Gay marriage and marijuana should be legal."
ROUTE = "/maps/legal"
TIMED_PASSAGES = 48


class Run:
    def __init__(self, server):
        self.server, self.peak = server, 0
        server.api.put(ROUTE, json={"nodes": [{"id": "1", "text": THESIS}]}).raise_for_status()

    def until(self, check, what):
        def watching():
            process = psutil.Process(self.server.process.pid)
            with suppress(psutil.NoSuchProcess):
                held = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
                self.peak = max(self.peak, held)
            return check()

        started = time.monotonic()
        eventually(watching, 3_600, what)
        click.echo(f"{what}: {time.monotonic() - started:.0f} s, {self.peak / 1e6:,.0f} MB", err=True)
        return time.monotonic() - started

    def mine(self, posts):
        """Posts a second."""
        sent = [{"id": f"{each.map_id}-{each.id}", "map_id": "legal", "text": each.text} for each in posts]
        self.server.api.post("/posts", json=sent).raise_for_status()
        return len(sent) / self.until(lambda: not self.server.status()["posts_waiting"], "the posts")

    def first_points(self):
        """Asked once a second or so, as an open console would."""
        time.sleep(1)
        page = self.server.api.get(f"{ROUTE}/points", params={"limit": 30, "voices": 0}).raise_for_status()
        return page.json()["points"]

    def pairs_a_second(self, topics):
        """Each labelled passage against one reason."""
        asked = (
            Question(id=post.id, text=post.text[span.start : span.end], statements=[topic.map.nodes[1].text])
            for topic in topics
            for post in topic.posts
            for span in post.spans
        )
        questions = list(islice(asked, TIMED_PASSAGES))
        with self.server.connect() as services:
            reader = services.client(Reader)

            def is_loaded():
                with suppress(Outage):
                    return reader.describe_reader(Empty())

            eventually(is_loaded, 3_600, "the model")
            started = time.monotonic()
            for first in range(0, len(questions), 8):
                reader.read(ReadRequest(questions=questions[first : first + 8]))
        return len(questions) / (time.monotonic() - started)


@click.command(help=__doc__)
@click.option("--data", envvar="ARGRAFT_DATA", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--posts", "count", default=1_000, show_default=True, help="At most.")
def main(data, count):
    topics = read_reasons(data)
    posts = list(filter(None, chain(*zip_longest(*(topic.posts for topic in topics)))))[:count]
    earlier, later = posts[: len(posts) // 2], posts[len(posts) // 2 :]
    with tempfile.TemporaryDirectory() as folder:
        with embedded(Path(folder) / "off", env={"ARGRAFT_READER": "off"}) as server:
            run = Run(server)
            run.mine(earlier)
            alone = run.mine(later)
        with embedded(Path(folder) / "on", env={"ARGRAFT_READER": "built-in"}) as server:
            run = Run(server)
            pairs = run.pairs_a_second(topics)
            run.mine(earlier)
            run.until(lambda: server.api.get(f"{ROUTE}/points").json()["reading"]["state"] != "off", "a turn")
            beside = run.mine(later)
            seconds = run.until(lambda: all(each["read"] for each in run.first_points()), "the first points")
    loss = 1 - beside / alone
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, {len(posts):,} posts")
    figures = {
        f"{pairs:.1f} pairs a second": pairs >= TARGET_PAIRS_A_SECOND,
        f"the first 30 points are read {seconds:.0f} s after the last post is mined": seconds
        <= TARGET_SECONDS,
        f"the server holds {run.peak / 1e6:,.0f} MB at most": run.peak < TARGET_BYTES,
        f"the first reading does {beside:.1f} posts a second, and {alone:.1f} alone": loss < TARGET_LOSS,
    }
    print(*figures, sep="\n")
    if missed := [text for text, is_met in figures.items() if not is_met]:
        raise click.ClickException(f"short of the target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
