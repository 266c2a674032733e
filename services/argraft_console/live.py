"""A map's events as server-sent events.

Streams that have seen the same version share one long poll, so a thousand open pages cost one thread a map.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from time import monotonic

from anyio import CapacityLimiter, to_thread

from argraft_core.api.events import EventBatch, Events, WatchRequest
from argraft_core.errors import ArgraftError

# Also how long a stream can delay the server's stop.
_HEARTBEAT_SECONDS = 2.0
_RECHECK_SECONDS = 20.0
_RETRY_MILLISECONDS = 1000
_MOST_POLLS = 32


class LiveEvents:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._polls: dict[WatchRequest, asyncio.Task[EventBatch]] = {}
        # Apart from the threads that answer requests.
        self._threads = CapacityLimiter(_MOST_POLLS)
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
                if monotonic() - checked > _RECHECK_SECONDS:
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
        request = WatchRequest(map_id=map_id, after_version=version, heartbeat_seconds=_HEARTBEAT_SECONDS)
        if request not in self._polls:
            self._polls[request] = asyncio.create_task(self._poll(request))
        return await asyncio.shield(self._polls[request])

    async def _poll(self, request: WatchRequest) -> EventBatch:
        try:
            return await to_thread.run_sync(self._events.wait_for_events, request, limiter=self._threads)
        finally:
            del self._polls[request]
