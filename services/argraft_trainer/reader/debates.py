"""Debates whose passages have a side and the points that they say. The labels and the points are a model's.

`labelled.jsonl` has places in real comments, whose texts stay in their corpora. `written.jsonl` has
model-written consultations in several languages.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from argraft_core.arguments import Side
from argraft_core.record import Record
from argraft_trainer.miner.corpora import read_table
from argraft_trainer.miner.files import read_lines

HELD_OUT = "comments/dev"
"""The corpus whose debates calibrate a model, and never train one."""


class KeyPoint(Record):
    side: Side | None
    wordings: list[str]
    denial: str


class Passage(Record):
    side: Side | None
    points: list[int]
    text: str = ""
    post: str = ""
    """In the file, the post's id. Once read, its text."""
    start: int = 0
    end: int = 0


class Debate(Record):
    corpus: str
    id: str
    language: str = "en"
    theses: list[str]
    """One thesis or open question, in one wording or more."""
    opposites: list[str]
    points: list[KeyPoint]
    passages: list[Passage]
    chatter: list[str] = []


class Comment(Record):
    """A row of comments/ or debates/. Its side and gists are people's."""

    id: str
    thread_id: str
    topic: str
    opposite: str = ""
    stance: Side
    text: str
    gists: list[str] = []


def read_comments(data: Path, corpus: str) -> list[Comment]:
    path = data / f"{corpus}.jsonl"
    return [Comment(**json.loads(line)) for line in read_lines(path) if line] if path.is_file() else []


def _texts(data: Path, debate: Debate) -> dict[str, str]:
    if debate.corpus != "polis":
        return {row.id: row.text for row in read_comments(data, debate.corpus) if row.thread_id == debate.id}
    path = data / "polis" / f"{debate.id}.comments.csv"
    return {row["comment-id"]: row["comment-body"] for row in read_table(path)} if path.is_file() else {}


def _own(name: str) -> Iterator[Debate]:
    return map(Debate.model_validate_json, Path(__file__).with_name(name).read_bytes().splitlines())


def read_debates(data: Path) -> list[Debate]:
    """Leaves out a debate whose corpus the folder lacks."""
    debates = list(_own("written.jsonl"))
    for debate in _own("labelled.jsonl"):
        if texts := _texts(data, debate):
            passages = [
                each.model_copy(update={"post": post, "text": post[each.start : each.end]})
                for each in debate.passages
                for post in [texts[each.post]]
            ]
            debates.append(debate.model_copy(update={"passages": passages}))
    return debates
