"""The time of 50,000 responses, 40,000 of them three letters with small changes, beside the rest alone.

PYTHONPATH=.:tests .venv/bin/python tests/benchmarks/campaigns.py ANSWERS [--responses 50000] [--server]

Each ordinary response is three sentences drawn from the file of posts. The time runs until all are stored and
gathered into points. The exit code is 1 if the campaigns make it more than 1.5 times as long.
"""

import argparse
import json
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from serving import NEAR_THE_END, done, processor_seconds, send

from argraft_api import Argraft, Post, read_posts
from argraft_core.maps import ArgumentMap, Node
from support.embedded import embedded, eventually

MOST_RATIO = 1.5
QUESTION = ArgumentMap(id="city", open=True, nodes=[Node(id="1", text="What should change in the city?")])
LETTERS = [
    "I am writing to ask the council to keep the branch libraries open in the evening. Working parents can't "
    "get there before five. Pupils without a computer at home do their homework there. The saving is small "
    "beside what the council spends on consultants. Please restore the evening hours in the next budget.",
    "The city needs protected cycle lanes on every main road. Paint alone does not keep a lorry away from a "
    "child. Towns that built such lanes have seen far fewer injuries at junctions. Shops gain customers when "
    "people can stop at the door. Begin with the routes that lead to the secondary schools.",
    "Rents have risen much faster than wages for ten years. Nurses and teachers now drive in from other "
    "counties every morning. The council should build homes on the land that it already owns. Every large "
    "development must set aside a third of its flats for people on low incomes.",
]
ADDING = 0.02


def copy_of(letter, sentences, chance):
    """Each has its own name and a slip, and one in fifty a sentence of its own."""
    words = letter.split()
    place = chance.choice([n for n, word in enumerate(words) if len(word) > 6 and word.isalpha()])
    cut = chance.randrange(1, 5)
    words[place] = words[place][:cut] + words[place][cut + 1 :]
    added = f" {chance.choice(sentences)}" if chance.random() < ADDING else ""
    return (
        f"Dear Councillor,\n\n{' '.join(words)}{added}\n\nYours sincerely,\nSigner {chance.randrange(10**6)}"
    )


def responses(path, count):
    chance = random.Random(0)
    sentences = re.findall(
        r"[A-Z][^.!?\n]{20,200}\.", "\n".join(each.text for each in read_posts(path, "city"))
    )
    others = [" ".join(chance.sample(sentences, 3)) for _ in range(count // 5)]
    every = others + [copy_of(chance.choice(LETTERS), sentences, chance) for _ in range(count - len(others))]
    chance.shuffle(every)
    return [
        [Post(id=f"p{n}", map_id="city", text=text, respondent=f"r{n}") for n, text in enumerate(texts)]
        for texts in (others, every)
    ]


def timed(work):
    before, started = processor_seconds().total(), time.monotonic()
    most_authors = work()
    seconds, spent = time.monotonic() - started, processor_seconds().total() - before
    return {"seconds": round(seconds, 1), "processor_seconds": round(spent, 1), "most_authors": most_authors}


def on_files(posts):
    with Argraft(QUESTION) as argraft:
        argraft.points(posts[:1], quick=True)
        return timed(lambda: max(point.authors for point in argraft.points(posts, quick=True)))


def on_a_server(posts):
    def work():
        for start in range(0, len(posts), 500):
            send(api, posts[start : start + 500])
        while (left := len(posts) - done(api)) > 0:
            time.sleep(2 if left > NEAR_THE_END else 0.25)
        return max(point["authors"] for point in api.get("/maps/city/points").json()["points"])

    with (
        tempfile.TemporaryDirectory() as folder,
        embedded(Path(folder) / "data", env={"ARGRAFT_READER": "off"}) as running,
    ):
        api = running.api
        api.put("/maps/city", json=QUESTION.model_dump()).raise_for_status()
        eventually(lambda: api.post("/maps/city/place", json={"text": "Warm up."}).is_success)
        return timed(work)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--responses", type=int, default=50_000)
    parser.add_argument("--server", action="store_true", help="through `argraft up`, until all are stored")
    flags = parser.parse_args()
    alone, every = map(on_a_server if flags.server else on_files, responses(flags.answers, flags.responses))
    ratios = {name: round(every[name] / alone[name], 2) for name in ("seconds", "processor_seconds")}
    print(json.dumps({"others_alone": alone, "with_campaigns": every, "ratios": ratios}, indent=2))
    sys.exit(ratios["seconds"] > MOST_RATIO)


if __name__ == "__main__":
    main()
