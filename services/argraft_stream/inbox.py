"""Posts that wait in the store: all of them when embedded; in a cluster, replayed and reprocessed ones."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from argraft_core.api.intake import InboxEntry, InboxRequest, Intake, Posts
from argraft_core.posts import Post
from argraft_stream.deliveries import Delivery
from argraft_stream.handler import BatchHandler
from argraft_stream.retries import BackOff, Stopped, until_done

ORIGIN = "inbox"


class InboxQueue:
    """The embedded mode's PostQueue."""

    def __init__(self, intake: Intake) -> None:
        self._intake = intake

    def send(self, posts: Sequence[Post]) -> None:
        self._intake.enqueue_posts(Posts(posts=list(posts)))

    def waiting(self) -> int:
        return self._intake.read_inbox(InboxRequest(most_posts=1, wait_seconds=0)).waiting


def run_inbox(
    handler: BatchHandler,
    intake: Intake,
    stop: threading.Event,
    is_my_turn: Callable[[], bool] = lambda: True,
) -> None:
    """Feed the handler until `stop` is set. An entry leaves the inbox in the transaction of its outcome."""
    request = InboxRequest(most_posts=handler.settings.batch_posts)
    with suppress(Stopped):
        while not stop.is_set():
            if not is_my_turn():
                stop.wait(1)
                continue
            back_off = BackOff(stop, handler.settings.longest_retry_seconds)
            inbox = until_done("reading the inbox", lambda: intake.read_inbox(request), back_off)
            handler.handle([_delivery(entry) for entry in inbox.entries], stop)


def _delivery(entry: InboxEntry) -> Delivery:
    return Delivery(
        value=entry.post.model_dump_json(exclude_none=True).encode(),
        origin=f"{ORIGIN}/{entry.id}",
        arrived_at=entry.received_at.timestamp() if entry.received_at else None,
        inbox_id=entry.id,
    )
