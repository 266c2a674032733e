from functools import cached_property
from time import monotonic

from sqlalchemy import exists, func, select

from argraft_core.api.reading_turns import LeaseAnswers, QuestionLease, TurnRequest, UnreadMaps
from argraft_core.drafts import MOST_NODES
from argraft_core.errors import BadInput
from argraft_core.record import Empty
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.drafts.codebook import ask_of_codebook
from argraft_maps.drafts.matches import ask_of_draft
from argraft_maps.intake.lines import posts_move
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.readings import order, recording
from argraft_maps.readings.asking import Asking
from argraft_maps.readings.progress import load_versions
from argraft_maps.readings.readers import count_answers, follow_reader, note_served, teach_first_reading
from argraft_maps.sample.drawing import next_posts
from argraft_maps.schema import sample_holds, sample_readings, voices
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import MapWrite, writing_map
from argraft_maps.store.statements import count
from argraft_maps.tree.nodes import load_lineages

_MOST_PAIRS = 2_000
_LONGEST_LEASE_SECONDS = 3_600
_MOST_SAID_NODES = 10
_SAMPLE_AHEAD, _SAMPLE_SECONDS = 50, 60
# With more voices that are in no point yet, the points are about to change.
_MOST_UNGROUPED = 100
# So many take some minutes. Until all are read, a report can compare no matched counts.
_MOST_READ_FOR_A_REPORT = 1_000


class ReadingTurnsCalls(StoreCalls):
    @cached_property
    def _sampled(self) -> dict[str, tuple[float, list[str]]]:
        """By map, the sample's next posts and when they were drawn, which reads every post's id."""
        return {}

    def list_unread_maps(self, request: Empty, /) -> UnreadMaps:
        with self._database.reading() as connection:
            return UnreadMaps(versions=load_versions(connection), posts_wait=posts_move(connection))

    def lease_questions(self, request: TurnRequest, /) -> QuestionLease:
        if not (request.reader and 1 <= request.pairs <= _MOST_PAIRS):
            raise BadInput(f"a lease needs a reader's version, and takes from 1 to {_MOST_PAIRS:,} pairs")
        if not 0 < request.seconds <= _LONGEST_LEASE_SECONDS:
            raise BadInput(f"a lease lasts {_LONGEST_LEASE_SECONDS:,} seconds at most")
        self._database.right_of_way.give()
        with writing_map(self._database, request.map_id, SYSTEM) as write:
            known = write.map
            thesis = known.topic or load_lineages(write.connection, known, [])[known.root_id].text
            asking = Asking(write, request, thesis, self._limits)
            follow_reader(write, request.reader, asking.side.key)
            if not _is_being_grouped(write) and self._ask(asking, request):
                count_answers(write, 1)
            if asking.is_empty:
                note_served(write, trouble="")
            return asking.lease()

    def record_answers(self, request: LeaseAnswers, /) -> Empty:
        self._database.right_of_way.give()
        with writing_map(self._database, request.map_id, SYSTEM) as write:
            recording.record_answers(write, request)
        return Empty()

    def _ask(self, asking: Asking, request: TurnRequest) -> bool:
        """True if it changed what the upkeep works from."""
        if request.scope != "points":
            ask_of_draft(asking)
        if request.scope in ("nodes", "report", "voices"):
            order.ask_of_nodes(asking, MOST_NODES)
            ask_of_codebook(asking)
            if request.scope == "nodes" or asking.room <= 0:
                return False
            changed = (request.scope == "voices" or _is_small(asking.write)) and order.ask_of_voices(asking)
            if asking.is_empty:
                teach_first_reading(asking.write)
            return changed
        changed = order.ask_of_first_points(asking)
        if request.scope == "points" or asking.room <= 0:
            return changed
        changed |= order.ask_of_rising_points(asking)
        if asking.is_empty:
            teach_first_reading(asking.write)
        if asking.room > 0:
            order.ask_of_nodes(asking, _MOST_SAID_NODES)
        if asking.room > 0 and (post_ids := self._next_of_sample(asking.write)):
            changed |= order.ask_of_voices(asking, voices.c.post_id.in_(post_ids))
        ask_of_codebook(asking)
        if asking.room > 0:
            changed |= order.ask_of_voices(asking)
        return (asking.room > 0 and order.ask_of_other_points(asking)) or changed

    def _next_of_sample(self, write: MapWrite) -> list[str]:
        begun = (exists().where(each.c.map_id == write.map.id) for each in (sample_readings, sample_holds))
        if not any(write.connection.execute(select(*begun)).one()):
            self._sampled.pop(write.map.id, None)
            return []
        drawn = self._sampled.get(write.map.id)
        if drawn is None or monotonic() - drawn[0] > _SAMPLE_SECONDS:
            drawn = self._sampled[write.map.id] = (
                monotonic(),
                next_posts(write.connection, write.map, _SAMPLE_AHEAD),
            )
        return drawn[1]


def _is_small(write: MapWrite) -> bool:
    return count(write.connection, voices, *waiting_in(write.map.id)) <= _MOST_READ_FOR_A_REPORT


def _is_being_grouped(write: MapWrite) -> bool:
    some = select(voices.c.suggestion_id).where(*waiting_in(write.map.id), voices.c.point_id.is_(None))
    counted = select(func.count()).select_from(some.limit(_MOST_UNGROUPED).subquery())
    return write.connection.scalar(counted) == _MOST_UNGROUPED
