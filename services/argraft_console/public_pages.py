"""Public pages, each made once for each state of its map."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count

from anyio import CapacityLimiter, Lock, to_thread

from argraft_core.errors import ArgraftError

_MOST_PAGES = 64
_MADE_AT_ONCE = 3


@dataclass
class _Page:
    turn: Lock = field(default_factory=Lock)
    stamp: str = ""
    begun: int = -1
    outcome: bytes | ArgraftError = b""


class PublicPages:
    def __init__(self) -> None:
        self._pages = OrderedDict[Hashable, _Page]()
        self._clock = count()
        # Its own threads, so that a crowd of readers takes none from the moderators.
        self._makers = CapacityLimiter(_MADE_AT_ONCE)

    async def get(self, key: Hashable, stamp: str, make: Callable[[], bytes]) -> bytes:
        """`stamp` is the map's, as of this request. The page is never older than that.

        A page's readers wait for one another, and for no other page's.
        """
        asked = next(self._clock)
        page = self._pages.setdefault(key, _Page())
        self._pages.move_to_end(key)
        if len(self._pages) > _MOST_PAGES:
            self._pages.popitem(last=False)
        async with page.turn:
            # What was begun after this request is new enough, however fast the map changes.
            if page.stamp != stamp and page.begun < asked:
                page.stamp, page.begun, page.outcome = "", -1, b""
                begun = next(self._clock)
                try:
                    page.outcome, page.stamp = await to_thread.run_sync(make, limiter=self._makers), stamp
                except ArgraftError as error:
                    # Those who waited share the refusal, and the next to come tries again.
                    page.outcome = error
                page.begun = begun
            if isinstance(page.outcome, ArgraftError):
                raise page.outcome
            return page.outcome
