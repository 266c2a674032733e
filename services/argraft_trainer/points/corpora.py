"""The reasons corpus (Hasan and Ng 2014) and the debates of UKPConvArg1 (Habernal and Gurevych 2016)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from argraft_core.arguments import Side
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap, Node
from argraft_core.posts import Post
from argraft_core.record import Record
from argraft_formats.maps import read_map
from argraft_trainer.extents import Extent, overlap

Split = Literal["dev", "test"]

Found = TypeVar("Found")


class Label(Record):
    start: int
    end: int
    side: Side
    reason: str | None
    """A node's id, or None for another reason."""

    def best_of(self, found: Iterable[tuple[Extent, Found]]) -> Found | None:
        extent, best = max(found, key=lambda each: overlap(self, each[0]), default=(None, None))
        return best if extent and overlap(self, extent) else None


class LabelledPost(Post):
    spans: list[Label] = []


class DebatePost(Record):
    id: str
    thread_id: str
    topic: str
    stance: Side
    text: str


@dataclass(frozen=True)
class Topic:
    map: ArgumentMap
    posts: Sequence[LabelledPost]

    def half(self, split: Split) -> Sequence[LabelledPost]:
        return self.posts[split == "test" :: 2]

    @property
    def thesis_alone(self) -> ArgumentMap:
        return ArgumentMap(id=self.map.id, nodes=[self.map.root])


def read_reasons(data: Path) -> list[Topic]:
    files = sorted((data / "reasons").glob("*.jsonl"))
    if not files:
        raise BadInput(f"{data / 'reasons'} holds no topic: docs/corpora.md says what it should")
    return [
        Topic(read_map(file.with_suffix(".txt")), list(map(LabelledPost.model_validate_json, _lines(file))))
        for file in files
    ]


def read_debates(data: Path) -> list[Topic]:
    """A whole post has the side that its author chose. There is none where the folder lacks them."""
    file = data / "debates" / "posts.jsonl"
    debates: defaultdict[tuple[str, str], list[LabelledPost]] = defaultdict(list)
    for row in map(DebatePost.model_validate_json, _lines(file) if file.is_file() else ()):
        label = Label(start=0, end=len(row.text), side=row.stance, reason=None)
        post = LabelledPost(id=row.id, map_id=row.thread_id, text=row.text, spans=[label])
        debates[row.thread_id, row.topic].append(post)
    return [
        Topic(ArgumentMap(id=map_id, nodes=[Node(id="1", text=thesis)]), posts)
        for (map_id, thesis), posts in debates.items()
    ]


def _lines(file: Path) -> list[bytes]:
    return list(filter(bytes.strip, file.read_bytes().splitlines()))
