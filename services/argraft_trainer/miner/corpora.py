"""Readers of the corpora that teach forum prose. Each returns only the part that it is asked for."""

import csv
import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

from argraft_trainer.miner.files import read_lines, read_text

CHATTER = Path(__file__).with_name("chatter.tsv")
_CMV_DEV_EVERY = 4
# The corpus comes with one sentence a line, nearly always.
_CMV_SENTENCE = re.compile(r"\S.*?(?:[.!?](?= +[A-Z])|$)", re.MULTILINE)


@dataclass(frozen=True)
class Stance:
    text: str
    target: str
    pro: bool
    quality: float | None = None


@dataclass(frozen=True)
class Span:
    kind: str
    start: int
    end: int
    id: str
    relation: str
    target: str


@dataclass(frozen=True)
class CmvPost:
    thread: str
    topic: str
    text: str
    spans: tuple[Span, ...]

    def sentences(self) -> list[tuple[int, int]]:
        return [match.span() for match in _CMV_SENTENCE.finditer(self.text)]

    def kinds_in(self, start: int, end: int) -> set[str]:
        return {span.kind for span in self.spans if span.start < end and start < span.end}


def read_table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(read_text(path), newline="")))


def _argq_rows(data: Path) -> list[dict[str, str]]:
    return read_table(data / "argq" / "arg_quality_rank_30k.csv")


def barred_topics(data: Path) -> set[str]:
    """ArgQ and ArgKP share topics, so each must leave out the other's test topics too."""
    topics = set()
    if (data / "argq").is_dir():
        topics |= {row["topic"] for row in _argq_rows(data) if row["set"] == "test"}
    if (data / "argkp").is_dir():
        topics |= {row["topic"] for row in read_table(data / "argkp" / "arguments_test.csv")}
    return topics


def read_argq(data: Path, split: str) -> list[Stance]:
    barred = set() if split == "test" else barred_topics(data)
    return [
        Stance(row["argument"], row["topic"], row["stance_WA"] == "1", float(row["WA"]))
        for row in _argq_rows(data)
        if row["set"] == split and row["topic"] not in barred
    ]


def read_argkp(data: Path) -> list[tuple[str, str, list[str]]]:
    """Return each matched argument of train and dev, its key point, and the other side's key points."""
    barred = barred_topics(data)
    matches = []
    for split in ("train", "dev"):
        arguments = {row["arg_id"]: row for row in read_table(data / "argkp" / f"arguments_{split}.csv")}
        points = {row["key_point_id"]: row for row in read_table(data / "argkp" / f"key_points_{split}.csv")}
        for label in read_table(data / "argkp" / f"labels_{split}.csv"):
            argument = arguments[label["arg_id"]]
            if label["label"] == "1" and argument["topic"] not in barred:
                opposed = [
                    point["key_point"]
                    for point in points.values()
                    if point["topic"] == argument["topic"] and point["stance"] != argument["stance"]
                ]
                matches.append((argument["argument"], points[label["key_point_id"]]["key_point"], opposed))
    return matches


def read_argkp_labels(data: Path) -> list[tuple[str, str, int]]:
    """Return the arguments of train and dev, each with a key point of its side and whether it says it."""
    barred = barred_topics(data)
    labels = []
    for split in ("train", "dev"):
        arguments = {row["arg_id"]: row for row in read_table(data / "argkp" / f"arguments_{split}.csv")}
        points = {row["key_point_id"]: row for row in read_table(data / "argkp" / f"key_points_{split}.csv")}
        labels += [
            (argument["argument"], points[row["key_point_id"]]["key_point"], int(row["label"]))
            for row in read_table(data / "argkp" / f"labels_{split}.csv")
            if (argument := arguments[row["arg_id"]])["topic"] not in barred
        ]
    return labels


def read_perspectrum_clusters(data: Path) -> list[list[list[Stance]]]:
    """For each claim of train and dev, its perspectives, with the paraphrases of one together."""
    folder = data / "perspectrum"
    splits = json.loads(read_text(folder / "dataset_split_v1.0.json"))
    pool = {row["pId"]: row["text"] for row in json.loads(read_text(folder / "perspective_pool_v1.0.json"))}
    return [
        [
            [Stance(pool[number], claim["text"], side == "SUPPORT") for number in cluster["pids"]]
            for cluster in claim["perspectives"]
            if (side := cluster["stance_label_3"]) in {"SUPPORT", "UNDERMINE"}
        ]
        for claim in json.loads(read_text(folder / "perspectrum_with_answers_v1.0.json"))
        if splits.get(str(claim["cId"])) in {"train", "dev"}
    ]


def read_perspectrum(data: Path) -> list[Stance]:
    return [row for clusters in read_perspectrum_clusters(data) for cluster in clusters for row in cluster]


def read_cmv(data: Path, split: str) -> list[CmvPost]:
    """CMV has no dev split, so every fourth thread of its train file is ours."""
    lines = read_lines(data / "cmv" / ("test.jsonl" if split == "test" else "train.jsonl"))
    posts = [
        CmvPost(
            row["thread_id"],
            row["topic"],
            row["text"],
            tuple(
                Span(
                    span["kind"], span["start"], span["end"], span["id"], span["rel"] or "", span["ref"] or ""
                )
                for span in row["spans"]
            ),
        )
        for row in map(json.loads, filter(None, lines))
    ]
    if split == "test":
        return posts
    dev = sorted({post.thread for post in posts})[::_CMV_DEV_EVERY]
    return [post for post in posts if (post.thread in dev) == (split == "dev")]


def read_chatter() -> list[tuple[str, str]]:
    """Return the (kind, text) of the model-written forum sentences."""
    rows = (line.partition("\t") for line in read_lines(CHATTER) if "\t" in line)
    return [(kind, text) for kind, _, text in rows if kind != "kind"]
