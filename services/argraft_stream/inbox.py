"""Posts that wait in the store: all of them when embedded; in a cluster, replayed and reprocessed ones."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from argraft_core.api.intake import InboxEntry, InboxRequest, Intake, Posts
from argraft_core.posts import Post
from argraft_stream.deliveries import Delivery
from argraft_stream.handler import BatchHandler
from argraft_stream.retries import BackOff, Stopped, until_done

_BEHIND_LONG_POSTS_SECONDS = 0.2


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
    slow_lane = _SlowLane(handler, stop)
    with suppress(Stopped):
        while not stop.is_set():
            if not is_my_turn():
                stop.wait(1)
                continue
            slow_lane.forget_finished()
            back_off = BackOff(stop, handler.settings.longest_retry_seconds)
            entries = until_done("reading the inbox", lambda: intake.read_inbox(request), back_off).entries
            if quick := slow_lane.take_long_posts(entries):
                _handle(handler, quick, entries, stop)
            elif entries:
                stop.wait(_BEHIND_LONG_POSTS_SECONDS)


class _SlowLane:
    """Mines long posts one at a time on a thread of its own, so that the short ones pass them."""

    def __init__(self, handler: BatchHandler, stop: threading.Event) -> None:
        self._handler, self._stop = handler, stop
        self._working: tuple[InboxEntry, threading.Thread] | None = None

    def forget_finished(self) -> None:
        """Call this before a read, which then can't show the finished entry again."""
        if self._working and not self._working[1].is_alive():
            self._working = None

    def take_long_posts(self, entries: Sequence[InboxEntry]) -> list[InboxEntry]:
        """Return the rest. A long post's other versions stay behind it, to keep their order."""
        longest = self._handler.settings.batch_characters
        held = {_key(entry) for entry in entries if len(entry.post.text) > longest}
        if self._working:
            held.add(_key(self._working[0]))
        elif first := next((entry for entry in entries if _key(entry) in held), None):
            thread = threading.Thread(
                target=_handle, args=(self._handler, [first], entries, self._stop), daemon=True
            )
            self._working = first, thread
            thread.start()
        return [entry for entry in entries if _key(entry) not in held]


def _handle(
    handler: BatchHandler, entries: Sequence[InboxEntry], read: Sequence[InboxEntry], stop: threading.Event
) -> None:
    with suppress(Stopped):
        handler.handle(
            [_delivery(entry) for entry in entries], stop, read_with=[entry.post for entry in read]
        )


def _key(entry: InboxEntry) -> tuple[str, str]:
    return entry.post.map_id, entry.post.id


def _delivery(entry: InboxEntry) -> Delivery:
    return Delivery(
        value=entry.post.model_dump_json(exclude_none=True).encode(),
        origin=f"inbox/{entry.id}",
        arrived_at=entry.received_at.timestamp() if entry.received_at else None,
        inbox_id=entry.id,
    )
