"""The way of a batch of arguments: encode, retrieve, rank, then read each against its best nodes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from argraft_core.api.placer import Placement, Query
from argraft_core.maps import Node
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.suggestions import Candidate
from argraft_models.placing.comparing import Comparer, Pair, words_in_common
from argraft_models.placing.context import CONTEXT_HITS, pull_of
from argraft_models.placing.features import HITS, Probe
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.model import PlacerModel, Ranking
from argraft_placer.indexed_map import IndexedMap
from argraft_placer.metrics import PLACEMENTS

POSSIBLE_TWINS = 2
_ALIKE = 0.3  # of the longer text's words
_SUREST_STANCE = 0.98


@dataclass(frozen=True)
class Job:
    query: Query
    top: int
    indexed: IndexedMap
    model: PlacerModel

    @property
    def tokens(self) -> int:
        """About what the models will read: the argument once, and again with each candidate."""
        return (min(len(self.query.text), 400) // 4 + 30) * (self.top + 1)


@dataclass(frozen=True)
class Placed:
    placement: Placement
    map_version: int


@dataclass(frozen=True)
class _Ranked:
    query: Query
    ranking: Ranking
    nearest: list[Node]
    map_version: int


def place_batch(jobs: Sequence[Job], comparer: Comparer) -> list[Placed]:
    by_map: defaultdict[IndexedMap, list[int]] = defaultdict(list)
    for number, job in enumerate(jobs):
        by_map[job.indexed].append(number)
    numbered = {
        number: ranked
        for numbers in by_map.values()
        for number, ranked in zip(numbers, _rank([jobs[n] for n in numbers], comparer), strict=True)
    }
    batch = [numbered[number] for number in range(len(jobs))]

    with STAGE_SECONDS.labels("side").time():
        of_finished = _sides_of_finished([ranked for ranked in batch if not ranked.query.mined], comparer)
        of_passages = _sides_of_passages([ranked for ranked in batch if ranked.query.mined], comparer)
    with STAGE_SECONDS.labels("duplicates").time():
        pairs = [_likelier_twins(ranked.query, node) for ranked in batch for node in ranked.nearest]
        repeats = iter(comparer.repeats(pairs).tolist())

    return [
        _conclude(
            ranked,
            [next(of_passages if ranked.query.mined else of_finished) for _ in ranked.ranking.parents],
            [next(repeats) for _ in ranked.nearest],
            comparer.calibration.duplicate_from,
        )
        for ranked in batch
    ]


def _rank(jobs: Sequence[Job], comparer: Comparer) -> list[_Ranked]:
    """Jobs of one map, against one version of it."""
    indexed, model = jobs[0].indexed, jobs[0].model
    contexts = list(dict.fromkeys(job.query.context for job in jobs if job.query.context.strip()))
    with STAGE_SECONDS.labels("encode").time():
        probes = model.encoder.probes([job.query.text for job in jobs])
        context_vectors = dict(zip(contexts, model.encoder.as_children(contexts), strict=True))
    vectors = np.array([*(probe.vector for probe in probes), *context_vectors.values()])

    with indexed.lock:
        with STAGE_SECONDS.labels("retrieve").time():
            found = indexed.search(vectors, max(HITS, *(job.top for job in jobs)))
        context_hits = dict(zip(contexts, found[len(jobs) :], strict=True))
        live, batch = indexed.live, []
        with STAGE_SECONDS.labels("rank").time():
            for job, probe, slots in zip(jobs, probes, found, strict=False):
                query, hits = job.query, slots[: max(HITS, job.top)]
                answered = context_hits.get(query.context, [])[:CONTEXT_HITS]
                pull = pull_of(live, query.context_node_ids, context_vectors.get(query.context), answered)
                ranking = model.rank(live, probe, hits, job.top, pull, broad=query.mined is not None)
                twins = possible_twins(live, probe, hits)
                batch.append(_Ranked(query, ranking, twins, indexed.version))
                if comparer.reader.encoder.version == model.encoder.version:  # so nothing is encoded twice
                    comparer.reader.encoder.remember(
                        [query.text, *(twin.text for twin in twins)],
                        [probe.vector, *(live.vectors[live.slots[twin.id], -1] for twin in twins)],
                    )
    return batch


def possible_twins(live: LiveMap, probe: Probe, hits: list[int]) -> list[Node]:
    order = np.argsort(-live.vectors[hits, -1] @ probe.vector, kind="stable")
    return [live.nodes[hits[number]] for number in order[:POSSIBLE_TWINS]]


def _claim(query: Query) -> str:
    return query.mined.claim if query.mined else query.text


def _with_parents(batch: Sequence[_Ranked]) -> list[Pair]:
    return [(_claim(ranked.query), parent.text) for ranked in batch for parent in ranked.ranking.parents]


def _sides_of_finished(batch: Sequence[_Ranked], comparer: Comparer) -> Iterator[float]:
    if not batch:
        return iter([])
    pros = comparer.pro(
        _with_parents(batch),
        np.concatenate([ranked.ranking.side_logits for ranked in batch]),
        np.concatenate([ranked.ranking.similarities for ranked in batch]),
    )
    return map(float, pros)


def _sides_of_passages(batch: Sequence[_Ranked], comparer: Comparer) -> Iterator[float]:
    """The first choice is always read, since one key accepts it."""
    if not batch:
        return iter([])
    pros = comparer.pro_of_passages(
        _with_parents(batch),
        np.concatenate([ranked.ranking.side_logits for ranked in batch]),
        np.concatenate([ranked.ranking.stances * _stance_logit(ranked.query) for ranked in batch]),
        must_read=np.concatenate([np.arange(len(ranked.ranking.parents)) == 0 for ranked in batch]),
    )
    return map(float, pros)


def _stance_logit(query: Query) -> float:
    pro = min(max(query.mined.pro_thesis if query.mined else 0.5, 1 - _SUREST_STANCE), _SUREST_STANCE)
    return math.log(pro / (1 - pro))


def _likelier_twins(query: Query, node: Node) -> Pair:
    """A claim that restates a node is a repeat, whatever neighbours it came with."""
    claim = _claim(query)
    shares_more = words_in_common(claim, node.text) > max(_ALIKE, words_in_common(query.text, node.text))
    return claim if shares_more else query.text, node.text


def _conclude(ranked: _Ranked, pros: list[float], repeats: list[float], duplicate_from: float) -> Placed:
    ranking = ranked.ranking
    candidates = [
        Candidate(
            node_id=parent.id,
            text=parent.text,
            relation="pro" if pro >= 0.5 else "con",
            score=round(float(score), 6),
            relation_score=round(max(pro, 1 - pro), 4),
        )
        for parent, score, pro in zip(ranking.parents, ranking.scores, pros, strict=True)
    ]
    repeat, twin = max(repeats), ranked.nearest[int(np.argmax(repeats))]
    is_duplicate = repeat >= duplicate_from
    placement = Placement(
        candidates=candidates,
        fit="good" if is_duplicate else ranking.fit,
        fit_score=round(max(ranking.fit_score, repeat), 6),
        duplicate_of=twin.id if is_duplicate else None,
        nearest_node_id=twin.id,
        duplicate_score=round(repeat, 4),
    )
    PLACEMENTS.labels(placement.fit).inc()
    return Placed(placement, ranked.map_version)
