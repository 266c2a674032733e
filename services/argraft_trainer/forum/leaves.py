"""Takes deep leaves out of Kialo maps, and sends them back as posts wrapped in model-written chatter."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from argraft_core.api.intake import PostResult
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap, Node
from argraft_core.posts import Post
from argraft_formats.maps import read_map
from argraft_trainer.extents import Stretch, overlap
from argraft_trainer.forum.shares import Share, share_of

WRAPPING = Path(__file__).with_name("wrapping.tsv")
_LEAST_DEPTH = 3
_LEAVES_A_MAP = 10


@dataclass(frozen=True)
class Trial:
    leaf: Node
    post: Post
    reply: Post
    """Pastes the leaf with no mark, between other chatter."""


def read_wrapping() -> dict[str, list[str]]:
    rows = [line.split("\t") for line in WRAPPING.read_text(encoding="utf-8").splitlines()]
    return {place: [text for own, text in rows if own == place] for place in ("before", "after")}


def draw_trials(data: Path, map_count: int, seed: int) -> tuple[list[ArgumentMap], list[Trial]]:
    """The maps without their drawn leaves, and a trial for each leaf."""
    rng, wrapping = random.Random(seed), read_wrapping()
    paths = sorted((data / "kialo" / "dev").glob("*.txt"))
    if not paths:
        raise BadInput(f"{data} lacks the maps kialo/dev/*.txt")
    rng.shuffle(paths)

    def wrap(text: str) -> str:
        before = " ".join(rng.sample(wrapping["before"], rng.randint(1, 2)))
        after = " ".join(rng.sample(wrapping["after"], rng.randint(1, 2)))
        return rng.choice((" ", "\n", "\n\n")).join((before, text, after))

    maps: list[ArgumentMap] = []
    trials = []
    for whole in map(read_map, paths):
        deep = _deep_leaves(whole)
        if len(deep) < _LEAVES_A_MAP:
            continue
        drawn = rng.sample(deep, _LEAVES_A_MAP)
        maps.append(_without(whole, {leaf.id for leaf in drawn}))
        for leaf in drawn:
            post = Post(id=leaf.id, map_id=whole.id, thread_id=leaf.id, text=wrap(leaf.text))
            reply = Post(
                id=f"re {leaf.id}", map_id=whole.id, thread_id=leaf.id, reply_to=post.id, text=wrap(leaf.text)
            )
            trials.append(Trial(leaf, post, reply))
        if len(maps) == map_count:
            break
    return maps, trials


def score(trials: Sequence[Trial], results: Sequence[PostResult]) -> dict[str, Share]:
    by_post = {(result.post.map_id, result.post.id): result.suggestions for result in results}
    found, from_chatter = [], []
    for trial in trials:
        start = trial.post.text.index(trial.leaf.text)
        end = start + len(trial.leaf.text)
        own = by_post[trial.post.map_id, trial.post.id]
        found.append([one for one in own if overlap(one.argument.passage, Stretch(start, end))])
        from_chatter.append(any(one.argument.end <= start or one.argument.start >= end for one in own))
    return {
        "leaves_found": share_of(map(bool, found)),
        "leaves_found_with_parent": share_of(
            any(candidate.node_id == trial.leaf.parent_id for one in own for candidate in one.candidates)
            for trial, own in zip(trials, found, strict=True)
        ),
        "leaves_taken_for_repeats": share_of(any(one.lane == "repeats" for one in own) for own in found),
        "posts_with_a_suggestion_from_chatter": share_of(from_chatter),
        "pasting_replies_with_a_suggestion": share_of(
            bool(by_post[trial.reply.map_id, trial.reply.id]) for trial in trials
        ),
    }


def _deep_leaves(argument_map: ArgumentMap) -> list[Node]:
    parents = {node.id: node.parent_id for node in argument_map.nodes}
    inner = {*parents.values(), *(link.parent_id for link in argument_map.links)}

    def depth(node_id: str) -> int:
        parent_id = parents[node_id]
        return 0 if parent_id is None else 1 + depth(parent_id)

    return [node for node in argument_map.nodes if node.id not in inner and depth(node.id) >= _LEAST_DEPTH]


def _without(argument_map: ArgumentMap, node_ids: set[str]) -> ArgumentMap:
    nodes = [node for node in argument_map.nodes if node.id not in node_ids]
    links = [link for link in argument_map.links if link.node_id not in node_ids]
    return argument_map.model_copy(update={"nodes": nodes, "links": links})
