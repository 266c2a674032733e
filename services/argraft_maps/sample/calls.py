from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, insert, select

from argraft_core.api.events import Action
from argraft_core.api.sample import HoldRequest, ReadingsRequest, Sample, SampleRequest
from argraft_core.errors import PastLimit
from argraft_maps.counts.comments import Comments
from argraft_maps.counts.families import Families
from argraft_maps.sample.drawing import in_turn
from argraft_maps.sample.offering import sampled_posts
from argraft_maps.sample.recording import record_readings
from argraft_maps.sample.rows import load_readings, stored_rows
from argraft_maps.schema import sample_holds
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import MapRow, reading_map, writing_map
from argraft_maps.store.resending import write_once
from argraft_maps.store.statements import page_size

_HELD_FOR = timedelta(minutes=10)
# More than all moderators hold at once.
_SPARE = 1_000


class SamplingCalls(StoreCalls):
    def get_sample(self, request: SampleRequest, /) -> Sample:
        limit = page_size(request.limit)
        _, waiting = self._waiting(request.map_id)
        return self._sample(request.map_id, waiting[:limit], len(waiting))

    def hold_sample(self, request: HoldRequest, /) -> Sample:
        limit, own = page_size(request.limit), sample_holds.c
        known, waiting = self._waiting(request.map_id)
        with writing_map(self._database, known.id, request.actor) as write:
            connection, in_map = write.connection, own.map_id == known.id
            ended = (own.actor == write.actor) | (own.until < write.now)
            connection.execute(delete(sample_holds).where(in_map, ended))
            taken = {*connection.scalars(select(own.post_id).where(in_map)), *request.skipped}
            free = [each for each in waiting[: limit + len(taken) + _SPARE] if each not in taken]
            # Another moderator may have read one, and let go of it, since the order was worked out.
            read = stored_rows(connection, known.id, free) if write.map.version > known.version else {}
            held = [each for each in free if each not in read or read[each]["version"] <= known.version][
                :limit
            ]
            hold = {"map_id": known.id, "actor": write.actor, "until": write.now + _HELD_FOR}
            if held:
                connection.execute(insert(sample_holds), [hold | {"post_id": each} for each in held])
        return self._sample(known.id, held, len(waiting))

    def record_readings(self, request: ReadingsRequest, /) -> Action:
        if len(request.readings) > (most := self._settings.max_request_decisions):
            raise PastLimit(f"one action takes {most:,} readings at most (ARGRAFT_MAX_REQUEST_DECISIONS)")
        with self._database.right_of_way.taken():
            return write_once(
                self._database, request, lambda write: record_readings(write, request, self._limits)
            )

    def _waiting(self, map_id: str) -> tuple[MapRow, list[str]]:
        with reading_map(self._database, map_id) as (connection, known):
            counted = Families(connection, known).sampled
            return known, list(
                in_turn(Comments(connection, known), load_readings(connection, map_id), counted)
            )

    def _sample(self, map_id: str, post_ids: Sequence[str], left: int) -> Sample:
        with reading_map(self._database, map_id) as (connection, known):
            families = Families(connection, known)
            posts = sampled_posts(connection, map_id, post_ids, families)
            return Sample(posts=posts, nodes=families.sampled, left=left, revision=known.version)
