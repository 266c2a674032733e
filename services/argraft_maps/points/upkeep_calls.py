from sqlalchemy import select

from argraft_core.api.details import Finder
from argraft_core.api.upkeep import MapVersions, UpkeepResults, UpkeepWork
from argraft_core.limits import Limits
from argraft_core.record import Empty
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.automatic.steering import steer
from argraft_maps.intake.lines import posts_wait
from argraft_maps.points import gathering
from argraft_maps.points.placing import find_unplaced, store_placements
from argraft_maps.points.scoring import find_to_embed_again, find_unscored, store_scores
from argraft_maps.readings.progress import load_versions
from argraft_maps.schema import auto_runs, maps
from argraft_maps.screening.wordings import WordingScreener
from argraft_maps.settings import MapsSettings
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.database import Database
from argraft_maps.store.maps import get_map, reading_map, writing_map


class UpkeepCalls(StoreCalls):
    def __init__(
        self, database: Database, limits: Limits, settings: MapsSettings, finder: Finder | None = None
    ) -> None:
        super().__init__(database, limits, settings)
        self._wordings = WordingScreener(database, finder)

    def get_versions(self, request: Empty, /) -> MapVersions:
        with self._database.reading() as connection:
            every = connection.execute(select(*maps.c["id", "mode"]).where(~maps.c.deleting)).all()
            versions = load_versions(connection)
            with_runs = set(connection.scalars(select(auto_runs.c.map_id)))
        return MapVersions(
            versions=versions,
            steered=[
                row.id for row in every if row.mode == "auto" or (row.id in with_runs and row.mode != "off")
            ],
        )

    def tend(self, request: UpkeepResults, /) -> UpkeepWork:
        database, map_id = self._database, request.map_id
        if request.scores or request.placements:
            database.right_of_way.give()
            with writing_map(database, map_id, SYSTEM) as write:
                if request.placements:
                    store_placements(write, request.placements)
                if request.scores:
                    store_scores(write, request.scores, request.revision)
        self._gather(map_id)
        # A wording that is not screened yet is not acted on.
        steering = not self._wordings.screen(map_id, request.steered)
        if request.steered and not steering:
            database.right_of_way.give()
            with writing_map(database, map_id, SYSTEM) as write:
                steering = steer(write, request.models, self._settings, self._limits)
        database.right_of_way.give()
        with reading_map(database, map_id) as (connection, known):
            voices = find_unscored(connection, known)
            unsettled = bool(voices) or gathering.has_work(connection, map_id)
            # A wording that is about to change isn't worth the models' time.
            points = find_unplaced(connection, map_id) if request.overdue or not unsettled else []
            if request.voice_encoder and not (unsettled or points or steering):
                voices = find_to_embed_again(connection, known, request.voice_encoder)
            return UpkeepWork(
                stamp=known.stamp,
                version=load_versions(connection, maps.c.id == map_id)[map_id],
                voices=voices,
                points=points,
                done=not (unsettled or voices or points or steering),
                posts_wait=posts_wait(connection, map_id),
            )

    def _gather(self, map_id: str) -> None:
        self._database.right_of_way.give()
        with writing_map(self._database, map_id, SYSTEM) as write:
            gathering.admit_voices(write)
            gathering.sum_up_due(write)
        # Clustering takes a while, and holds no lock.
        with self._database.reading() as connection:
            more_wait = gathering.count_waiting(connection, map_id) > 0
            plan = gathering.plan_regrouping(connection, get_map(connection, map_id), more_wait)
        with writing_map(self._database, map_id, SYSTEM) as write:
            if plan:
                gathering.regroup_points(write, plan)
            gathering.announce_points(write)
