"""Small maps with arguments that repeat one of their nodes, or don't, from Perspectrum and ArgKP."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from argraft_core.maps import ArgumentMap, Node
from argraft_trainer.miner.corpora import barred_topics, read_table
from argraft_trainer.miner.files import read_text


@dataclass(frozen=True)
class Wordings:
    argument_map: ArgumentMap
    arguments: list[tuple[str, set[str]]]
    """Each with the ids of the nodes that say the same."""


def _map(map_id: str, thesis: str, points: Sequence[tuple[str, str, bool]]) -> ArgumentMap:
    nodes = [
        Node(id=key, text=text, parent_id="thesis", relation="pro" if pro else "con")
        for key, text, pro in points
    ]
    return ArgumentMap(id=map_id, nodes=[Node(id="thesis", text=thesis), *nodes])


def read_perspectrum(data: Path, split: str) -> list[Wordings]:
    """A claim's map has one wording from each of two thirds of its clusters. The others are placed."""
    folder = data / "perspectrum"
    splits = json.loads(read_text(folder / "dataset_split_v1.0.json"))
    pool = {row["pId"]: row["text"] for row in json.loads(read_text(folder / "perspective_pool_v1.0.json"))}
    debates = []
    for claim in json.loads(read_text(folder / "perspectrum_with_answers_v1.0.json")):
        if splits.get(str(claim["cId"])) != split:
            continue
        chance, points, arguments = random.Random(claim["cId"]), [], []
        for number, cluster in enumerate(claim["perspectives"]):
            texts = [pool[pid] for pid in cluster["pids"] if pool[pid].strip()]
            mapped = bool(texts) and chance.random() < 2 / 3
            if mapped:
                points.append((str(number), texts.pop(0), cluster["stance_label_3"] == "SUPPORT"))
            arguments += [(text, {str(number)} if mapped else set()) for text in texts]
        if arguments:
            debates.append(Wordings(_map(str(claim["cId"]), claim["text"], points), arguments))
    return debates


def read_argkp(data: Path, split: str) -> list[Wordings]:
    """A topic's map has its key points. An argument repeats those that it was matched to."""
    folder = data / "argkp"
    matched = defaultdict(set)
    for row in read_table(folder / f"labels_{split}.csv"):
        if row["label"] == "1":
            matched[row["arg_id"]].add(row["key_point_id"])
    points, arguments = (read_table(folder / f"{name}_{split}.csv") for name in ("key_points", "arguments"))
    topics = sorted({row["topic"] for row in points} - (set() if split == "test" else barred_topics(data)))
    return [
        Wordings(
            _map(
                f"kp{number}",
                topic,
                [
                    (r["key_point_id"], r["key_point"], r["stance"] == "1")
                    for r in points
                    if r["topic"] == topic
                ],
            ),
            [(row["argument"], matched[row["arg_id"]]) for row in arguments if row["topic"] == topic],
        )
        for number, topic in enumerate(topics)
    ]
