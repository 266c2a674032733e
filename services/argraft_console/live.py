"""A map's events as server-sent events.

All streams share one long poll for the maps' versions, so a thousand idle pages cost one thread.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from time import monotonic
from typing import Any

from anyio import CapacityLimiter, to_thread

from argraft_core.api.events import EventBatch, Events, HeadsRequest, WatchRequest
from argraft_core.errors import ArgraftError

_HEARTBEAT_SECONDS = 1.5
_RECHECK_SECONDS = 20.0
_RETRY_MILLISECONDS = 1000
_MOST_CALLS = 8


class LiveEvents:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._heads: dict[str, int] = {}
        self._calls: dict[object, asyncio.Task[Any]] = {}
        # Apart from the threads that answer requests.
        self._threads = CapacityLimiter(_MOST_CALLS)
        self._stopping = False

    def stop(self) -> None:
        """End every stream. Their clients resume on another replica, or after the restart."""
        self._stopping = True

    async def stream(
        self, map_id: str, version: int, check_caller: Callable[[], object]
    ) -> AsyncIterator[str]:
        yield f"retry: {_RETRY_MILLISECONDS}\nid: {version}\n\n"
        checked = monotonic()
        try:
            while not self._stopping:
                batch = await self._next_batch(map_id, version)
                if batch.events or monotonic() - checked > _RECHECK_SECONDS:
                    await to_thread.run_sync(check_caller)
                    checked = monotonic()
                version = batch.version
                messages = (
                    f"id: {event.version}\ndata: {event.model_dump_json()}\n\n" for event in batch.events
                )
                yield "".join(messages) or ": heartbeat\n\n"
        except ArgraftError:
            # The status is sent already. The client reconnects, and that answer names the fault.
            return

    async def _next_batch(self, map_id: str, version: int) -> EventBatch:
        heartbeat_at = monotonic() + _HEARTBEAT_SECONDS
        has_moved = self._heads.get(map_id, 0) > version
        while not has_moved:
            if monotonic() > heartbeat_at or self._stopping:
                return EventBatch(version=version)
            await self._shared("heads", self._wait_for_heads)
            # Or it is gone, which asking for its events will tell.
            has_moved = self._heads.get(map_id) != version
        request = WatchRequest(map_id=map_id, after_version=version, heartbeat_seconds=0)
        batch: EventBatch = await self._shared(request, lambda: self._events.wait_for_events(request))
        if not batch.events:
            self._heads = {}
        return batch

    def _wait_for_heads(self) -> None:
        self._heads = self._events.wait_for_heads(HeadsRequest(known=self._heads)).versions

    async def _shared(self, key: object, call: Callable[[], Any]) -> Any:
        """Streams that ask the same at the same time make one call."""
        if key not in self._calls:
            self._calls[key] = asyncio.create_task(to_thread.run_sync(call, limiter=self._threads))
            self._calls[key].add_done_callback(lambda _: self._calls.pop(key))
        return await asyncio.shield(self._calls[key])
