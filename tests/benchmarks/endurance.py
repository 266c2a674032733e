"""The rate and memory of one `argraft up`, thousand by thousand. The file's posts are sent again and again.

PYTHONPATH=.:tests .venv/bin/python tests/benchmarks/endurance.py MAP POSTS
"""

import tempfile
from itertools import count, islice
from pathlib import Path

import click
import psutil
from serving import served_rate

from argraft_api import read_map, read_posts
from support.embedded import embedded

MOST_DRIFT = 0.15


def copies(posts):
    """Each has its own threads, authors and capitals in "the", so that few vectors are remembered."""
    for copy in count():
        word = "".join(letter.upper() if copy >> place & 1 else letter for place, letter in enumerate("the"))
        for post in posts:
            names = {name: getattr(post, name) for name in ("id", "thread_id", "reply_to", "author")}
            own = {name: f"{value}-{copy}" for name, value in names.items() if value}
            yield post.model_copy(update=own | {"text": post.text.replace(" the ", f" {word} ")})


@click.command(help=__doc__)
@click.argument("map_file", type=Path)
@click.argument("posts_file", type=Path)
@click.option("--thousands", default=10, show_default=True)
def main(map_file, posts_file, thousands):
    argument_map = read_map(map_file)
    posts, rates, sizes = copies(list(read_posts(posts_file, argument_map.id))), [], []
    with tempfile.TemporaryDirectory() as folder, embedded(Path(folder) / "data") as server:
        path = f"/maps/{argument_map.id}"
        server.api.put(path, json=argument_map.model_dump()).raise_for_status()
        server.api.patch(f"{path}/settings", json={"author_cap": 0}).raise_for_status()
        for number in range(1, thousands + 1):
            rates.append(served_rate(server.api, list(islice(posts, 1_000))))
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
            print(f"Thousand {number}: {rates[-1]:.1f} posts a second, {sizes[-1]:,.0f} MB", flush=True)
    if rates[-1] < (1 - MOST_DRIFT) * rates[1] or sizes[-1] > (1 + MOST_DRIFT) * sizes[1]:
        raise click.ClickException(f"the last thousand must be within {MOST_DRIFT:.0%} of the second")


if __name__ == "__main__":
    main()
