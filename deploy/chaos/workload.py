"""The records of a chaos run, and what must be true once they are all stored. The seed decides them."""

import json
import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from argraft_core.posts import Post

# Model-written, for the demo's map. Each post names a town of its own, by which its text is traced.
_CLAIMS = (
    "Banning cars would make the air in {} much cleaner.",
    "Shops in {} would lose customers if cars were banned.",
    "Closing {} to cars would make its streets safer for children.",
    "A car ban is unfair to the disabled people of {}.",
    "Buses in {} are too unreliable to replace cars.",
    "Without traffic, {} would be far quieter at night.",
    "A ban would only push congestion to the roads around {}.",
    "Car parks in {} should become gardens, because trees cool the streets.",
)
_CHATTER = ("Thanks, and see you all in {} on Friday.", "Hello from {}!", "When is the meeting in {}?")
_START = datetime(2026, 1, 5, tzinfo=UTC)
_EDITED, _DELETED, _REPEATED, _STALE = 0.08, 0.07, 0.1, 0.5
_POSTS_A_BAD_RECORD = 200

Key = tuple[str, str]


@dataclass
class Workload:
    records: list[Post | bytes] = field(default_factory=list)
    """In the order of sending. Bytes are malformed."""
    final: dict[Key, Post] = field(default_factory=dict)
    """Each post's latest version."""
    erased_words: list[str] = field(default_factory=list)
    """The towns of the posts that end deleted."""


def make_workload(seed: int, posts: int, map_ids: list[str]) -> Workload:
    chance, workload = random.Random(seed), Workload()
    timed: list[tuple[float, Post | bytes]] = []
    for number in range(posts):
        town = f"Wick{seed}n{number}ham"
        versions = _versions(chance, number, town, chance.choice(map_ids))
        last = versions[-1]
        workload.final[last.map_id, last.id] = last
        if last.deleted:
            workload.erased_words.append(town)
        sent = list(versions)
        if chance.random() < _REPEATED:
            sent.append(last)
        if len(versions) > 1 and chance.random() < _STALE:
            sent.append(versions[0])
        time = float(number)
        for version in sent:
            timed.append((time, version))
            time += chance.uniform(0, posts / 4)
    for number in range(2 + posts // _POSTS_A_BAD_RECORD):
        lacks_text = json.dumps({"id": f"bad{number}", "map_id": map_ids[0]}).encode()
        timed.append((chance.uniform(0, posts), chance.randbytes(64) if number % 2 else lacks_text))
    workload.records = [record for _, record in sorted(timed, key=lambda pair: pair[0])]
    return workload


def _versions(chance: random.Random, number: int, town: str, map_id: str) -> list[Post]:
    created_at = _START + timedelta(seconds=number)
    first = Post(
        id=f"p{number}",
        map_id=map_id,
        text=_text(chance, town),
        author=f"author{number // 5}",
        thread_id=f"t{number // 3}",
        created_at=created_at,
    )
    versions = [first]
    if chance.random() < _EDITED:
        edit = {"text": _text(chance, town), "updated_at": created_at + timedelta(hours=1)}
        versions.append(first.model_copy(update=edit))
    if chance.random() < _DELETED:
        versions.append(
            Post(id=first.id, map_id=map_id, deleted=True, updated_at=created_at + timedelta(hours=2))
        )
    return versions


def _text(chance: random.Random, town: str) -> str:
    return chance.choice(_CLAIMS if chance.random() < 0.5 else _CHATTER).format(town)


def flood_of(map_id: str, posts: int) -> list[Post]:
    """Each is as long as a real forum's post."""
    texts = (
        " ".join(claim.format(f"ward {n}-{m}") for m in range(2) for claim in _CLAIMS) for n in range(posts)
    )
    return [Post(id=f"f{number}", map_id=map_id, text=text) for number, text in enumerate(texts)]
