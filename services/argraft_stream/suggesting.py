"""Posts in, suggestions out: the step that the stream and the commands on files share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from argraft_core.api.intake import PostContext, PostResult
from argraft_core.api.miner import MinedDocument, Miner
from argraft_core.api.placer import Placement, Placer, PlaceRequest, PlaceResponse, Query
from argraft_core.arguments import Argument
from argraft_core.posts import Post
from argraft_core.suggestions import Suggestion, suggestion_id
from argraft_stream.mining import MiningSettings, document_of, mine
from argraft_stream.queueing import fit_of, one_for_each_point, priority

MOST_QUERIES_A_CALL = 32


def suggest(jobs: Sequence[tuple[Post, PostContext]], miner: Miner, placer: Placer) -> list[PostResult]:
    """One result for each job, in order."""
    documents = [document_of(post, context) for post, context in jobs]
    mined = mine(documents, "points", MiningSettings().max_post_suggestions, miner)
    suggestions: list[list[Suggestion]] = [[] for _ in jobs]
    for job, argument, placement, placed in _place(jobs, mined.documents, placer):
        post, _ = jobs[job]
        suggestions[job].append(
            Suggestion(
                id=suggestion_id(post.map_id, post.id, argument.text),
                post_id=post.id,
                map_id=post.map_id,
                argument=argument,
                candidates=placement.candidates,
                fit=fit_of(argument, placement),
                duplicate_of=placement.duplicate_of,
                models=mined.models | placed.models,
                priority=priority(argument, placement),
                map_version=placed.map_version,
            )
        )
    return [
        PostResult(
            post=post,
            suggestions=one_for_each_point(own, placer),
            skipped=document.skipped,
            refused=document.refused,
            left_out=document.left_out,
        )
        for (post, _), document, own in zip(jobs, mined.documents, suggestions, strict=True)
    ]


def _place(
    jobs: Sequence[tuple[Post, PostContext]], documents: Sequence[MinedDocument], placer: Placer
) -> Iterator[tuple[int, Argument, Placement, PlaceResponse]]:
    by_map: defaultdict[str, list[tuple[int, Argument, Query]]] = defaultdict(list)
    for job, ((post, context), document) in enumerate(zip(jobs, documents, strict=True)):
        for argument, answered in zip(document.arguments, document.contexts, strict=True):
            query = Query.of(argument, context.reply_node_ids, answered)
            by_map[post.map_id].append((job, argument, query))
    for map_id, waiting in by_map.items():
        for first in range(0, len(waiting), MOST_QUERIES_A_CALL):
            call = waiting[first : first + MOST_QUERIES_A_CALL]
            placed = placer.place(PlaceRequest(map_id=map_id, queries=[query for _, _, query in call]))
            for (job, argument, _), placement in zip(call, placed.placements, strict=True):
                yield job, argument, placement, placed
