"""The time of a post at the limit beside that of a tenth of it, in each ordinary shape, and the peak memory.

PYTHONPATH=.:tests .venv/bin/python tests/benchmarks/long_posts.py [SHAPE...]

Ten times the characters may cost twelve times the time. The exit code is 1 if a shape costs more.
"""

import json
import random
import re
import resource
import sys
import time

from argraft_api import Argraft, Post, read_map, read_posts
from argraft_cli.demo import MAP_FILE, POSTS_FILE

SHORT, LONG = 10_000, 100_000
MOST_RATIO, MOST_MB = 12, 1_500
SENTENCES = re.findall(r"[A-Z][a-z ,]{30,}\.", " ".join(post.text for post in read_posts(POSTS_FILE)))
WORDS = " ".join(SENTENCES).lower().replace(".", "").split()


def sentence(chance):
    """Numbered, so that no two are the same."""
    return f"{chance.choice(SENTENCES)[:-1]} in ward {chance.randrange(10**6)}."


SHAPES = {
    "paragraphs": lambda c: f"{sentence(c)} {sentence(c)}\n\n",
    "no stops": lambda c: f"{c.choice(WORDS)} ",
    "the same short line": lambda c: "Yes\n",
    "short lines": lambda c: f"{c.choice(WORDS).title()} {c.choice(WORDS)} {c.choice(WORDS)}\n",
    "list": lambda c: f"- {sentence(c)}\n",
    "bbcode quotes": lambda c: f"[quote=ann]{sentence(c)}[/quote]\n{sentence(c)}\n",
    "mail quotes": lambda c: f"> {sentence(c)}\n\n{sentence(c)}\n\n{'>' * 60}\n\n",
    "html": lambda c: f"<p><b>Note</b> &amp; <a href='https://example.org/'>see</a>: {sentence(c)}</p>",
    "table": lambda c: f"| {c.choice(WORDS)} | {c.randrange(10**6)} | {c.choice(WORDS)} {c.random()} |\n",
    "code and links": lambda c: (
        f"```\nx = {c.random()}\n```\n{sentence(c)} https://example.org/{c.random()}\n"
    ),
}


def text_of(shape, characters, seed):
    chance, text = random.Random(seed), ""
    while len(text) < characters:
        text += SHAPES[shape](chance)
    return text[:characters]


def seconds_for(argraft, text):
    """Of the processor, which other work on the machine disturbs less than the clock."""
    started = time.process_time()
    list(argraft.suggest([Post(id="p", map_id="cars", text=text)]))
    return time.process_time() - started


def main():
    ratios = []
    with Argraft(read_map(MAP_FILE, "cars")) as argraft:
        seconds_for(argraft, text_of("paragraphs", 2_000, 0))
        for shape in sys.argv[1:] or SHAPES:
            before = seconds_for(argraft, text_of(shape, SHORT, 1))
            long = seconds_for(argraft, text_of(shape, LONG, 2))
            short = (before + seconds_for(argraft, text_of(shape, SHORT, 3))) / 2
            ratios.append(long / short)
            figures = {"short_seconds": short, "long_seconds": long, "ratio": long / short}
            print(json.dumps({"shape": shape} | {k: round(v, 2) for k, v in figures.items()}), flush=True)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(json.dumps({"peak_mb": peak_mb}))
    sys.exit(max(ratios) > MOST_RATIO or peak_mb > MOST_MB)


if __name__ == "__main__":
    main()
