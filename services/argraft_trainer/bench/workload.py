"""The posts that every pipeline is timed on."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_stream.discussion import Jobs, open_discussion, with_theses


@dataclass(frozen=True)
class Workload:
    maps: Sequence[ArgumentMap]
    jobs: Jobs
    """Each post comes with its thread, whether or not the thread's other posts were drawn."""


def draw(posts: Iterable[Post], maps: Sequence[ArgumentMap], count: int, seed: int) -> Workload:
    with open_discussion(with_theses(posts, maps)) as discussion:
        drawn = set(random.Random(seed).sample(range(len(discussion)), min(count, len(discussion))))
        jobs = [job for place, job in enumerate(discussion.jobs()) if place in drawn]
    if not jobs:
        raise BadInput("there is no post to time")
    used = {post.map_id for post, _ in jobs}
    return Workload([argument_map for argument_map in maps if argument_map.id in used], jobs)
