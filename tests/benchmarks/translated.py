"""How often a passage's own English reason comes first, as it was written and in translation.

PYTHONPATH=tests python tests/benchmarks/translated.py --data corpora > en.tsv
PYTHONPATH=tests python tests/benchmarks/translated.py --data corpora en.tsv de.tsv es.tsv

With no file, it prints random passages of the reasons corpus, each after a number and a tab. A translation
keeps the numbers. Each is a post of no given language, and one in which nothing is found counts as wrong.
"""

import random
from contextlib import nullcontext
from pathlib import Path

import click

from argraft_miner.service import open_miner
from argraft_reader.opening import reader_for
from argraft_trainer.points.corpora import LabelledPost, Topic, read_reasons
from argraft_trainer.points.evaluation import measure_scoring


def drawn(topic, split, count):
    passages = [
        (" ".join(post.text[span.start : span.end].split()), span)
        for post in topic.half(split)
        for span in post.spans
        if span.reason
    ]
    return [(topic, *each) for each in random.Random(0).sample(passages, count)]


def in_words_of(file, passages, topic):
    texts = dict(line.split("\t", 1) for line in file.read_text("utf-8").splitlines())
    posts = [
        LabelledPost(id=key, map_id=topic.map.id, text=text, spans=[span.model_copy(update=whole)])
        for number, (own, _, span) in enumerate(passages)
        if own is topic
        for key, text in [(str(number), texts[str(number)])]
        for whole in [{"start": 0, "end": len(text)}]
    ]
    return Topic(topic.map, posts)


@click.command(help=__doc__)
@click.option("--data", envvar="ARGRAFT_DATA", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
@click.option("--passages", "count", default=200, show_default=True)
@click.option("--quick", is_flag=True, help="Without the second reading.")
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(data, split, count, quick, files):
    topics = read_reasons(data)
    passages = [each for topic in topics for each in drawn(topic, split, count // len(topics))]
    if not files:
        print(*(f"{number}\t{text}" for number, (_, text, _) in enumerate(passages)), sep="\n")
        return
    with open_miner() as miner, nullcontext() if quick else reader_for(None) as reader:
        for file in files:
            figures = [measure_scoring(in_words_of(file, passages, each), miner, reader) for each in topics]
            found = sum(each["found"] for each in figures) / len(topics)
            first, side = (
                sum(each["found"] * each[name] for each in figures) / len(topics)
                for name in ("reason_first", "side")
            )
            print(
                f"{file.name}: found {found:.3f}, own reason first {first:.3f}, side {side:.3f}", flush=True
            )


if __name__ == "__main__":
    main()
