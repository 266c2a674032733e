"""Posts in, suggestions out: the step that the stream and the commands on files share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from itertools import chain, pairwise, starmap

from argraft_core.api.intake import PostContext, PostResult
from argraft_core.api.miner import MinedDocument, Miner, MineResponse
from argraft_core.api.placer import Placer, PlaceRequest, Query, ScoredVoice, ScoreRequest
from argraft_core.arguments import Argument
from argraft_core.posts import Post
from argraft_core.suggestions import Suggestion, suggestion_id
from argraft_points.sides import first_query, with_lean
from argraft_stream.batches import cut_by_size
from argraft_stream.mining import MiningSettings, document_of, mine
from argraft_stream.queueing import fit_of, one_for_each_point, priority

Jobs = Sequence[tuple[Post, PostContext]]

MOST_QUERIES_A_CALL = 32
_PARTS = 4
_PARTS_PLACED_AT_ONCE = 3
_LEAST_PART_CHARACTERS = 4_000


@dataclass(frozen=True)
class _Found:
    job: int
    id: str
    argument: Argument
    answered: str


def suggest(jobs: Jobs, miner: Miner, placer: Placer) -> list[PostResult]:
    """One result for each job, in order."""
    [results] = suggest_batches([jobs], miner, placer)
    return results


def suggest_batches(batches: Iterable[Jobs], miner: Miner, placer: Placer) -> Iterator[list[PostResult]]:
    """Each batch's results. The work runs up to a batch ahead, since any one step leaves a core idle."""
    most = MiningSettings().max_post_suggestions
    mining, placing = ThreadPoolExecutor(1, "mining"), ThreadPoolExecutor(_PARTS_PLACED_AT_ONCE, "placing")

    def start(part: Jobs) -> Future[list[PostResult]]:
        documents = list(starmap(document_of, part))
        mined = mining.submit(copy_context().run, mine, documents, "points", most, miner)
        return placing.submit(copy_context().run, lambda: _placed(part, mined.result(), placer))

    try:
        started = ([start(part) for part in _parts(jobs)] for jobs in batches)
        for parts, _ in pairwise(chain(started, [[]])):
            yield [result for part in parts for result in part.result()]
    finally:
        mining.shutdown(cancel_futures=True)
        placing.shutdown(cancel_futures=True)


def _parts(jobs: Jobs) -> Iterator[Jobs]:
    share = max(sum(len(post.text) for post, _ in jobs) // _PARTS, _LEAST_PART_CHARACTERS)
    return cut_by_size(jobs, lambda job: len(job[0].text), share)


def _placed(jobs: Jobs, mined: MineResponse, placer: Placer) -> list[PostResult]:
    suggestions: list[list[Suggestion]] = [[] for _ in jobs]
    voices: dict[tuple[int, int], ScoredVoice] = {}
    for map_id, call in _calls(jobs, mined.documents):
        first = [first_query(each.id, each.argument) for each in call]
        scored = placer.score_voices(ScoreRequest(map_id=map_id, voices=first)).voices
        arguments = [with_lean(each.argument, voice.lean) for each, voice in zip(call, scored, strict=True)]
        queries = [
            Query.of(argument, jobs[each.job][1].reply_node_ids, each.answered)
            for each, argument in zip(call, arguments, strict=True)
        ]
        placed = placer.place(PlaceRequest(map_id=map_id, queries=queries))
        for each, argument, voice, placement in zip(call, arguments, scored, placed.placements, strict=True):
            voices[each.job, argument.start] = voice
            suggestions[each.job].append(
                Suggestion(
                    id=each.id,
                    post_id=jobs[each.job][0].id,
                    map_id=map_id,
                    argument=argument,
                    candidates=placement.candidates,
                    fit=fit_of(argument, placement),
                    duplicate_of=placement.duplicate_of,
                    models=mined.models | placed.models,
                    priority=priority(argument, placement),
                    map_version=placed.map_version,
                )
            )
    kept = [one_for_each_point(own, placer) for own in suggestions]
    return [
        PostResult(
            post=post,
            suggestions=kept[job],
            voices=[voices[job, each.argument.start] for each in kept[job]],
            skipped=document.skipped,
            refused=document.refused,
            left_out=document.left_out,
        )
        for job, ((post, _), document) in enumerate(zip(jobs, mined.documents, strict=True))
    ]


def _calls(jobs: Jobs, documents: Sequence[MinedDocument]) -> Iterator[tuple[str, list[_Found]]]:
    """The arguments, in lists that are each of one map and fit one call to the placer."""
    by_map: defaultdict[str, list[_Found]] = defaultdict(list)
    for job, ((post, _), document) in enumerate(zip(jobs, documents, strict=True)):
        for argument, answered in zip(document.arguments, document.contexts, strict=True):
            own_id = suggestion_id(post.map_id, post.id, argument.text)
            by_map[post.map_id].append(_Found(job, own_id, argument, answered))
    for map_id, waiting in by_map.items():
        for first in range(0, len(waiting), MOST_QUERIES_A_CALL):
            yield map_id, waiting[first : first + MOST_QUERIES_A_CALL]
