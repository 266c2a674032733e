"""Maps take turns, several at once, so that one map's backlog, indexing or bad posts hold up no other."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from time import monotonic

from argraft_core.api.intake import InboxEntry, InboxRequest, Intake, Line
from argraft_stream.batches import cut_by_size
from argraft_stream.deliveries import Delivery, FieldPaths
from argraft_stream.handler import BatchHandler, Halted
from argraft_stream.retries import Stopped

_GLANCE_SECONDS = 0.2
_HALTED_SECONDS = 15
_LONG_POST_CHARACTERS = 16_000
# An erasure searches its whole map, while other writes may have to wait.
_MOST_DELETIONS = 16


class Turns:
    """A turn stores one batch of one line, on a thread of its own. Deletions have turns apart from mining."""

    def __init__(
        self, handler: BatchHandler, intake: Intake, stop: threading.Event, paths: FieldPaths | None
    ) -> None:
        self._handler, self._intake, self._stop, self._paths = handler, intake, stop, paths
        self._settings = handler.settings
        self._running: set[Line] = set()
        self._ended = threading.Condition()
        self._last_turn: dict[Line | str, int] = {}
        self._numbers = count(1)
        self._resting_until: dict[Line, float] = {}
        self._has_room = False

    def wait(self) -> bool:
        """Until a turn ends, or for a moment. Whether any is running, or was."""
        with self._ended:
            if self._running and not self._has_room:
                self._ended.wait(_GLANCE_SECONDS)
            was_busy, self._has_room = self._has_room or bool(self._running), False
            return was_busy

    def start(self, lines: Sequence[Line]) -> None:
        """Give the free places to the maps that have gone longest without one."""
        with self._ended:
            now, turn = monotonic(), self._last_turn
            self._resting_until = {line: until for line, until in self._resting_until.items() if until > now}
            for line in sorted(lines, key=lambda line: (turn.get(line.map_id, 0), turn.get(line, 0))):
                rivals = [other.map_id for other in self._running if other.deletions == line.deletions]
                if line.map_id in rivals or line in self._resting_until:
                    continue
                if len(rivals) < self._settings.maps_at_once:
                    turn[line] = turn[line.map_id] = next(self._numbers)
                    self._running.add(line)
                    threading.Thread(target=self._run, args=[line], name="turn", daemon=True).start()

    def _run(self, line: Line) -> None:
        with self._resting_after_faults(line):
            self._take_turn(line)
        with self._ended:
            self._running.remove(line)
            self._has_room = True
            self._ended.notify()

    def _take_turn(self, line: Line) -> None:
        """Short posts pass a very long one for as long as it is mined."""
        entries, longest = self._read(line), min(self._settings.batch_characters, _LONG_POST_CHARACTERS)
        if not entries:
            self._rest(line, _GLANCE_SECONDS)
        elif long := next((entry for entry in entries if _length(entry) > longest), None):
            store = self._resting_after_faults(line)(self._store_first_batch)
            slow = threading.Thread(target=store, args=(line, [long], entries), daemon=True)
            slow.start()
            while slow.is_alive() and not self._stop.is_set():
                if short := [entry for entry in entries if _length(entry) <= longest]:
                    self._store_first_batch(line, short, entries)
                else:
                    slow.join(_GLANCE_SECONDS)
                entries = self._read(line)
        else:
            self._store_first_batch(line, entries, entries)

    @contextmanager
    def _resting_after_faults(self, line: Line) -> Iterator[None]:
        try:
            yield
        except Halted:
            self._rest(line, _HALTED_SECONDS)
        except Stopped:
            pass
        except Exception as error:
            self._handler.report_failure(line, error)
            self._rest(line, self._settings.longest_retry_seconds)

    def _rest(self, line: Line, seconds: float) -> None:
        with self._ended:
            self._resting_until[line] = monotonic() + seconds

    def _store_first_batch(
        self, line: Line, entries: Sequence[InboxEntry], read: Sequence[InboxEntry]
    ) -> None:
        # The turns share the models, so more of them make each shorter.
        characters = math.ceil(self._settings.batch_characters / max(1, len(self._running)))
        self._handler.handle(
            [_delivery(entry) for entry in next(cut_by_size(entries, _length, characters))],
            self._stop,
            self._paths if line.source else None,
            read_with=[entry.post for entry in read if entry.post],
            line=line,
        )

    def _read(self, line: Line) -> list[InboxEntry]:
        most = _MOST_DELETIONS if line.deletions else self._settings.batch_posts
        return self._intake.read_inbox(InboxRequest(line=line, most_posts=most, wait_seconds=0)).entries


def _length(entry: InboxEntry) -> int:
    return len(entry.post.text) if entry.post else 0


def _delivery(entry: InboxEntry) -> Delivery:
    as_json = entry.post.model_dump_json(exclude_none=True).encode() if entry.post else b""
    return Delivery(
        value=entry.value or as_json,
        origin=entry.origin or f"inbox/{entry.id}",
        arrived_at=entry.received_at.timestamp() if entry.received_at else None,
        inbox_id=entry.id,
    )
