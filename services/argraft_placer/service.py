"""The placer's calls, and the two ways to open it."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from argraft_core.api.changes import Changes
from argraft_core.api.placer import (
    ExploreRequest,
    ExploreResponse,
    IndexStatus,
    MapStamp,
    Match,
    PlaceRequest,
    PlaceResponse,
    ScoreRequest,
    ScoreResponse,
    SuggestRequest,
    SuggestResponse,
)
from argraft_core.api.wordings import Verdict, WordingCheck
from argraft_core.batching import Batcher
from argraft_core.drafts import DraftMaterial, Outline
from argraft_core.errors import BadInput, PastLimit
from argraft_core.limits import Limits
from argraft_core.maps import ArgumentMap
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Empty
from argraft_models.placing.comparing import Comparer, Pair
from argraft_models.placing.features import HITS
from argraft_models.placing.model import PlacerModel
from argraft_models.placing.words import Wording
from argraft_models.settings import ModelSettings
from argraft_placer.drafting import draft_map
from argraft_placer.fixed_maps import FixedMaps
from argraft_placer.maintenance import Maintenance
from argraft_placer.milvus import open_milvus
from argraft_placer.placing import place_ranked
from argraft_placer.ranking import Job, rank_batch
from argraft_placer.settings import PlacerSettings
from argraft_placer.suggesting import suggest
from argraft_placer.taught_maps import MapNodes, TaughtMap, TaughtMaps
from argraft_placer.twins import find_leaders
from argraft_placer.voices import WitnessReader, score_voices
from argraft_placer.wording_check import verdict_on
from argraft_points.sides import SideReader
from argraft_points.vectors import unthreaded

_PAIR_TOKENS = 160
_WEIGHT_OF_WORDS = 0.3


class PlacerService:
    def __init__(
        self,
        changes: Changes,
        maintenance: Maintenance,
        comparer: Comparer,
        settings: PlacerSettings,
        limits: Limits,
    ) -> None:
        self.maintenance, self.comparer, self._settings = maintenance, comparer, settings
        self._limits = limits
        self.side_reader: Callable[[MapNodes], SideReader] = partial(WitnessReader, comparer=comparer)
        self._taught_maps = TaughtMaps(changes, comparer)
        budgets = settings.placer_batch_tokens, settings.placer_waiting_tokens
        # Apart, so that one batch is ranked in Python while the pair model reads another.
        rank = partial(rank_batch, base=comparer.reader.encoder, tuning=comparer.calibration.passages)
        self._ranking = Batcher("place", rank, lambda job: job.tokens, *budgets)
        place = partial(place_ranked, comparer=comparer)
        self._placing = Batcher("side", place, lambda ranked: ranked.tokens, *budgets)
        self._comparing = Batcher("group", self._are_twins, lambda _: _PAIR_TOKENS, *budgets)

    def place(self, request: PlaceRequest, /) -> PlaceResponse:
        self._check_top(request.top)
        texts = [text for query in request.queries for text in (query.text, *query.voices)]
        self._check_texts(texts, "an argument")
        follower = self.maintenance.follower
        indexed = follower.current(request.map_id, self._settings.index_wait_seconds, request.stamp)
        jobs = [Job(query, request.top, indexed, follower.model) for query in request.queries]
        placed = self._placing.submit(self._ranking.submit(jobs))
        return PlaceResponse(
            placements=[each.placement for each in placed],
            # The oldest, should the map have changed between batches: nothing may claim a newer one.
            map_version=min((each.map_version for each in placed), default=indexed.version),
            models=self.versions(follower.model),
        )

    def explore(self, request: ExploreRequest, /) -> ExploreResponse:
        self._check_top(request.top)
        self._check_texts([request.keywords], "a search")
        follower = self.maintenance.follower
        indexed = follower.current(request.map_id, self._settings.index_wait_seconds)
        vectors = follower.model.encoder.as_children([request.keywords])
        with indexed.lock:
            live, slots = indexed.live, np.array(indexed.search(vectors, max(HITS, request.top))[0])
            words = live.terms.overlap(Wording.of(request.keywords).terms, slots, len(live))
            meaning = (live.vectors[slots] @ vectors[0]).max(1)
            nodes = [live.nodes[slot] for slot in slots]
        # Someone who types keywords expects the nodes that have them.
        has_them = words.shared.sum(1) / words.query_weight
        scores = (1 - _WEIGHT_OF_WORDS) * meaning + _WEIGHT_OF_WORDS * has_them
        return ExploreResponse(
            matches=[
                Match(node_id=nodes[n].id, text=nodes[n].text, similarity=round(float(scores[n]), 4))
                for n in np.argsort(-scores, kind="stable")[: request.top]
            ]
        )

    def suggest(self, request: SuggestRequest, /) -> SuggestResponse:
        return suggest(request, self, self.leaders_of)

    def score_voices(self, request: ScoreRequest, /) -> ScoreResponse:
        unread = [each for each in request.voices if each.text or not each.vector]
        self._check_texts([text for each in unread for text in (each.text, each.claim)], "an argument")
        taught = self.taught_map(request.map_id, request.stamp)
        with STAGE_SECONDS.labels("voices").time():
            voices = score_voices(request.voices, taught, self.comparer, self.side_reader(taught.nodes))
        return ScoreResponse(voices=voices, taught=taught.source.taught)

    def draft_map(self, request: DraftMaterial, /) -> Outline:
        with STAGE_SECONDS.labels("draft").time():
            return draft_map(request, self.comparer.reader.encoder)

    def check_wording(self, request: WordingCheck, /) -> Verdict:
        self._check_texts([request.text, *request.job.voices], "a wording or a voice")
        if not request.job.voices:
            raise BadInput("a wording needs a voice")
        with STAGE_SECONDS.labels("wording").time():
            return verdict_on(request.text, request.job, self.comparer.reader)

    def taught_map(self, map_id: str, stamp: MapStamp | None = None) -> TaughtMap:
        return self._taught_maps.current(
            map_id, self.maintenance.follower, self._settings.index_wait_seconds, stamp
        )

    def reindex(self, request: Empty, /) -> IndexStatus:
        if not self.get_index_status(request).building:
            self.maintenance.request_reindex()
        return self.get_index_status(request)

    def get_index_status(self, request: Empty, /) -> IndexStatus:
        status, follower = self.maintenance.read_status(), self.maintenance.follower
        follower.index.milvus.collection_names()
        models, encoder = self.versions(follower.model), self.comparer.reader.encoder
        return status.model_copy(update={"models": models, "voice_encoder": encoder.version})

    def close(self) -> None:
        self._ranking.close()
        self._placing.close()
        self._comparing.close()

    def leaders_of(self, texts: Sequence[str]) -> list[int]:
        return find_leaders(texts, self.comparer.reader.encoder.as_children(texts), self._comparing.submit)

    def _are_twins(self, pairs: list[Pair]) -> list[bool]:
        return [
            score >= self.comparer.calibration.duplicate_from
            for score in self.comparer.repeats(pairs).tolist()
        ]

    def versions(self, model: PlacerModel) -> dict[str, str]:
        return {"placer": model.version, "encoder": model.encoder.version, "side": self.comparer.version}

    def _check_top(self, top: int) -> None:
        most = self._settings.max_candidates
        if top < 1:
            raise BadInput("`top` must be 1 or more")
        if top > most:
            raise PastLimit(f"`top` is {top:,}, past the limit of {most:,} (ARGRAFT_MAX_CANDIDATES)")

    def _check_texts(self, texts: Sequence[str], what: str) -> None:
        if len(texts) > (most := self._settings.max_placer_texts):
            raise PastLimit(
                f"the call has {len(texts):,} texts, past the limit of {most:,} (ARGRAFT_MAX_PLACER_TEXTS)"
            )
        for text in texts:
            if not text.strip():
                raise BadInput(f"{what} needs some text")
            self._limits.check("max_post_characters", len(text), f"the length of {what}")


@contextmanager
def _open(
    changes: Changes, lite_folder: Path, model_folder: Path | None, settings: PlacerSettings
) -> Iterator[PlacerService]:
    models = ModelSettings()
    with (
        unthreaded(),
        open_milvus(settings, lite_folder) as milvus,
        closing(Maintenance(changes, milvus, model_folder, settings, models)) as maintenance,
        closing(
            PlacerService(
                changes, maintenance, Comparer(models, settings.placer_calibration), settings, Limits()
            )
        ) as service,
    ):
        yield service


@contextmanager
def open_placer(changes: Changes, data_dir: Path) -> Iterator[PlacerService]:
    """The placer of a running system. It asks `changes` for nothing until it is called or sweeps."""
    settings = PlacerSettings()
    with _open(
        changes, data_dir / "milvus", settings.placer_model or data_dir / "models" / "placer", settings
    ) as service:
        service.maintenance.start()
        yield service


def open_file_placer(
    maps: Sequence[ArgumentMap], model: Path | None = None
) -> AbstractContextManager[PlacerService]:
    return open_scratch_placer(FixedMaps(maps), model)


@contextmanager
def open_scratch_placer(changes: Changes, model: Path | None = None) -> Iterator[PlacerService]:
    """A placer over a temporary Milvus Lite. It leaves a running system's index alone."""
    # Its one caller bounds its own work, and tries nothing again.
    patient = {"index_wait_seconds": threading.TIMEOUT_MAX, "placer_waiting_tokens": sys.maxsize}
    settings = PlacerSettings(placer_model=model).model_copy(update={"milvus_uri": None, **patient})
    with (
        TemporaryDirectory(prefix="argraft-") as folder,
        _open(changes, Path(folder), settings.placer_model, settings) as service,
    ):
        yield service
