"""A file's posts, in lists that fit a request."""

from collections.abc import Iterable, Iterator

from argraft_core.limits import Limits
from argraft_core.posts import Post


def in_requests(posts: Iterable[Post], limits: Limits, most_posts: int | None = None) -> Iterator[list[Post]]:
    batch: list[Post] = []
    size = 0
    for post in posts:
        batch.append(post)
        size += len(post.model_dump_json().encode())
        # Half the limit leaves room for the post that passes it.
        if len(batch) == (most_posts or limits.max_request_posts) or size >= limits.max_request_bytes // 2:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
