"""Other languages in a real `argraft up`: German posts a second, and memory with and without their models.

PYTHONPATH=tests python tests/benchmarks/languages.py --data corpora

English posts of the reasons corpus come first, then x-stance's German comments under their commonest
question. The second reading is on, and a report's screening loads the last model.
"""

import json
import os
import tempfile
import time
from collections import Counter
from pathlib import Path

import click
import psutil

from argraft_trainer.points.corpora import read_reasons
from support.embedded import embedded, eventually

TARGET_POSTS_A_SECOND = 3
TARGET_BYTES = 3e9
FIRST_POSTS = 10


def mine(server, map_id, texts, first=0):
    """Posts a second."""
    sent = [{"id": str(number), "map_id": map_id, "text": text} for number, text in enumerate(texts, first)]
    started = time.monotonic()
    server.api.post("/posts", json=sent).raise_for_status()
    eventually(lambda: not server.status()["posts_waiting"], 3_600, "the posts")
    return len(sent) / (time.monotonic() - started)


def discuss(server, map_id, thesis, texts):
    """Posts a second once the models are loaded, and the bytes held once each of them has run."""
    route = f"/maps/{map_id}"
    server.api.put(route, json={"nodes": [{"id": "1", "text": thesis}]}).raise_for_status()
    mine(server, map_id, texts[:FIRST_POSTS])
    rate = mine(server, map_id, texts[FIRST_POSTS:], FIRST_POSTS)

    def has_read_a_point():
        time.sleep(1)
        return any(each["read"] for each in server.api.get(f"{route}/points").json()["points"])

    eventually(has_read_a_point, 3_600, "the second reading")
    server.api.get(f"{route}/report").raise_for_status()
    process = psutil.Process(server.process.pid)
    return rate, sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))


@click.command(help=__doc__)
@click.option("--data", envvar="ARGRAFT_DATA", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--posts", "count", default=300, show_default=True, help="Of each language, at most.")
def main(data, count):
    topic = read_reasons(data)[0]
    rows = map(json.loads, (data / "languages" / "xstance-dev.jsonl").read_bytes().splitlines())
    rows = [row for row in rows if row["language"] == "de"]
    [(question, _)] = Counter(row["topic"] for row in rows).most_common(1)
    german = [row["text"] for row in sorted(rows, key=lambda row: row["topic"] != question)[:count]]
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded(Path(folder) / "site", env={"ARGRAFT_READER": "built-in"}) as server,
    ):
        english = [post.text for post in topic.posts[:count]]
        english_rate, english_bytes = discuss(server, "en", topic.map.root.text, english)
        rate, held = discuss(server, "de", question, german)
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print(f"English alone: {english_rate:.1f} posts a second, {english_bytes / 1e6:,.0f} MB")
    length = sum(map(len, german)) // len(german)
    figures = {
        f"{rate:.1f} German posts a second, of {length} characters": rate >= TARGET_POSTS_A_SECOND,
        f"{held / 1e6:,.0f} MB with every model loaded": held < TARGET_BYTES,
    }
    print(*figures, sep="\n")
    if missed := [text for text, is_met in figures.items() if not is_met]:
        raise click.ClickException(f"short of the target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
