from collections.abc import Mapping

from argraft_core.api.counts import (
    CommentsRequest,
    CountedComment,
    CountedComments,
    Counts,
    CountsRequest,
    Grade,
)
from argraft_core.errors import BadInput, NotFound
from argraft_core.posts import VOTE_FIELDS
from argraft_maps.counts.breakdowns import attribute_names, breakdown, values_of
from argraft_maps.counts.summary import counts_of
from argraft_maps.counts.tally import Tally
from argraft_maps.intake.posts import load_posts
from argraft_maps.sample.offering import paragraphs_of, voices_by_post
from argraft_maps.schema import suggestions
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import reading_map
from argraft_maps.store.statements import page_size
from argraft_maps.suggestions.rows import load_suggestions


class CountingCalls(StoreCalls):
    def get_counts(self, request: CountsRequest, /) -> Counts:
        with reading_map(self._database, request.map_id) as (connection, known):
            tally = Tally(connection, known)
            counts = counts_of(tally)
            groups = (
                breakdown(tally, request.by, [each.node_id for each in counts.nodes]) if request.by else []
            )
            return counts.model_copy(update={"groups": groups, "attributes": attribute_names(tally)})

    def list_counted_comments(self, request: CommentsRequest, /) -> CountedComments:
        if request.offset < 0:
            raise BadInput("the offset can't be negative")
        page = slice(request.offset, request.offset + page_size(request.limit))
        with reading_map(self._database, request.map_id) as (connection, known):
            tally = Tally(connection, known)
            if request.by:
                tally = tally.among(values_of(tally, request.by).get(request.value, ()))
            node_ids = _nodes(tally, request)
            graded = _graded(tally, node_ids, request)
            shown = dict(list(graded.items())[page])
            return CountedComments(comments=_comments(tally, shown, node_ids), total=len(graded))


def _nodes(tally: Tally, request: CommentsRequest) -> set[str]:
    if not request.node_id:
        return set(tally.families.on_side(request.side)) if request.side else tally.said_nodes
    if (node_id := tally.families.heir(request.node_id)) is None:
        raise NotFound(f"map {tally.map.id!r} has no node {request.node_id!r}")
    return set(tally.families.of(node_id)) if request.with_children else {node_id}


def _graded(tally: Tally, node_ids: set[str], request: CommentsRequest) -> dict[str, Grade]:
    if request.grade in ("sampled", "lacking"):
        base = tally.sampled(node_ids) if request.grade == "sampled" else tally.sampled_lacking()
        return {post_id: "confirmed" for post_id, said in base.items() if said}
    return {key: grade for key, grade in tally.behind(node_ids).items() if request.grade in (None, grade)}


def _comments(tally: Tally, graded: Mapping[str, Grade], node_ids: set[str]) -> list[CountedComment]:
    connection, map_id = tally.connection, tally.map.id
    stored, spoken = load_posts(connection, map_id, graded), voices_by_post(connection, map_id, graded)
    saying = {
        post_id: [row["suggestion_id"] for row in own if (row["node_id"] or row["matched_node"]) in node_ids]
        for post_id, own in spoken.items()
    }
    found = load_suggestions(
        connection, map_id, suggestions.c.id, (key for own in saying.values() for key in own)
    )
    passages = {each.id: each.argument.node_text for each in found}
    return [
        CountedComment(
            post_id=post_id,
            grade=grade,
            text="\n".join(each.text for each in paragraphs_of(post) if not each.quoted),
            passages=[passages[key] for key in saying.get(post_id, ())],
            author=post.author,
            url=post.url,
            votes={name: getattr(post, name) or 0 for name in VOTE_FIELDS},
            language=stored[post_id].read_in or "en",
        )
        for post_id, grade in graded.items()
        for post in [stored[post_id].post]
    ]
