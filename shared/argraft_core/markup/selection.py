"""The words in a part of a post that a person selected."""

from bisect import bisect_left

from argraft_core.limits import Limits
from argraft_core.markup.prose import single_spaced
from argraft_core.markup.reading import read_blocks
from argraft_core.posts import Post


def visible_part(post: Post, start: int, end: int, limits: Limits) -> str:
    """The whole post is read, since a selection may begin or end inside a tag."""
    pieces = (
        block.text[bisect_left(block.starts, start) : bisect_left(block.starts, end)]
        for block in read_blocks(post.text, post.markup, limits)
    )
    return single_spaced(" ".join(pieces))
