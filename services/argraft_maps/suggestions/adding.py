"""Suggestions that people add: a moderator's selection in a post, or a contributor's own argument."""

from collections.abc import Iterable
from dataclasses import replace

from argraft_core.api.review import AddSuggestionRequest
from argraft_core.arguments import Argument, Span
from argraft_core.errors import BadInput, PastLimit
from argraft_core.language import language_of
from argraft_core.limits import Limits
from argraft_core.markup.selection import visible_part
from argraft_core.posts import Post
from argraft_core.suggestions import Suggestion, suggestion_id
from argraft_core.versions import PostVersion, digest_of
from argraft_maps.intake.posts import StoredPost, get_post, load_posts, save_posts
from argraft_maps.schema import suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.suggestions.rows import load_suggestions, pending_by_author, save_suggestions
from argraft_maps.suggestions.rules import stance_under
from argraft_maps.suggestions.stored import Standing, StoredSuggestion, author_key, to_store
from argraft_maps.tree.nodes import load_lineages
from argraft_maps.tree.rules import checked_text, live_node, successor

# A person has judged it worth the queue, so it comes before what the miner found.
_PRIORITY = 1.0


def add_by_hand(write: MapWrite, request: AddSuggestionRequest, limits: Limits) -> str:
    """Returns the suggestion's id. One that is pending or decided stays so, unless its node was removed."""
    connection, map_id = write.connection, write.map.id
    if not request.candidates:
        raise BadInput("a suggestion needs a candidate")
    stored, span = _selection(write, request) if request.post_id else _contribution(write, request)
    seen = visible_part(stored.post, span.start, span.end, limits) if request.post_id else span.text
    wording = checked_text(seen, limits)
    new_id = suggestion_id(map_id, stored.post.id, span.text)
    for known in load_suggestions(connection, map_id, suggestions.c.id, [new_id]):
        if request.post_id and known.node_id:
            lineage = load_lineages(connection, write.map, [known.node_id])
            if successor(lineage, known.node_id) is None:
                requeue(write, [known])
        if known.status != "withdrawn":
            return new_id
    if not request.post_id:
        _check_cap(write)

    best = request.candidates[0]
    tree = load_lineages(connection, write.map, [best.node_id])
    stance = request.stance or stance_under(tree, live_node(tree, best.node_id).id, best.relation)
    suggestion = Suggestion(
        id=new_id,
        post_id=stored.post.id,
        map_id=map_id,
        argument=Argument(
            **span.model_dump(),
            score=1,
            stance=stance,
            passage=span,
            wording="" if wording == span.text else wording,
            language=language_of(wording, stored.post.language, stored.read_in or "en"),
        ),
        candidates=request.candidates,
        fit=request.fit,
        duplicate_of=request.duplicate_of,
        models=request.models,
        priority=_PRIORITY,
        map_version=write.version,
    )
    # An undo leaves it withdrawn by this event, which tells it from one that its post withdrew.
    taken_back = Standing("withdrawn", decision_version=write.version + 1)
    version = write.record(
        "suggestion_added",
        suggestion_id=new_id,
        post_id=stored.post.id,
        transitions={"standings": {new_id: [taken_back, Standing("pending")]}},
    )
    save_posts(connection, map_id, [replace(stored, outcome="suggested")])
    added = to_store(suggestion, stored.post.author, write.now).but(by_hand=True, version=version)
    save_suggestions(write, [added])
    return new_id


def requeue(write: MapWrite, sources: Iterable[StoredSuggestion]) -> None:
    """Those that their posts still say."""
    waiting = {each.id: each for each in sources if not each.stale}
    pending = Standing("pending")
    for key, each in waiting.items():
        transitions = {"standings": {key: [each.standing, pending]}}
        write.record("suggestion_reopened", suggestion_id=key, post_id=each.post_id, transitions=transitions)
    save_suggestions(write, [each.with_standing(pending, write.now) for each in waiting.values()])


def _selection(write: MapWrite, request: AddSuggestionRequest) -> tuple[StoredPost, Span]:
    stored = get_post(write.connection, write.map.id, request.post_id or "")
    if not 0 <= request.start < request.end <= len(stored.post.text):
        raise BadInput("the selection is not within the post's text")
    selected = stored.post.text[request.start : request.end]
    start = request.start + len(selected) - len(selected.lstrip())
    return stored, Span(text=selected.strip(), start=start, end=start + len(selected.strip()))


def _contribution(write: MapWrite, request: AddSuggestionRequest) -> tuple[StoredPost, Span]:
    text = request.text.strip()
    post_id = f"contribution-{suggestion_id(write.map.id, write.actor, text)}"
    stored = load_posts(write.connection, write.map.id, [post_id]).get(post_id)
    if stored is None:
        post = Post(
            id=post_id,
            map_id=write.map.id,
            text=text,
            author=write.actor,
            created_at=write.now,
            markup="plain",
        )
        version = PostVersion(write.now, digest_of(post))
        stored = StoredPost(post, version, "suggested", write.now, contributed=True)
    elif stored.post.text.split() != text.split():
        raise BadInput("this argument was sent before, and has been edited or deleted since")
    return stored, Span(text=stored.post.text, start=0, end=len(stored.post.text))


def _check_cap(write: MapWrite) -> None:
    cap = write.map.author_cap
    pending = pending_by_author(write.connection, write.map.id, filter(None, [author_key(write.actor)]))
    if cap and sum(pending.values()) >= cap:
        raise PastLimit(f"you have {cap} suggestions waiting in this map, which is its cap for one author")
