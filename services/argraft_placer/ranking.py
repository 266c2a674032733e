"""From arguments to their likeliest parents and nearest nodes: encode, retrieve, rank."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argraft_core.api.placer import Query
from argraft_core.maps import Node
from argraft_core.metrics import STAGE_SECONDS
from argraft_models.placing.calibration import Passages
from argraft_models.placing.context import CONTEXT_HITS, pull_of
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.features import HITS, Probe
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.model import PlacerModel, Ranking
from argraft_placer.indexed_map import IndexedMap
from argraft_points.vectors import unit

POSSIBLE_TWINS = 2


@dataclass(frozen=True)
class Job:
    query: Query
    top: int
    indexed: IndexedMap
    model: PlacerModel

    @property
    def tokens(self) -> int:
        return _tokens(self.query, self.top)


@dataclass(frozen=True)
class Ranked:
    query: Query
    ranking: Ranking
    nearest: list[Node]
    thesis: Node
    map_version: int
    open: bool = False

    @property
    def tokens(self) -> int:
        return _tokens(self.query, len(self.ranking.parents))


def _tokens(query: Query, candidates: int) -> int:
    """About what the models will read: the argument once, and again with each candidate."""
    return (min(len(query.text), 400) // 4 + 30) * (candidates + 1)


def rank_batch(jobs: Sequence[Job], base: Encoder, tuning: Passages) -> list[Ranked]:
    """`base` reads the same texts before and after, so where the encoders are one, they share its memory."""
    by_map: defaultdict[IndexedMap, list[Job]] = defaultdict(list)
    for job in jobs:
        by_map[job.indexed].append(job)
    ranked = {indexed: iter(_rank_in_one_map(own, base, tuning)) for indexed, own in by_map.items()}
    return [next(ranked[job.indexed]) for job in jobs]


def possible_twins(live: LiveMap, probe: Probe, hits: list[int]) -> list[Node]:
    order = np.argsort(-live.vectors[hits, -1] @ probe.vector, kind="stable")
    return [live.nodes[hits[number]] for number in order[:POSSIBLE_TWINS]]


def _with_voices(probe: Probe, query: Query, encoder: Encoder) -> Probe:
    if not query.voices:
        return probe
    return Probe(unit(probe.vector + encoder.as_children(query.voices).mean(0)), probe.wording)


def _rank_in_one_map(jobs: Sequence[Job], base: Encoder, tuning: Passages) -> list[Ranked]:
    """Against one version of it."""
    indexed, model = jobs[0].indexed, jobs[0].model
    encoder = base if base.version == model.encoder.version else model.encoder
    contexts = list(dict.fromkeys(job.query.context for job in jobs if job.query.context.strip()))
    with STAGE_SECONDS.labels("encode").time():
        own = encoder.probes([job.query.text for job in jobs])
        probes = [_with_voices(probe, job.query, encoder) for probe, job in zip(own, jobs, strict=True)]
        answered_vectors = encoder.as_children(contexts)
    vectors = np.array([probe.vector for probe in probes])
    context_vectors = dict(zip(contexts, answered_vectors, strict=True))

    with indexed.lock:
        with STAGE_SECONDS.labels("retrieve").time():
            found = indexed.search(vectors, max(HITS, *(job.top for job in jobs)))
            context_hits = dict(zip(contexts, indexed.search(answered_vectors, CONTEXT_HITS), strict=True))
        live, batch = indexed.live, []
        with STAGE_SECONDS.labels("rank").time():
            for job, probe, slots in zip(jobs, probes, found, strict=True):
                query, hits = job.query, slots[: max(HITS, job.top)]
                answered = context_hits.get(query.context, [])
                context = context_vectors.get(query.context)
                pull = pull_of(live, query.context_node_ids, context, answered, tuning)
                broadening = tuning.for_points() if query.voices else tuning if query.mined else None
                ranking = model.rank(live, probe, hits, job.top, pull, broadening)
                twins = possible_twins(live, probe, hits)
                batch.append(
                    Ranked(query, ranking, twins, live.nodes[live.root], indexed.version, indexed.open)
                )
                if encoder is base:
                    base.remember(
                        [twin.text for twin in twins],
                        [live.vectors[live.slots[twin.id], -1] for twin in twins],
                    )
    return batch
