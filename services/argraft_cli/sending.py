"""Sends a file's posts in batches, to the REST API or to Kafka."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from argraft_cli.post_input import InputFile
from argraft_cli.remote import Server
from argraft_core.errors import BadInput, Outage
from argraft_core.limits import Limits
from argraft_core.post_queue import PostQueue
from argraft_core.posts import Post
from argraft_core.progress import progress, warn
from argraft_formats.posts.batches import in_requests
from argraft_stream.kafka.settings import KafkaSettings

Send = Callable[[Sequence[Post]], dict[int, str]]
"""Gives the cause for each post that was refused, by its position."""

_patiently = Retrying(
    retry=retry_if_exception_type(Outage),
    wait=wait_exponential(),
    stop=stop_after_attempt(6),
    before_sleep=lambda state: warn(f"{state.outcome and state.outcome.exception()}; trying again"),
    reraise=True,
)
_BATCHES_A_SECOND = 5


def send_file(source: InputFile, rate: float | None) -> None:
    settings = KafkaSettings()
    if settings.kafka_brokers:
        from argraft_stream.kafka.queue import KafkaQueue

        with closing(KafkaQueue(settings)) as queue:
            _send_all(source, source.posts_and_deletions(), partial(_to_queue, queue), rate)
        return
    with Server.find() as server:
        map_ids = [each["id"] for each in server.request("GET", "/maps")["maps"]]
        if not map_ids:
            raise BadInput("the server has no map yet: add one with `argraft map import FILE`")
        _send_all(source, source.posts_and_deletions(map_ids), partial(_to_server, server), rate)


def _send_all(source: InputFile, posts: Iterable[Post], send: Send, rate: float | None) -> None:
    limits = Limits()
    most = max(1, int(min(limits.max_request_posts, rate / _BATCHES_A_SECOND))) if rate else None
    sent, due = 0, time.monotonic()
    with progress("Sending posts") as advance:
        for batch in in_requests(posts, limits, most):
            time.sleep(max(0.0, due - time.monotonic()))
            due = time.monotonic() + (len(batch) / rate if rate else 0)
            try:
                refused = _patiently(send, batch)
            except Outage as error:
                raise Outage(
                    f"{error}. {sent:,} posts were sent; send the file again, which doubles none"
                ) from None
            for position, cause in refused.items():
                source.refuse(batch[position], cause)
            sent += len(batch) - len(refused)
            advance(len(batch))


def _to_server(server: Server, batch: Sequence[Post]) -> dict[int, str]:
    # Unknown maps were left out as the file was read, so a batch that is refused whole is a fault of the run.
    receipt = server.request("POST", "/posts", json=[post.model_dump(mode="json") for post in batch])
    return {each["index"]: each["reason"] for each in receipt["refused"]}


def _to_queue(queue: PostQueue, batch: Sequence[Post]) -> dict[int, str]:
    try:
        queue.send(batch)
    except BadInput as error:
        if len(batch) == 1:
            return {0: str(error)}
        # A repeated post adds nothing, so each is sent again alone to find the one at fault.
        return {
            position: cause
            for position, post in enumerate(batch)
            for cause in _to_queue(queue, [post]).values()
        }
    return {}
