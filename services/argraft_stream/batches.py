"""Cuts what was read into batches that are quick to mine and safe to store together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from argraft_core.api.intake import PostContext
from argraft_core.posts import Post
from argraft_stream.deliveries import Job

_MOST_EARLIER_POSTS = 20


def cut_batches(jobs: Sequence[Job], most_characters: int) -> Iterator[list[Job]]:
    """Short posts go first. Two versions of a post keep their order, and never share a batch."""
    seen: Counter[tuple[str, str]] = Counter()
    rounds: defaultdict[int, list[Job]] = defaultdict(list)
    for job in jobs:
        rounds[seen[job.key] if job.key else 0].append(job)
        if job.key:
            seen[job.key] += 1
    for in_round in rounds.values():
        batch: list[Job] = []
        characters = 0
        for job in sorted(in_round, key=lambda job: _length(job) > most_characters):
            if batch and characters + _length(job) > most_characters:
                yield batch
                batch, characters = [], 0
            batch.append(job)
            characters += _length(job)
        yield batch


def _length(job: Job) -> int:
    return len(job.post.text) if job.post and not job.post.deleted else 0


def with_unstored_posts(post: Post, context: PostContext, read: Sequence[Post]) -> PostContext:
    """Add the earlier posts of its thread that were read with it, which the store may not know yet."""
    position = [(other.map_id, other.id) for other in read].index((post.map_id, post.id))
    latest = {
        other.id: other
        for index, other in enumerate(read)
        if other.map_id == post.map_id
        and other.id != post.id
        and (other.id == post.reply_to or _came_before(other, post, index < position))
    }
    texts = {other.id: other.text for other in latest.values() if not other.deleted}
    reply_text = texts.get(post.reply_to or "", context.reply_text)
    earlier = [*context.earlier_texts, *list(texts.values())[-_MOST_EARLIER_POSTS:], reply_text]
    return context.model_copy(
        update={"earlier_texts": list(dict.fromkeys(filter(None, earlier))), "reply_text": reply_text}
    )


def _came_before(other: Post, post: Post, arrived_first: bool) -> bool:
    if post.thread_id is None or other.thread_id != post.thread_id:
        return False
    if other.created_at and post.created_at and other.created_at != post.created_at:
        return other.created_at < post.created_at
    return arrived_first
