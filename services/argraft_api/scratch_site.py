"""A running system's work on a discussion, over a scratch store and with no server."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from argraft_api.discussion import in_batches
from argraft_core.api.drafts import (
    DraftOutline,
    DraftRequest,
    Drafts,
    MapDraft,
    NewDraftRequest,
    TakeDraftRequest,
)
from argraft_core.api.intake import BatchResults, CopiesRequest, Intake, PostContext, PostResult
from argraft_core.api.maps import ImportRequest, Maps, SettingsRequest
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.api.points import Points, PointsRequest
from argraft_core.api.reading_turns import ReadingTurns, Scope
from argraft_core.api.upkeep import Upkeep
from argraft_core.maps import ArgumentMap
from argraft_core.points import Point
from argraft_core.posts import Post
from argraft_core.progress import progress
from argraft_core.readings import SecondReader
from argraft_core.record import Empty
from argraft_points.grouping import MOST_REGROUPED
from argraft_stream.reading import Pace, read_turn
from argraft_stream.settings import StreamSettings
from argraft_stream.suggesting import Jobs, suggest_batches
from argraft_stream.upkeep import tend

ACTOR = "command"
_POINTS_A_PAGE = 200
_VOICES_AT_FIRST = 1_000

# Fixed, so that the same posts give the same points on any machine.
_PAIRS_A_TURN = 96


def read_through(
    map_id: str, store: Mapping[type, Any], placer: Placer, reader: SecondReader, scope: Scope
) -> Iterator[int]:
    """The second reading and the upkeep in turn, until neither has more to do. Yields each turn's pairs."""
    turns: ReadingTurns = store[ReadingTurns]
    version = None
    while version != (version := turns.list_unread_maps(Empty()).versions[map_id]):
        yield read_turn(map_id, turns, reader, Pace(_PAIRS_A_TURN), scope)
        while not tend(map_id, store[Upkeep], placer):
            pass


class ScratchSite:
    """`store` has the maps service's protocols over an empty store, whose changes `placer` follows."""

    def __init__(
        self, store: Mapping[type, Any], placer: Placer, maps: Sequence[ArgumentMap], settings: StreamSettings
    ) -> None:
        self.store, self.placer, self.map_ids = store, placer, [each.id for each in maps]
        self._settings = settings
        for each in maps:
            store[Maps].import_map(ImportRequest(map=each, actor=ACTOR))
            store[Maps].change_settings(SettingsRequest(map_id=each.id, actor=ACTOR, author_cap=0))

    def take(self, jobs: Iterable[tuple[Post, PostContext]], miner: Miner) -> Iterator[PostResult]:
        batches = self._with_copies(in_batches(jobs, self._settings))
        for results in suggest_batches(batches, miner, self.placer, self._settings):
            self.store[Intake].record_results(BatchResults(results=[r for r in results if not r.refused]))
            yield from results

    def _with_copies(self, batches: Iterable[Jobs]) -> Iterator[Jobs]:
        """The work runs a batch ahead, so the letters of the batch before are not stored yet."""
        earlier: list[Post] = []
        for jobs in batches:
            asked = CopiesRequest(posts=[post for post, _ in jobs], earlier=earlier)
            copies = self.store[Intake].find_copies(asked).copies
            earlier = [post for place, post in enumerate(asked.posts) if str(place) not in copies]
            yield [
                (post, context.model_copy(update={"copies": copies.get(str(place))}))
                for place, (post, context) in enumerate(jobs)
            ]

    def settle(self) -> None:
        """Do the upkeep that the posts and any decisions call for."""
        for map_id in self.map_ids:
            while not tend(map_id, self.store[Upkeep], self.placer):
                pass

    def read(self, reader: SecondReader, scope: Scope = "points") -> int:
        """The second reading of each map, as far as the scope goes. Returns how many pairs that took."""
        total = 0
        with progress("Second reading") as advance:
            for map_id in self.map_ids:
                for pairs in read_through(map_id, self.store, self.placer, reader, scope):
                    advance(pairs)
                    total += pairs
        return total

    def take_draft(
        self, map_id: str, most_nodes: int | None = None, reader: SecondReader | None = None
    ) -> MapDraft:
        """Add a draft to the map as it stands, with its matched voices. It is returned with its near ones."""
        drafts: Drafts = self.store[Drafts]
        material = drafts.get_draft_material(NewDraftRequest(map_id=map_id, nodes=most_nodes))
        notes = drafts.save_draft(DraftOutline(map_id=map_id, outline=self.placer.draft_map(material))).notes
        if reader:
            self.read(reader, "nodes")
        draft = drafts.get_draft(DraftRequest(map_id=map_id, voices=MOST_REGROUPED))
        offered = (voice for node in draft.nodes if node.ticked for voice in node.voices)
        if ticked := [voice.suggestion_id for voice in offered if voice.ticked]:
            drafts.take_draft(
                TakeDraftRequest(map_id=map_id, actor=ACTOR, suggestion_ids=ticked, version=draft.version)
            )
        return draft.model_copy(update={"notes": notes})

    def points(self, map_id: str) -> Iterator[Point]:
        """In the queue's order, each with all its voices."""
        queue: Points = self.store[Points]
        request = PointsRequest(map_id=map_id, limit=_POINTS_A_PAGE, voices=_VOICES_AT_FIRST)
        while True:
            page = queue.list_points(request)
            for place, point in enumerate(page.points, int(request.cursor or 0)):
                whole = PointsRequest(map_id=map_id, cursor=str(place), limit=1, voices=point.voice_count)
                yield point if len(point.voices) == point.voice_count else queue.list_points(whole).points[0]
            if not page.next_cursor:
                return
            request = request.model_copy(update={"cursor": page.next_cursor})
